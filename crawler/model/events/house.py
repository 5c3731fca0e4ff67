"""The house rules' events. Each names its rule."""

from copy import copy
from typing import Literal

from crawler.model.creatures import Aspect, Deed, Dog, Hand, Trick
from crawler.model.events import older_runs
from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, ItemId, PersonId, SpellId, TrickId
from crawler.model.party import Love
from crawler.model.record import clone
from crawler.model.world import World


class HouseEvent(Event):
    rule: str


class Cried(HouseEvent, tag="cried"):
    """A battle cry is raised, lingers into the next round, or dies away."""

    who: CreatureId
    cry: Literal["", "full", "echo"]

    def apply(self, world: World) -> None:
        world.known.creature(self.who).cry = self.cry


class Shifted(HouseEvent, tag="shifted"):
    who: CreatureId
    points: int  # into the attack, or if negative into the defence
    debt: int

    def apply(self, world: World) -> None:
        hero, encounter = world.known.people[self.who], world.known.encounter
        hero.debt, hero.debt_round = self.debt, encounter.round if encounter else 0


class DebtCleared(HouseEvent, tag="debt-cleared"):
    who: CreatureId
    paid: bool

    def apply(self, world: World) -> None:
        world.known.people[self.who].debt = 0


class Guarded(HouseEvent, tag="guarded"):
    who: CreatureId
    on: bool

    def apply(self, world: World) -> None:
        world.known.people[self.who].guarding = self.on


class SideFavoured(HouseEvent, tag="side-favoured"):
    """Of a creature that came with no better hand."""

    who: CreatureId
    hand: Hand

    def apply(self, world: World) -> None:
        world.known.creature(self.who).hand = self.hand


class ArmDisabled(HouseEvent, tag="arm-disabled"):
    who: CreatureId
    arm: Hand

    def apply(self, world: World) -> None:
        world.known.creature(self.who).hurt_arms.append(self.arm)


class ArmsMended(HouseEvent, tag="arms-mended"):
    who: CreatureId

    def apply(self, world: World) -> None:
        world.known.creature(self.who).hurt_arms = []


class TrainingChosen(HouseEvent, tag="training-chosen"):
    who: CreatureId
    families: tuple[str, ...]

    def apply(self, world: World) -> None:
        world.known.people[self.who].training = list(self.families)


class ProgressLost(HouseEvent, tag="progress-lost"):
    """With a kind of weapon that is taken out of training."""

    who: PersonId
    item: ItemId
    xp: int

    def apply(self, world: World) -> None:
        world.known.people[self.who].mastery[self.item] -= self.xp


class WeaponUsed(HouseEvent, tag="weapon-used"):
    """A kind of weapon in training, for the first time in this fight."""

    who: PersonId
    item: ItemId

    def apply(self, world: World) -> None:
        assert world.known.encounter
        world.known.encounter.wielded.append((self.who, self.item))


class Practised(HouseEvent, tag="practised"):
    xp: int
    pupils: tuple[tuple[PersonId, ItemId], ...]  # each a hero and a kind of weapon

    def apply(self, world: World) -> None:
        for who, family in self.pupils:
            mastery = world.known.people[who].mastery
            mastery[family] = mastery.get(family, 0) + self.xp


class Mastered(HouseEvent, tag="mastered"):
    who: CreatureId
    item: ItemId
    bonus: int


class PointsGained(HouseEvent, tag="points-gained"):
    who: CreatureId
    points: int

    def apply(self, world: World) -> None:
        world.known.people[self.who].points += self.points


class PointsSpent(HouseEvent, tag="points-spent"):
    who: CreatureId
    points: int
    on: Aspect | Literal["spell", "mag", "failure"]
    spell: SpellId = ""
    steps: int = 1

    def apply(self, world: World) -> None:
        hero = world.known.people[self.who]
        hero.points -= self.points
        if self.on == "spell":
            hero.spells.append(self.spell)
        elif self.on == "mag":
            hero.max_mags += self.steps
            hero.mags += self.steps
        elif self.on == "failure":
            hero.steadied += self.steps
        else:
            bought = hero.improved.setdefault(self.spell, {})
            bought[self.on] = bought.get(self.on, 0) + self.steps


class LoveEvent(HouseEvent):
    who: CreatureId
    target: CreatureId

    def love(self, world: World) -> Love:
        return next(love for love in world.known.loves if (love.who, love.target) == (self.who, self.target))


class Impressed(LoveEvent, tag="impressed"):
    """By a deed that came after the day's save, and so counts in the next."""

    deed: Deed

    def apply(self, world: World) -> None:
        world.known.deeds.setdefault(f"{self.who}>{self.target}", []).append(self.deed)


