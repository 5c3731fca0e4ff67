"""The ways of meeting a moment, each as the commands that it gives. They see only `Knowledge`."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from crawler.bot import encounter, upkeep
from crawler.bot.choice import Choice
from crawler.bot.habits import USUAL, Habits
from crawler.bot.player import Bot
from crawler.bot.review.playing_out import MOST_COMMANDS
from crawler.model.ability import Quality
from crawler.model.commands import Command
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, Square
from crawler.rules.combat import pursuit
from crawler.rules.verbs import allowed

# How one round of an encounter is played.
Manner = Literal["fight", "plain", "run", "spike", "bait", "leave", "talk", "pay", "wait", "bot"]
Plan = Literal["encounter", "go on", "listen", "search", "mend", "home", "retrace", "dash", "bar", "descent"]
Place = tuple[int, Square]  # with its depth
Commands = Iterator[Command]

RUNNING: tuple[Manner, ...] = ("run", "spike", "bait", "leave")
FOREWARNED_TURNS = 4  # for which the bot plays on, once the party has heard or found something
GETAWAY = 2  # turns
MOST_MENDING = 8  # commands

_FIRST_TRIED: dict[Manner, tuple[str, ...]] = {
    "plain": ("fight", "wait"),
    "spike": ("flee spike",),
    "bait": ("flee gold", "flee food"),
    "leave": ("flee leave",),
    "talk": ("talk",),
    "pay": ("bribe",),
}
_RUNS = ("flee", "go", "step", "stairs", *DIRECTIONS)


class Way(NamedTuple):
    plan: Plan
    manners: tuple[Manner, ...] = ("bot",)  # round by round; the last goes on to the end
    first: tuple[Command, ...] = ()  # as the run has them
    trail: Mapping[Place, Sequence[Command]] = {}  # what was done at each place
    spikes: bool = True


def manner_of(command: Command) -> Manner:
    """Of a command that spends a round."""
    if command.verb == "flee":
        found = (manner for manner, lines in _FIRST_TRIED.items() if str(command) in lines)
        return next(found, "run")
    if command.verb in _RUNS:
        return "run"
    return "talk" if command.verb == "talk" else "pay" if command.verb == "bribe" else "fight"


def opening(known: Knowledge, manner: Manner) -> Command | None:
    """The command that sets a manner apart, if the party can give it now."""
    lines, fight = _FIRST_TRIED.get(manner, ()), known.encounter
    assert fight
    if manner == "run" and fight.chase < encounter.HOPELESS_CHASE:
        lines = ("go up", "flee") if encounter.home_leads_away(known, fight) else ("flee",)
    elif manner == "bait" and pursuit.any_has(known, fight, Quality.BEAST):
        lines = lines[::-1]
    elif manner == "wait" and fight.mood != "attack":
        lines = ("wait",)
    return next((it for it in map(Command.parse, lines) if allowed(known, it)), None)


def mending(known: Knowledge) -> Command | None:
    """A rest, a cure or a light that the bot would see to before it went on."""
    return next((it.command for it in upkeep.choices(known, USUAL) if allowed(known, it.command)), None)


def precaution(known: Knowledge, verb: str, before: Command) -> Command | None:
    """Listening at, or searching, what a command is about to open."""
    command = Command(verb, before.words if before.verb == "open" else ())
    return command if (before.verb == "open" or verb == "search") and allowed(known, command) else None


def commands(known: Knowledge, way: Way) -> Commands:
    """Each is to be carried out before the next is asked for."""
    match way.plan:
        case "encounter" | "go on":
            yield from _as_planned(known, way)
        case "listen" | "search":
            yield from _with_care(known, way)
        case "mend":
            for command in islice(iter(lambda: mending(known), None), MOST_MENDING):
                yield command
                yield from _meet(known, ("bot",))
            yield from _as_planned(known, way)
        case "home":
            yield from _make_off(known, MOST_COMMANDS)
        case _:
            yield from _to_town(known, way)


def _as_planned(known: Knowledge, way: Way) -> Commands:
    began = known.turn, known.rounds
    yield from (it for it in way.first if allowed(known, it))
    one_is_played = way.plan == "encounter" and began != (known.turn, known.rounds)
    met = bool(known.encounter)
    yield from _meet(known, way.manners, int(one_is_played))
    if met and way.manners[-1] in RUNNING:  # to be out of sight is not yet to be safe
        yield from _make_off(known, GETAWAY)


def _make_off(known: Knowledge, turns: int) -> Commands:
    for _turn in range(turns):
        if not known.depth:
            return
        yield Command("go", ("up" if known.pursuit else "out",))
        yield from _meet(known, ("bot",))


def _stands(choice: Choice) -> bool:
    return manner_of(choice.command) == "fight"


def _meet(known: Knowledge, manners: Sequence[Manner], played: int = 0) -> Commands:
    """To the end of the encounter, and of any that follows in the same turn."""
    fighter, bot = Bot(keeps=_stands), Bot()
    while known.encounter:
        manner, before = manners[min(played, len(manners) - 1)], known.rounds
        command = opening(known, manner) or (opening(known, "run") if manner in RUNNING[1:] else None)
        yield command or (fighter if manner in ("fight", *RUNNING) else bot).choose(known)
        played += known.rounds != before


def _with_care(known: Knowledge, way: Way) -> Commands:
    def warnings() -> int:
        return len(known.chart.traps) + sum(bool(door.heard) for door in known.chart.doors.values())

    before, bot = warnings(), Bot()
    yield from filter(None, [precaution(known, way.plan, way.first[0])])
    yield from _meet(known, ("bot",))
    if known.depth and warnings() == before:
        yield from _as_planned(known, way)
        return
    until = known.turn + FOREWARNED_TURNS
    while known.encounter or (known.depth and known.turn < until):
        yield bot.choose(known)


def _to_town(known: Knowledge, way: Way) -> Commands:
    """The bot plays, but where the party stands on its own trail, it does what it did there."""
    bot = Bot(Habits(spikes=way.spikes, rests=way.plan != "dash"))
    left = {place: deque(done) for place, done in way.trail.items()}
    while not known.depth:
        yield bot.choose(known)
    while known.depth:
        done = None if known.encounter else left.get((known.depth, known.at))
        if not done:
            yield bot.choose(known)
        elif allowed(known, command := done.popleft()):
            yield command
