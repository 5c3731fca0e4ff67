"""How a rule stands for this party, now."""

from collections.abc import Callable, Iterable

from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import numbers, ranks
from crawler.rules.core import chances
from crawler.rules.core.referee import total_of
from crawler.rules.house import all_out, battle_cry
from crawler.rules.house.dog import obedience
from crawler.rules.time import light
from crawler.text import odds
from crawler.text.labels import label
from crawler.text.language import _
from crawler.text.phrases import name_of, say
from crawler.text.tallies import chance_of


def party_chances(known: Knowledge, rule: str) -> list[str]:
    if not known.heroes:
        return []
    return [line for line in (_by_hero(known, rule), _as_a_party(known, rule)) if line]


def _by_hero(known: Knowledge, rule: str) -> str:
    def each(template: str, figure: Callable[[Hero], object], who: Iterable[Hero] = known.heroes) -> str:
        rows = ", ".join(f"{name_of(known, hero.id)} {figure(hero)}" for hero in who)
        return template.format(heroes=rows) if rows else ""

    in_six, per_cent = _("Your chances in 6: {heroes}."), _("Your chances per cent: {heroes}.")
    match rule:
        case "door.listen" | "search.secret-door" | "search.room-trap":
            return each(in_six, lambda hero: chances.notice(known, hero, rule).target)
        case "door.force":
            return each(in_six, lambda hero: chances.force(known, hero).target)
        case "trap.trigger":
            return each(in_six, lambda hero: chances.springing(known, hero).target)
        case "lock.pick" | "search.treasure-trap" | "trap.disarm":
            able = each(
                per_cent, lambda hero: chances.skill(known, hero, rule).target, chances.thieves(known, rule)
            )
            return able or _("Nobody in the party can try this now.")
        case "spell.cast":
            casters = [hero for hero in known.heroes if hero.spells]
            return each(per_cent, lambda hero: chances.casting(known, hero).target, casters)
        case "combat.attack":
            return each(
                _("Your attack numbers, hand to hand: {heroes}."),
                lambda hero: total_of(numbers.attack(known, hero, ranks.wielded(known, hero, "weapon"))),
            )
        case "combat.defence":
            return each(
                _("Your defence numbers: {heroes}."), lambda hero: total_of(numbers.defence(known, hero))
            )
        case "fatigue":
            return each(_("Your fatigue: {heroes}."), lambda hero: hero.fatigue)
        case "all-out.shift":
            veterans = [hero for hero in known.heroes if all_out.most(known, hero)]
            return each(
                _("The most points that you can add: {heroes}."), lambda it: all_out.most(known, it), veterans
            )
    return ""


def _as_a_party(known: Knowledge, rule: str) -> str:
    dog = known.party.dog
    match rule:
        case "move.explore":
            weight, limit = chances.load(known)
            template = _("Your rate is {feet} ft. You carry {weight} coins of weight; over {limit} is heavy.")
            return template.format(feet=chances.rate(known), weight=weight, limit=limit)
        case "move.known":
            feet = chances.rate(known) * known.options.known_speed
            return _("On known ground you cover {feet} ft a turn.").format(feet=feet)
        case "rest.due":
            return _("Active turns since your last rest: {turns}.").format(turns=known.party.active)
        case "light.burn" | "light.ration":
            return _("Turns of light that you have left: {turns}.").format(turns=light.turns_of_light(known))
        case "town.winch" if known.winches:
            depths = ", ".join(map(str, sorted(known.winches)))
            return _("Depths whose winch you have freed: {depths}.").format(depths=depths)
        case "door.listen" | "search.secret-door" | "search.room-trap":
            chance = odds.per_cent(odds.noticing(known, known.able, rule))
            return _("All of you at one place: {chance}%.").format(chance=chance)
        case "encounter.surprise":
            return _("You are surprised on {target} or less.").format(target=chances.surprise(known).target)
        case "encounter.reaction" | "encounter.bribe":
            return odds.talking(known, gift=rule == "encounter.bribe")
        case "battle-cry" if criers := [hero.id for hero in known.heroes if battle_cry.is_open(known, hero)]:
            return say(known, _("It is open to {who}."), who=criers)
        case "dog.obey" if dog and dog.tricks:
            rows = ", ".join(
                f"{label('trick', name)} {odds.per_cent(chance_of(obedience.RULE, 1, 100, trick.obedience))}%"
                for name, trick in dog.tricks.items()
            )
            return _("Your dog's true chances: {commands}.").format(commands=rows)
        case "dog.noise" if dog:
            chance = odds.per_cent(odds.dog_spoils(known))
            return _("The chance that your dog spoils your next listening: {chance}%.").format(chance=chance)
    return ""