class HeartTested(LoveEvent, tag="heart-tested"):
    why: str
    danger: int
    smitten: bool = False  # newly

    def apply(self, world: World) -> None:
        known = world.known
        known.love_rolls[f"{self.who}>{self.target}"] = known.day
        known.deeds.pop(f"{self.who}>{self.target}", None)
        if self.smitten:
            known.loves.append(Love(self.who, self.target, known.day, self.danger))


class AskedToSee(LoveEvent, tag="asked-to-see"):
    pass


class SeenAgain(LoveEvent, tag="seen-again"):
    def apply(self, world: World) -> None:
        self.love(world).seen_again = True


class FellInLove(LoveEvent, tag="fell-in-love"):
    days: int
    returned: bool = False

    def apply(self, world: World) -> None:
        love = self.love(world)
        love.stage, love.days = "in love", self.days


class LoveEnded(LoveEvent, tag="love-ended"):
    why: Literal["saved", "unseen", "faded", "parted", "died"]

    def apply(self, world: World) -> None:
        world.known.loves.remove(self.love(world))


class OfferedToJoin(LoveEvent, tag="offered-to-join"):
    pass


class DogEvent(HouseEvent):
    def dog(self, world: World) -> Dog:
        assert world.known.party.dog
        return world.known.party.dog


class DogJoined(HouseEvent, tag="dog-joined"):
    dog: Dog

    def apply(self, world: World) -> None:
        world.known.party.dog = clone(self.dog)


class DogCommanded(DogEvent, tag="dog-commanded"):
    """With the command's record as it stands afterwards."""

    trick: TrickId
    result: Literal["obeyed", "ignored", "confused", "sulks"]
    record: Trick | None = None
    drill: bool = False
    by_spell: bool = False

    def apply(self, world: World) -> None:
        if self.record:
            dog = self.dog(world)
            (dog.tasks if self.by_spell else dog.tricks)[self.trick] = copy(self.record)


class DogDoes(DogEvent, tag="dog-does"):
    """It takes up a command, which then lasts; or, under one that is in force, it finds something."""

    trick: TrickId
    target: CreatureId = ""
    lasting: bool = False
    found: bool = True

    def apply(self, world: World) -> None:
        dog = self.dog(world)
        dog.fought = dog.fought or bool(world.known.encounter)
        if self.lasting:
            dog.doing[self.trick] = self.target


class DogReleased(DogEvent, tag="dog-released"):
    trick: TrickId
    told: bool = False  # by the release word; otherwise the command has run its course
    called_off: bool | None = None  # for the rest of the fight, if it was told

    def apply(self, world: World) -> None:
        dog = self.dog(world)
        del dog.doing[self.trick]
        if self.called_off is not None:
            dog.called_off = self.called_off
        elif self.told:
            older_runs.dog_told_to_stop(dog, self.trick)


class DogOrdered(DogEvent, tag="dog-ordered"):
    eager: bool

    def apply(self, world: World) -> None:
        self.dog(world).eager = self.eager


class DogTaught(DogEvent, tag="dog-taught"):
    trick: TrickId
    obedience: int

    def apply(self, world: World) -> None:
        self.dog(world).tricks[self.trick] = Trick(self.obedience)


class DogXp(DogEvent, tag="dog-xp"):
    xp: int

    def apply(self, world: World) -> None:
        self.dog(world).xp += self.xp


class DogLevelled(DogEvent, tag="dog-levelled"):
    level: int
    hp: int
    last: bool = False

    def apply(self, world: World) -> None:
        dog = self.dog(world)
        dog.level = self.level
        dog.max_hp += self.hp
        dog.hp += self.hp
        if self.last:
            dog.last_level_day = world.known.day


class DogAged(DogEvent, tag="dog-aged"):
    """A level raises its age, and the calendar goes on from there."""

    months: int
    day: int

    def apply(self, world: World) -> None:
        dog = self.dog(world)
        dog.months, dog.dated = self.months, self.day


class DogFed(DogEvent, tag="dog-fed"):
    fed: bool

    def apply(self, world: World) -> None:
        dog = self.dog(world)
        dog.missed_meals = 0 if self.fed else dog.missed_meals + 1


class DogAdopted(DogEvent, tag="dog-adopted"):
    master: PersonId

    def apply(self, world: World) -> None:
        self.dog(world).master = self.master


class DogLost(HouseEvent, tag="dog-lost"):
    name: str
    why: Literal["killed", "starved", "age", "masterless"]

    def apply(self, world: World) -> None:
        world.known.party.dog = None
