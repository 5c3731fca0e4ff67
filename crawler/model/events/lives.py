"""What lasts of a hero's life: perks, scars, and being left to the monsters."""

from typing import Literal

from crawler.model.depth_map import Person
from crawler.model.events.base import Event
from crawler.model.ids import PerkId, PersonId, ScarId
from crawler.model.knowledge import Captivity
from crawler.model.world import World


class PerkChosen(Event, tag="perk-chosen"):
    who: PersonId
    perk: PerkId

    def apply(self, world: World) -> None:
        world.known.people[self.who].perks.append(self.perk)


class PerkUsed(Event, tag="perk-used"):
    """What it changes is in the events that follow."""

    who: PersonId
    perk: PerkId

    def apply(self, world: World) -> None:
        known = world.known
        known.people[self.who].perks_used[self.perk] = known.clock, known.rounds
        if known.encounter and (self.who, self.perk) not in known.encounter.perks_used:
            known.encounter.perks_used.append((self.who, self.perk))


class Scarred(Event, tag="scarred"):
    who: PersonId
    scar: ScarId
    hp: int = 0  # off their most

    def apply(self, world: World) -> None:
        hero = world.known.people[self.who]
        hero.scars.append(self.scar)
        hero.max_hp -= self.hp
        hero.hp = min(hero.hp, hero.max_hp)


class Captured(Event, tag="captured"):
    """The party runs without a hero, whom the monsters keep alive."""

    who: PersonId
    captivity: Captivity

    def apply(self, world: World) -> None:
        known, hero, at = world.known, world.known.people[self.who], self.captivity.at
        hero.role, hero.hp, hero.fresh_wounds = "captive", max(hero.hp, 1), 0
        hero.conditions = {"gone": 0}
        hero.order, hero.cry, hero.casting, hero.debt, hero.guarding = None, "", 0, 0, False
        known.party.order.remove(self.who)
        known.fallen.pop(self.who, None)
        known.captives[self.who], known.chart.people[at] = self.captivity, self.who
        world.here.people[at] = Person(at, hero.name)


class CaptivityEnded(Event, tag="captivity-ended"):
    """One who is won or ransomed changes role in the next event."""

    who: PersonId
    how: Literal["won", "ransomed", "lost"]

    def apply(self, world: World) -> None:
        known = world.known
        hero, held = known.people[self.who], known.captives.pop(self.who)
        hero.conditions = {}
        del known.charts[held.depth].people[held.at], world.depths[held.depth].people[held.at]
        if self.how == "lost":
            hero.role, hero.hp, known.fallen[self.who] = "dead", 0, held.captor
