"""Whether a spell, a potion or a scroll can be used now, and on what."""

from typing import Literal

from crawler.model.content import Spell
from crawler.model.creatures import DOG, Hero
from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, Square
from crawler.rules.core import arguments, constants
from crawler.rules.core.referee import Intent
from crawler.rules.doors import opening
from crawler.rules.magic import casting, effects
from crawler.rules.magic.kinds import helping, ways
from crawler.rules.moving import targets


def plan_cast(known: Knowledge, said: arguments.Words) -> Intent:
    """`cast HERO SPELL [TARGET]`. Out of a fight it takes the turn."""
    hero, name = arguments.able_hero(known, arguments.word(said, 0)), arguments.word(said, 1)
    target = for_casting(known, hero, name, said[2:])
    return Intent(lambda ref: casting.cast(ref, hero, name, target), _takes(known.content.spells[name]))


def plan_use(known: Knowledge, said: arguments.Words) -> Intent:
    """`use ITEM [TARGET]`. Out of a fight a potion takes no time, and a scroll the turn."""
    item, hero = arguments.word(said, 0), user_of(known, arguments.word(said, 1))
    target = for_using(known, hero, item, said[1:])
    quick, spell = casting.is_quick(known, item), known.content.spells[known.content.items[item].spell]
    return Intent(lambda ref: casting.use(ref, hero, item, target), "free" if quick else _takes(spell))


def _takes(spell: Spell) -> Literal["act", "rest"]:
    return "rest" if spell.effect == "camp" else "act"


def user_of(known: Knowledge, target: str) -> Hero:
    """Heroes drink their own potions; anything else falls to the last who can act."""
    if not known.able:
        raise Refused("Nobody can act now.")
    drinker = arguments.find_person(known, target)
    return next((hero for hero in known.able if hero is drinker), known.able[-1])


def for_casting(known: Knowledge, hero: Hero, name: str, said: arguments.Words) -> str:
    spell = _known_spell(known, hero, name)
    if hero.mags < spell.mags:
        raise Refused("{who} has too few mags: it takes {mags}.", who=hero.id, mags=spell.mags)
    if spell.effect == "light" and known.options.descents and known.conjured == known.descent:
        raise Refused("While the Lamp fails, a spell gives light only once in a descent.")
    return _target(known, spell, said)


def for_using(known: Knowledge, hero: Hero, item: str, said: arguments.Words) -> str:
    name = known.content.items[arguments.carried(known, item)].spell
    if not name:
        raise Refused("That is not a potion or a scroll.")
    return _target(known, known.content.spells[name], said)


def standing_spell(known: Knowledge, hero: Hero, name: str) -> str:
    if _known_spell(known, hero, name).effect not in effects.WOUNDING:
        raise Refused("Only a spell that does damage can be a standing order.")
    return name


def _known_spell(known: Knowledge, hero: Hero, name: str) -> Spell:
    if arguments.name(name) not in hero.spells:
        if name in known.content.spells:
            raise Refused("{who} does not know {spell}.", who=hero.id, spell=name)
        raise Refused("{who} knows no spell “{word}”.", who=hero.id, word=name)
    return casting.as_cast(known, hero, name)


def is_door(known: Knowledge, at: Square) -> bool:
    return at in known.chart.doors and not known.chart.doors[at].sealed


def may_be_locked(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return opening.is_shut(known, at) and (not door or door.lock in ("locked", "untried"))


def places(known: Knowledge, spell: Spell) -> list[targets.Target]:
    """The doors, chests or floor that a spell could be cast on, those known to be locked first."""
    if spell.effect == "tunnel":
        return [targets.Target(at, []) for at in ways.tunnels(known, spell, known.at)]
    found = targets.targets(known, is_door if spell.effect == "lock" else may_be_locked, _reach(spell))
    return sorted(found, key=lambda target: spell.effect == "unlock" and opening.can_open(known, target.at))


def _reach(spell: Spell) -> int:
    return max(spell.range // FEET, constants.REACH)


def _target(known: Knowledge, spell: Spell, said: arguments.Words) -> str:
    if spell.effect in effects.FOR_A_FIGHT:
        arguments.encounter(known)
    if spell.effect == "delay" and not known.pursuit:
        raise Refused("Nothing follows the party yet.")
    if spell.effect == "hide" and known.pursuit:
        raise Refused("Nothing hides the Lamp.")
    if spell.effect in ("camp", "tunnel") and known.encounter:
        raise Refused("That takes a whole turn in peace.")
    if spell.effect in effects.ON_FOES:
        if not casting.in_range(known, spell):
            raise Refused("They are out of range: it reaches {feet} ft.", feet=spell.range)
        return arguments.foe(known, said[0]) if said else ""
    if spell.effect in effects.ON_FRIENDS:
        wanted = said and (DOG if said[0] == DOG else arguments.hero(known, said[0]).id)
        needy = [one.id for one in helping.friends(known, spell) if not wanted or one.id == wanted]
        if not needy:
            raise Refused("It would do no good just now.")
        return needy[0]
    if spell.effect in effects.ON_PLACES:
        found = [
            target.at for target in places(known, spell) if not said or target.at == arguments.place(said)
        ]
        if not found:
            raise Refused("There is nothing in range for it to work on.")
        return str(found[0])
    if spell.unit == "rounds" and spell.effect in effects.LASTING:
        arguments.encounter(known)
    return ""
