"""All that the party knows: the only input to the screen, to refusals, to routes and to the bot."""

from typing import Literal, get_args

from crawler.model.chart import Chart, Mood
from crawler.model.content import Content
from crawler.model.creatures import DOG, Creature, Deed, Foe, Hero
from crawler.model.ids import ItemId, MonsterId
from crawler.model.options import Options
from crawler.model.party import Love, Party
from crawler.model.record import Fixed, Record
from crawler.model.squares import Square
from crawler.model.standing import Standing
from crawler.model.threat import Threat

TOWN = 0  # as a depth
DAY = 144  # turns
MORNING = 48  # eight o'clock


class Toll(Fixed, frozen=True):
    item: ItemId = ""  # or else it is gold
    amount: int = 0


class Pursuit(Fixed, frozen=True):
    """What the party can tell of the thing that follows the Lamp."""

    turns: int  # until it would reach them, if they stood still
    at: Square | None = None  # if it is in sight


Fact = Literal["omen", "name", "trick", "counter"]  # about the Lamp's keeper
FACTS: tuple[Fact, ...] = get_args(Fact)


class Note(Fixed, frozen=True):
    text: str
    text_id: str = ""


class Captivity(Fixed, frozen=True):
    """Of a hero whom the party left behind."""

    depth: int
    at: Square
    captor: MonsterId
    until: int  # the last day of their life
    ransom: int = 0  # none from captors who cannot talk


Circumstance = Literal[
    "surrounded", "at the door", "choking", "burning", "fell back", "in cover",
    "waylaid", "regrouped", "help fetched", "help heard",
]  # fmt: skip


class Encounter(Record):
    band: int
    at: Square
    foes: list[Foe]
    mood: Mood = "attack"
    round: int = 0
    surprised: tuple[Literal["party", "foes"], ...] = ()
    talks: int = 0  # reaction rolls after the first
    blows: bool = False  # someone has attacked
    morale_checks: list[str] = []
    chase: int = 0  # rounds that the party has been running
    target: str = ""  # the foe that everyone goes for
    dead: list[str] = []  # heroes
    toll: Toll | None = None  # what they ask for letting the party by
    wielded: list[tuple[str, str]] = []  # each a hero and a kind of weapon in training that they have used
    foiled: dict[str, int | None] = {}  # foe -> the last round in which its trick is stopped; none: all
    aims: dict[str, str] = {}  # foe -> the hero whom it has shown that it will strike
    marks: dict[str, dict[str, int]] = {}  # creature -> each spell that lies on it -> its last round
    ambushed: bool = False
    relics: list[str] = []  # those that have acted in it
    threats: dict[str, Threat] = {}  # by foe
    called: bool = False  # a foe has threatened to call for help, which a band does once
    changes: dict[Circumstance, int] = {}  # with the round in which each last came about
    scorched: list[str] = []  # foes that have had a torch thrust at them
    perks_used: list[tuple[str, str]] = []  # each a hero and a perk

    @property
    def present(self) -> list[Foe]:
        """Those neither dead nor fled."""
        return [foe for foe in self.foes if foe.hp > 0 and "gone" not in foe.conditions]


class Ending(Fixed, frozen=True):
    outcome: Literal["won", "wiped", "retired", "late"]
    cause: str = ""  # a monster's or a trap's id
    score: int = 0


class Knowledge(Record):
    content: Content
    options: Options
    title: str  # the map's name; empty for generated depths
    goal: str
    first_depth: int  # its stairs lead to town
    last_depth: int
    party: Party
    people: dict[str, Hero]  # everyone met, the party and the dead included
    turn: int = 0  # turns spent
    rounds: int = 0  # fought in this turn
    clock: int = MORNING  # turns since the first midnight
    depth: int = TOWN
    deepest: int = 0
    at: Square = 0
    facing: int = 1  # the last step taken
    charts: dict[int, Chart] = {}
    encounter: Encounter | None = None
    loves: list[Love] = []
    love_rolls: dict[str, int] = {}  # "who>target" -> the day of its last roll
    talked: dict[str, int] = {}  # person -> the day last spoken to
    fallen: dict[str, str] = {}  # hero -> what killed them
    banked: int = 0  # treasure brought to town, in gold
    overcome: int = 0  # monsters
    ending: Ending | None = None
    descent: int = 1  # the one under way; in town, the last
    came_up: int = 0  # the day on which the party last reached town
    winches: dict[int, Square] = {}  # depth -> the one that has been freed
    conjured: int = 0  # the last descent in which a spell gave light
    lamp: Square | None = None  # where its chest is, once the party has been on that depth
    pursuit: Pursuit | None = None  # from when the Lamp is taken
    deeds: dict[str, list[Deed]] = {}  # "who>target" -> what the target has done for them since that roll
    keeper: str = ""  # the Lamp's, once its name is known
    keeper_notes: dict[Fact, Note] = {}
    relic_acts: dict[str, list[int]] = {}  # relic with charges -> the lines of its news since the last visit
    wares: dict[str, int] = {}  # what the market has left besides its staples
    factions: dict[str, Standing] = {}  # those that have been met or heard of
    captives: dict[str, Captivity] = {}
    challenge: str = ""  # its code
    benighted: bool = False  # a challenge's light has run out

    @property
    def chart(self) -> Chart:
        return self.charts[self.depth]

    @property
    def day(self) -> int:
        return self.clock // DAY + 1

    @property
    def heroes(self) -> list[Hero]:
        heroes = []
        for who in self.party.order:  # quicker than a comprehension, and nothing is asked for more often
            heroes.append(self.people[who])
        return heroes

    @property
    def company(self) -> list[Creature]:
        """The heroes and their dog."""
        return [*self.heroes, self.party.dog] if self.party.dog else [*self.heroes]

    def heart_tested_today(self, who: str, target: str) -> bool:
        return self.love_rolls.get(f"{who}>{target}") == self.day

    def deeds_in_mind(self, who: str, target: str) -> list[Deed]:
        return self.deeds.get(f"{who}>{target}", [])

    @property
    def able(self) -> list[Hero]:
        """Heroes who can act, in marching order."""
        return [hero for hero in self.heroes if not hero.conditions]

    @property
    def next_turn(self) -> int:
        """The turn that the next command spends or falls in."""
        return self.turn if self.encounter else self.turn + 1

    def creature(self, who: str) -> Creature:
        if who in self.people:
            return self.people[who]
        if who == DOG and self.party.dog:
            return self.party.dog
        for foe in self.encounter.foes if self.encounter else ():
            if foe.id == who:
                return foe
        raise KeyError(who)
