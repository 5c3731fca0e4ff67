"""Encounters, blows and wounds."""

from typing import Literal

from crawler.model.chart import Mood, Sighting
from crawler.model.creatures import Condition, Foe, Hero, Order
from crawler.model.events import older_runs
from crawler.model.events.base import Event, Modifier
from crawler.model.ids import CreatureId, MonsterId, PersonId
from crawler.model.knowledge import Encounter
from crawler.model.squares import Square
from crawler.model.world import World

Outcome = Literal["won", "peace", "escaped"]


def _encounter(world: World) -> Encounter:
    assert world.known.encounter
    return world.known.encounter


class EncounterBegan(Event, tag="encounter-began"):
    band: int
    at: Square
    kinds: tuple[MonsterId, ...]
    feet: int

    def apply(self, world: World) -> None:
        band = world.here.bands[self.band]
        world.known.encounter = Encounter(self.band, self.at, band.foes, talks=band.talks)
        world.known.chart.bands[self.band] = Sighting(self.at, self.kinds)
        band.foes, band.route, band.shut_out = [], [], 0
        if dog := world.known.party.dog:
            dog.called_off = dog.fought = False


class Surprised(Event, tag="surprised"):
    sides: tuple[Literal["party", "foes"], ...]

    def apply(self, world: World) -> None:
        _encounter(world).surprised = self.sides


class Reacted(Event, tag="reacted"):
    mood: Mood
    speaker: CreatureId = ""  # if it came of talking
    told: Literal["", "way", "secret"] = ""  # what friends tell of the depth

    def apply(self, world: World) -> None:
        _encounter(world).mood = self.mood


class Parleyed(Event, tag="parleyed"):
    speaker: CreatureId = ""  # nobody: the monsters are making up their own minds
    gift: int = 0

    def apply(self, world: World) -> None:
        _encounter(world).talks += 1


class RoundBegan(Event, tag="round-began"):
    n: int
    running: bool = False
    interrupted: tuple[PersonId, ...] | None = None  # who lose a half-cast spell by running

    def apply(self, world: World) -> None:
        encounter = _encounter(world)
        encounter.round = self.n
        encounter.chase = encounter.chase + 1 if self.running else 0
        world.known.rounds += 1
        if self.running and self.interrupted is None:
            older_runs.round_began_running(world)
        for who in self.interrupted or ():
            world.known.people[who].casting = 0


class RoundEnded(Event, tag="round-ended"):
    lapsed: tuple[PersonId, ...] | None = None  # whose order for this round is over
    counted: tuple[CreatureId, ...] = ()  # whose conditions have a round less to last

    def apply(self, world: World) -> None:
        known, encounter = world.known, _encounter(world)
        encounter.surprised = ()
        if self.lapsed is None:
            older_runs.round_ended(world, encounter)
            return
        for who in self.lapsed:
            known.people[who].order = None
        for creature in map(known.creature, self.counted):
            creature.conditions = {name: max(left - 1, 0) for name, left in creature.conditions.items()}


class Ordered(Event, tag="ordered"):
    who: CreatureId
    order: Order
    standing: bool = False
    casting: int | None = None  # the rounds spent on a slow spell that still count
    this_round: Order | None = None  # which stays in force beside a new standing order

    def apply(self, world: World) -> None:
        hero = world.known.people[self.who]
        if self.casting is None:
            older_runs.ordered(hero, self.order, self.standing)
            return
        if self.standing:
            hero.standing, hero.order = self.order, self.this_round
        else:
            hero.order = self.order
        hero.casting = self.casting


class Targeted(Event, tag="targeted"):
    foe: CreatureId

    def apply(self, world: World) -> None:
        _encounter(world).target = self.foe


class FoesMoved(Event, tag="foes-moved"):
    at: Square
    feet: int  # from the party

    def apply(self, world: World) -> None:
        encounter = _encounter(world)
        encounter.at = self.at
        world.known.chart.bands[encounter.band] = Sighting(
            self.at, tuple(foe.kind for foe in encounter.present)
        )


class LeftBehind(Event, tag="left-behind"):
    """A foe that cannot move drops out of a chase."""

    who: CreatureId

    def apply(self, world: World) -> None:
        foe = world.known.creature(self.who)
        assert isinstance(foe, Foe)
        foe.conditions, foe.left_behind = {"gone": 0}, True


class Struck(Event, tag="struck"):
    """One attack. No damage is a miss."""

    who: CreatureId
    target: CreatureId
    damage: int = 0
    margin: int = 0  # of the attack over the defence
    edge: int = 0
    mods: tuple[Modifier, ...] = ()  # the rest of the damage's sum
    missile: bool = False

    def apply(self, world: World) -> None:
        _wound(world, self.target, self.damage)
        if encounter := world.known.encounter:
            encounter.blows = True


class Hurt(Event, tag="hurt"):
    """Damage that needs no attack roll."""

    who: CreatureId
    damage: int
    cause: str  # the id of a trap, a spell or an ability, or "hunger"

    def apply(self, world: World) -> None:
        _wound(world, self.who, self.damage)
        _come_to_blows(world, self.who)


def _come_to_blows(world: World, victim: str) -> None:
    """Harm to a foe starts the fight in earnest, with or without an attack roll."""
    if isinstance(world.known.creature(victim), Foe):
        _encounter(world).blows = True


def _wound(world: World, who: str, damage: int) -> None:
    if damage:
        creature = world.known.creature(who)
        lost = min(damage, creature.hp)
        creature.hp -= lost
        creature.conditions.pop("asleep", None)
        if not isinstance(creature, Foe):
            creature.fresh_wounds += lost


