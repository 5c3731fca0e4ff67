"""What each hero and each dog did in a run, counted from its events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from crawler.model.creatures import DOG, Dog
from crawler.model.events.base import Event
from crawler.model.events.campaign import Seized
from crawler.model.events.doors import DoorOpened, Listened, Unlocked
from crawler.model.events.exploring import Arrived, Found, TrapDisarmed
from crawler.model.events.fights import Afflicted, EncounterEnded, HeroDied, Recovered, Slain, Tended
from crawler.model.events.heroes import Cast, RoleChanged
from crawler.model.events.house import DogCommanded, DogJoined, DogLost, FellInLove, LoveEnded
from crawler.model.events.lives import CaptivityEnded, Captured
from crawler.model.setup import Setup

# Most events are of no kind here, and are passed over without being matched.
_COUNTED: frozenset[type[Event]] = frozenset({
    Afflicted, Arrived, Cast, DogCommanded, DogJoined, DogLost, DoorOpened, EncounterEnded, FellInLove, Found,
    HeroDied, Listened, LoveEnded, Recovered, RoleChanged, Seized, Slain, Tended, TrapDisarmed, Unlocked,
    CaptivityEnded, Captured,
})  # fmt: skip


@dataclass
class Romance:
    target: str
    returned: bool
    ended: str = ""  # why


@dataclass
class Career:
    kills: Counter[str] = field(default_factory=Counter)  # by monster
    spells: Counter[str] = field(default_factory=Counter)
    deeds: Counter[str] = field(default_factory=Counter)
    downs: int = 0  # that they lived through
    loves: list[Romance] = field(default_factory=list)
    joined: bool = False  # after the run began
    lost_on: int = 0  # the depth, or the town
    lost_how: str = ""  # of a dog
    left_on: int = 0  # the depth of their last captivity
    captivity: str = ""  # how the last one ended, or "held"


class Careers:
    def __init__(self, setup: Setup, events: Iterable[Event]) -> None:
        self.heroes = {hero.id: Career() for hero in setup.company.heroes}  # all who were ever in the party
        self.dogs: list[tuple[Dog, Career]] = []
        self._party, self._down = set(self.heroes), set[str]()
        self._depth, self._last_standing = 0, ""
        if setup.company.dog and setup.options.dog:
            self.dogs.append((setup.company.dog, Career()))
        for event in events:
            if type(event) in _COUNTED:
                self._count_deeds(event)
                self._follow_lives(event)

    def _of(self, who: str) -> Career:
        """What foes and strangers do goes into a career that is thrown away."""
        return self.dogs[-1][1] if who == DOG and self.dogs else self.heroes.get(who) or Career()

    def _count_deeds(self, event: Event) -> None:
        match event:
            case Slain(who=foe, by=who):
                self._of(who).kills[foe.partition("#")[0]] += 1
            case Cast(who=who, spell=spell, failed=False, item=""):
                self._of(who).spells[spell] += 1
            case DogCommanded(result=result, drill=False):
                self._of(DOG).deeds["obeyed" if result == "obeyed" else "ignored"] += 1
            case Found(who=who, what=what):
                self._of(who).deeds["traps found" if what == "trap" else "secrets found"] += 1
            case TrapDisarmed(who=who, success=True):
                self._of(who).deeds["traps disarmed"] += 1
            case DoorOpened(who=who, how="forced"):
                self._of(who).deeds["doors forced"] += 1
            case Unlocked(who=who, how="pick"):
                self._of(who).deeds["locks picked"] += 1
            case Listened(by=who) if event.heard:
                self._of(who).deeds["heard"] += 1
            case Tended(by=who):
                self._of(who).deeds["lives saved"] += 1
            case Seized(who=who, escaped=True):
                self._of(who).deeds["tore free"] += 1

    def _follow_lives(self, event: Event) -> None:
        match event:
            case Arrived(depth=depth):
                self._depth = depth
            case Afflicted(who=who, condition="dying"):
                self._down.add(who)
                standing = self._party - self._down
                self._last_standing = standing.pop() if len(standing) == 1 else ""
            case Recovered(who=who, condition="down") if who in self._down:
                self._down.remove(who)
                self._of(who).downs += 1
                self._pull_through()
            case EncounterEnded():
                self._pull_through()
            case HeroDied(who=who):
                self._party.discard(who)
                self._of(who).lost_on = self._depth
            case Captured(who=who):
                self._party.discard(who)
                self._down.discard(who)
                self._of(who).left_on, self._of(who).captivity = self._depth, "held"
            case CaptivityEnded(who=who, how=how):
                self._of(who).captivity = how
            case RoleChanged(who=who, role="hero"):
                self._party.add(who)
                self.heroes.setdefault(who, Career(joined=True))
            case RoleChanged(who=who):
                self._party.discard(who)
            case DogJoined(dog=dog):
                self.dogs.append((dog, Career(joined=True)))
            case DogLost(why=why):
                self._of(DOG).lost_on, self._of(DOG).lost_how = self._depth, why
            case FellInLove(who=who, target=target, returned=returned):
                self._of(who).loves.append(Romance(target, returned))
                for answer in self._lasting(target, who):
                    answer.returned = True
            case LoveEnded(who=who, target=target, why=why):
                for love in self._lasting(who, target):
                    love.ended = why

    def _pull_through(self) -> None:
        if self._last_standing in self._party:
            self._of(self._last_standing).deeds["stood alone"] += 1
        self._last_standing = ""

    def _lasting(self, who: str, target: str) -> list[Romance]:
        return [love for love in self._of(who).loves if love.target == target and not love.ended]
