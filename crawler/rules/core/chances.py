"""What the party can do, worked out from what it knows. Rules, screens and the bot all ask here."""

from msgspec import Struct

from crawler.model.content import Score
from crawler.model.creatures import Hero, score_bonus
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Knowledge
from crawler.model.party import TOOLS
from crawler.rules.core import constants, hero_traits, hooks
from crawler.rules.core.referee import total_of


class Chance(Struct, frozen=True):
    target: int  # with the modifiers counted in
    mods: tuple[Modifier, ...] = ()


def _chance(base: int, mods: list[Modifier]) -> Chance:
    return Chance(base + total_of(mods), tuple(mods)) if mods else Chance(base)


def magic(known: Knowledge, rule: str, *heroes: Hero) -> list[Modifier]:
    """What these heroes' gear, perks and scars and the party's relics and spells add to a rule."""
    items, mods = known.content.items, []
    for hero in heroes:
        for item in hero.gear.values():
            if rule in items[item].bonuses:
                mods.append(("item.magic", items[item].bonuses[rule]))
        if hero.perks or hero.scars:
            mods += hero_traits.modifiers(known, rule, hero)
    if rule in hooks.BONUS:
        mods += hooks.BONUS[rule](known, known)
    for spell in known.party.spells:
        if amount := known.content.spells[spell].bonuses.get(rule):
            mods.append(("spell.cast", amount))
    return mods


def fatigue_penalty(hero: Hero, more: int = 0) -> int:
    return -min(max(hero.fatigue + more - 1, 0) // hero.scores["constitution"], constants.FATIGUE_STEPS)


def bonus(hero: Hero, score: Score, rule: str, base: int = 0) -> list[Modifier]:
    """A score's bonus on top of a base number, under a rule's id, and what fatigue takes from it."""
    mods = [(rule, base + score_bonus(hero.scores[score]))]
    if hero.fatigue and score in ("strength", "dexterity") and (penalty := fatigue_penalty(hero)):
        mods.append(("fatigue", penalty))
    return mods


def notice(known: Knowledge, hero: Hero, rule: str) -> Chance:
    """In 6: to hear through a door, or to find a secret door or a room trap."""
    base = known.content.races[hero.race].keen.get(rule, constants.NOTICE)
    if rule == "door.listen" and hero.calling == "thief":
        base = max(base, constants.step_of(constants.THIEF_LISTENS, hero.level))
    mods = magic(known, rule, hero)
    if mods and (short := constants.NOTICE - base - total_of(mods)) > 0:
        mods.append((rule, short))  # the Rule allows more for some, and less for nobody
    return _chance(base, mods)


def force(known: Knowledge, hero: Hero) -> Chance:
    return _chance(
        constants.step_of(constants.FORCE, hero.scores["strength"]), magic(known, "door.force", hero)
    )


def strongest(known: Knowledge) -> Hero:
    return max(known.able, key=lambda hero: (force(known, hero).target, hero.scores["strength"]))


def speaker(known: Knowledge) -> Hero:
    return max(known.able or known.heroes, key=lambda hero: hero.scores["charisma"])


def thieves(known: Knowledge, rule: str) -> list[Hero]:
    """Those with a thief's skill, best first. Picking needs the tools too."""
    if rule == "lock.pick" and TOOLS not in known.party.pack:
        return []
    return sorted((hero for hero in known.able if hero.calling == "thief"), key=lambda hero: -hero.level)


def skill(known: Knowledge, thief: Hero, rule: str) -> Chance:
    """Per cent: to pick a lock, or to find or disarm a treasure trap."""
    mods = magic(known, rule, thief)
    if rule != "search.treasure-trap":
        mods += hooks.HANDIWORK(known, known, thief)
    table = constants.PICK if rule == "lock.pick" else constants.TRAP_SKILL
    return _chance(constants.by_level(table, thief.level), mods)


def springing(known: Knowledge, hero: Hero) -> Chance:
    return _chance(constants.TRAP_SPRINGS, magic(known, "trap.trigger", hero))


def surprise(known: Knowledge) -> Chance:
    return _chance(constants.SURPRISE, magic(known, "encounter.surprise", *known.heroes))


def casting(known: Knowledge, hero: Hero) -> Chance:
    base = constants.step_of(constants.CASTING, hero.scores["intelligence"])
    return _chance(base, hooks.CASTING(known, hero) + hero_traits.modifiers(known, "spell.cast", hero))


def weary(known: Knowledge) -> bool:
    """Whether the rest penalty applies."""
    return known.party.active > known.options.rest_after


def rest_due(known: Knowledge) -> bool:
    return known.party.active >= known.options.rest_after


def spell_in_force(known: Knowledge, effect: str) -> bool:
    return any(known.content.spells[spell].effect == effect for spell in known.party.spells)


def has_light(known: Knowledge) -> bool:
    party = known.party
    return not party.doused and (
        party.light_left > 0 or bool(known.pursuit) or spell_in_force(known, "light")
    )


def load(known: Knowledge) -> tuple[int, int]:
    """What the party carries, in coins, and how much it can before the load is heavy."""
    items, party = known.content.items, known.party
    weight, limit = party.haul // constants.GOLD_A_COIN, sum(hooks.CARRYING(known, known))
    for item, count in party.pack.items():
        weight += items[item].weight * count
    for hero in known.heroes:
        limit += constants.CARRY + constants.CARRY_A_BONUS * score_bonus(hero.scores["strength"])
        for item in hero.gear.values():
            weight += items[item].weight
    return weight, limit


def rate(known: Knowledge) -> int:
    """Feet a turn in the unknown: the slowest hero's."""
    items, paces = known.content.items, []
    for hero in known.heroes:
        armour = hero.gear.get("armour")
        pace = constants.RATE_UNARMOURED
        if armour:
            pace = constants.RATE_HEAVY if items[armour].heavy else constants.RATE_LIGHT
        paces.append(pace + total_of(magic(known, "move.explore", hero)))
    weight, limit = load(known)
    burdens = (weight > limit) + bool(known.encounter and helpless(known))
    return max(min(paces, default=0) - constants.LOAD_PENALTY * burdens, constants.SLOWEST_RATE)


def helpless(known: Knowledge) -> list[Hero]:
    """Those who must be carried, which slows the party as a heavy load does."""
    return [hero for hero in known.heroes if hero.conditions]
