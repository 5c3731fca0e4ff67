"""The sheets of people met below and in town, rolled from the seed when they are first seen."""

from crawler.model.creatures import Hero, Role
from crawler.model.depth_map import Person
from crawler.model.dice import Stream
from crawler.model.events.heroes import PersonMet
from crawler.model.knowledge import Knowledge
from crawler.parties import spell_deals
from crawler.parties.advancement import perks_on_offer
from crawler.parties.creation import names, promote, roll_hero
from crawler.parties.naming import unused
from crawler.rules.core.referee import Referee

OF_THE_PARTYS_RACES = (3, 4)  # three times in four


def meet(ref: Referee, person: Person) -> None:
    dice = Stream(ref.world.setup.seed, f"person.{ref.known.depth}.{person.at}")
    hero = roll_hero(
        ref.known.content, dice, _next_id(ref), person.calling, person.race, person.sex, person.name
    )
    ref.emit(PersonMet(_grown(ref, dice, hero, person.role, person.level), person.at))


def meet_in_town(ref: Referee, level: int, calling: str = "") -> None:
    known, who = ref.known, _next_id(ref)
    dice = Stream(ref.world.setup.seed, f"townsfolk.{who}")
    # Like is drawn to like: those who look for work with a party are mostly of its heroes' own races.
    race = dice.pick(known.heroes).race if dice.chance(*OF_THE_PARTYS_RACES) else ""
    hero = roll_hero(known.content, dice, who, calling, race, taken=_names_known(known))
    ref.emit(PersonMet(_grown(ref, dice, hero, "townsfolk", level)))


def _next_id(ref: Referee) -> str:
    return f"h{len(ref.known.people) + 1}"


def _names_known(known: Knowledge) -> list[str]:
    dog = known.party.dog
    return [person.name for person in known.people.values()] + ([dog.name] if dog else [])


def _grown(ref: Referee, dice: Stream, hero: Hero, role: Role, level: int) -> Hero:
    """A name is changed only here, and with no die, so that a seed's people are the same for every party."""
    hero.name = unused(hero.name, _names_known(ref.known), names(hero.sex))
    promote(ref.known.content, ref.known.options, dice, hero, level)
    while offered := perks_on_offer(ref.known.content, hero):
        hero.perks.append(dice.pick(list(offered)))
    spell_deals.deal_known(ref.known.content, ref.world.setup.seed, hero)
    hero.offered = spell_deals.offer(ref.known.content, ref.known.options, ref.world.setup.seed, hero)
    hero.role = role
    return hero
