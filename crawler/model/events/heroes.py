"""Goods, magic, experience and the people who come and go."""

from typing import Literal

from crawler.model.creatures import Foe, Hero, Role, Slot
from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, ItemId, PersonId, SpellId
from crawler.model.record import clone
from crawler.model.squares import Square
from crawler.model.world import World

Dealing = Literal[
    "used",
    "bought",
    "sold",
    "dropped",
    "taken",
    "lost",
    "given",
    "inn",
    "temple",
    "training",
    "hired",
    "stowed",
]


class Goods(Event, tag="goods"):
    """Items or gold enter the pack, or leave it if the numbers are negative."""

    why: Dealing
    item: ItemId = ""
    count: int = 0
    gold: int = 0

    def apply(self, world: World) -> None:
        party = world.known.party
        party.gold += self.gold
        if world.known.depth:
            party.haul = max(party.haul + self.gold, 0)
        if self.item:
            party.pack[self.item] = party.pack.get(self.item, 0) + self.count
            if not party.pack[self.item]:
                del party.pack[self.item]


class Equipped(Event, tag="equipped"):
    who: CreatureId
    slot: Slot
    item: ItemId = ""

    def apply(self, world: World) -> None:
        gear = world.known.people[self.who].gear
        if self.item:
            gear[self.slot] = self.item
        else:
            del gear[self.slot]


class Reordered(Event, tag="reordered"):
    order: tuple[PersonId, ...]

    def apply(self, world: World) -> None:
        world.known.party.order = list(self.order)


class Casting(Event, tag="casting"):
    """A round spent on a spell that takes longer."""

    who: CreatureId
    spell: SpellId

    def apply(self, world: World) -> None:
        world.known.creature(self.who).casting += 1


class Cast(Event, tag="cast"):
    who: CreatureId
    spell: SpellId
    mags: int = 0
    failed: bool = False
    item: ItemId = ""  # the potion or scroll that it came from

    def apply(self, world: World) -> None:
        caster = world.known.creature(self.who)
        caster.casting = 0
        if isinstance(caster, Hero):
            caster.mags -= self.mags
        elif isinstance(caster, Foe):
            caster.spells_cast += 1
            assert world.known.encounter
            world.known.encounter.blows = True


class SpellWasted(Event, tag="spell-wasted"):
    spell: SpellId
    why: Literal["missed", "resisted", "nothing"]
    target: CreatureId = ""


class SpellLasts(Event, tag="spell-lasts"):
    """A spell on the party begins, runs down, or at 0 ends."""

    spell: SpellId
    left: int

    def apply(self, world: World) -> None:
        if self.left:
            world.known.party.spells[self.spell] = self.left
        else:
            del world.known.party.spells[self.spell]


class MagsGained(Event, tag="mags-gained"):
    who: CreatureId
    mags: int

    def apply(self, world: World) -> None:
        world.known.people[self.who].mags += self.mags


class XpGained(Event, tag="xp-gained"):
    who: tuple[CreatureId, ...]
    xp: int  # each
    ready: tuple[CreatureId, ...] = ()  # those whom it brings to their next level

    def apply(self, world: World) -> None:
        for who in self.who:
            world.known.people[who].xp += self.xp


class Banked(Event, tag="banked"):
    """Treasure has been brought to town."""

    worth: int

    def apply(self, world: World) -> None:
        world.known.banked += self.worth
        world.known.party.haul = 0


class Levelled(Event, tag="levelled"):
    who: CreatureId
    level: int
    hp: int
    mags: int = 0
    spells: int = 0

    def apply(self, world: World) -> None:
        hero = world.known.people[self.who]
        hero.level = self.level
        hero.max_hp += self.hp
        hero.hp += self.hp
        hero.max_mags += self.mags
        hero.mags += self.mags
        hero.new_spells += self.spells


class SpellLearned(Event, tag="spell-learned"):
    who: CreatureId
    spell: SpellId

    def apply(self, world: World) -> None:
        hero = world.known.people[self.who]
        hero.spells.append(self.spell)
        hero.new_spells -= 1


class PersonMet(Event, tag="person-met"):
    person: Hero
    at: Square | None = None  # none in town

    def apply(self, world: World) -> None:
        world.known.people[self.person.id] = clone(self.person)
        if self.at is not None:
            world.known.chart.people[self.at] = self.person.id


class Talked(Event, tag="talked"):
    who: CreatureId
    speaker: CreatureId
    text: str = ""
    told: Literal["", "way", "secret"] = ""
    text_id: str = ""

    def apply(self, world: World) -> None:
        world.known.talked[self.who] = world.known.day


class RoleChanged(Event, tag="role-changed"):
    """Someone is freed, joins the party, or leaves it for town."""

    who: CreatureId
    role: Role

    def apply(self, world: World) -> None:
        known = world.known
        known.people[self.who].role = self.role
        if self.role == "hero":
            known.party.order.append(self.who)
        elif self.who in known.party.order:
            known.party.order.remove(self.who)
        if self.role != "freed":
            for depth, chart in known.charts.items():
                for at in [at for at, who in chart.people.items() if who == self.who]:
                    del chart.people[at], world.depths[depth].people[at]


class Slept(Event, tag="slept"):
    days: int
    inn: bool  # or the stable, for want of gold