class Healed(Event, tag="healed"):
    who: CreatureId
    hp: int
    how: Literal["magic", "rest", "town", "regenerate"]

    def apply(self, world: World) -> None:
        creature = world.known.creature(self.who)
        creature.hp += self.hp
        creature.fresh_wounds = 0 if self.how == "rest" else max(creature.fresh_wounds - self.hp, 0)


class Tired(Event, tag="tired"):
    who: tuple[CreatureId, ...]
    points: int  # negative when it is shed
    worn: tuple[CreatureId, ...] = ()  # those whose bonuses drop with it

    def apply(self, world: World) -> None:
        for who in self.who:
            creature = world.known.creature(who)
            creature.fatigue = max(creature.fatigue + self.points, 0)


class Afflicted(Event, tag="afflicted"):
    who: CreatureId
    condition: Condition
    rounds: int = 0
    cause: str = ""

    def apply(self, world: World) -> None:
        creature = world.known.creature(self.who)
        creature.conditions[self.condition] = self.rounds
        creature.casting = 0
        _come_to_blows(world, self.who)
        if self.condition == "dying":
            world.known.fallen[self.who] = self.cause


class Recovered(Event, tag="recovered"):
    who: CreatureId
    condition: Condition
    hp: int | None = None  # with which someone who was down gets up

    def apply(self, world: World) -> None:
        creature = world.known.creature(self.who)
        del creature.conditions[self.condition]
        if self.hp is not None:
            creature.hp = self.hp
        elif self.condition == "down":
            older_runs.got_up(creature)


class Tended(Event, tag="tended"):
    """A dying hero will live, but is down until the fight ends or they are healed."""

    who: CreatureId
    by: CreatureId

    def apply(self, world: World) -> None:
        world.known.people[self.who].conditions = {"down": 0}
        del world.known.fallen[self.who]


class Slain(Event, tag="slain"):
    who: CreatureId
    by: CreatureId = ""


class HeroDied(Event, tag="hero-died"):
    who: CreatureId
    cause: str
    by: CreatureId = ""  # tended them in vain

    def apply(self, world: World) -> None:
        known = world.known
        hero = known.people[self.who]
        hero.role, hero.hp, hero.conditions = "dead", 0, {}
        known.party.order.remove(self.who)
        known.fallen[self.who] = self.cause
        if known.encounter:
            known.encounter.dead.append(self.who)


class MoraleChecked(Event, tag="morale-checked"):
    why: Literal["first death", "half strength", "fright"]
    broke: Literal["", "flee", "yield"] = ""
    gone: tuple[CreatureId, ...] | None = None  # who leave the fight, if it broke
    band: int = 0  # if it is that of a band that joined the fight

    @property
    def key(self) -> str:
        return f"{self.why} {self.band}" if self.band else self.why

    def apply(self, world: World) -> None:
        encounter = _encounter(world)
        encounter.morale_checks.append(self.key)
        if self.broke and self.gone is None:
            older_runs.morale_broke(encounter, self.broke)
        for who in self.gone or ():
            world.known.creature(who).conditions["gone"] = 0


class AbilityUsed(Event, tag="ability-used"):
    """News of a monster's ability. What it changes is in the events that follow."""

    ability: str
    who: CreatureId
    target: CreatureId = ""
    amount: int = 0
    line: int | None = None  # which of the ability's `lines`, in place of its `news`


class Pilfered(Event, tag="pilfered"):
    who: CreatureId
    gold: int

    def apply(self, world: World) -> None:
        foe = world.known.creature(self.who)
        assert isinstance(foe, Foe)
        foe.loot += self.gold


class Baited(Event, tag="baited"):
    what: Literal["food", "gold"]
    taken: bool


class StoodDown(Event, tag="stood-down"):
    """These lose all that lasts only for a fight."""

    who: tuple[CreatureId, ...]

    def apply(self, world: World) -> None:
        for creature in map(world.known.creature, self.who):
            creature.cry, creature.casting = "", 0
            if isinstance(creature, Hero):
                creature.order, creature.debt, creature.guarding = None, 0, False
            elif isinstance(creature, Foe):
                creature.conditions, creature.spells_cast = {}, 0


class EncounterEnded(Event, tag="encounter-ended"):
    """The band leaves the map, or takes back the foes that are left, with their mood."""

    outcome: Outcome
    overcome: int = 0  # monsters
    band: Literal["gone", "lair", "hunt", "peace"] | None = None  # or else its aim from now on
    alert: bool = False  # it cannot be surprised again
    won_over: bool = False  # its XP has been given

    def apply(self, world: World) -> None:
        known, encounter = world.known, _encounter(world)
        band, chart = world.here.bands[encounter.band], known.chart
        known.encounter = None
        known.overcome += self.overcome
        if self.band is None:
            older_runs.encounter_ended(world, encounter, self.outcome, self.overcome)
        elif self.band == "gone":
            world.here.remove_band(band.id)
            del chart.bands[band.id]
            chart.parleys.pop(band.id, None)
        else:
            band.foes, band.mood, band.talks = encounter.present, encounter.mood, encounter.talks
            band.kinds = tuple(foe.kind for foe in band.foes)
            band.aim, band.alert, band.overcome = self.band, self.alert, self.won_over
            chart.bands[band.id] = Sighting(encounter.at, band.kinds, self.band == "peace")
            chart.parleys[band.id] = encounter.mood, encounter.talks
