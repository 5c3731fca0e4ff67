"""What a pupil did well and what they walked past, read from a game's rolls and from its true map."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from crawler.model.errors import N_
from crawler.model.events.base import Event
from crawler.model.events.doors import DoorOpened, Listened
from crawler.model.events.exploring import Found, TrapSprung
from crawler.model.events.fights import EncounterBegan, EncounterEnded, HeroDied, Parleyed, Tended
from crawler.model.events.lairs import PlanTried
from crawler.model.events.threats import Answered, ThreatEnded
from crawler.model.events.time import LightLit, LightOut, Roll
from crawler.model.squares import Square, beside
from crawler.model.world import World
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.text.nouns import say

E = TypeVar("E", bound=Event)


class Finding(NamedTuple):
    good: bool
    text: str
    turn: int | None  # none if it is about the whole game


class _Game:
    def __init__(self, world: World, lines: Sequence[Line]) -> None:
        self.world, self.known, self.lines = world, world.known, lines

    def each(self, kind: type[E]) -> list[tuple[Line, E]]:
        return [(line, event) for line in self.lines for event in line.events if isinstance(event, kind)]

    def rolls(self, rule: str) -> list[tuple[Line, Roll]]:
        return [(line, roll) for line, roll in self.each(Roll) if roll.rule == rule]

    def well(self, words: str, turn: int | None = None, **details: object) -> Finding:
        return Finding(True, say(self.known, _(words), turn=turn or 0, **details), turn)

    def badly(self, words: str, turn: int | None = None, **details: object) -> Finding:
        return self.well(words, turn, **details)._replace(good=False)


def findings(world: World, lines: Sequence[Line]) -> list[Finding]:
    game = _Game(world, lines)
    found = dict.fromkeys(finding for subject in _SUBJECTS for finding in subject(game))
    return sorted(found, key=lambda it: (it.turn is None, it.turn or 0))


def _has(line: Line, kind: type[Event]) -> bool:
    return any(isinstance(event, kind) for event in line.events)


def _faces(rolls: Sequence[Roll]) -> str:
    return ", ".join(str(roll.total) for roll in rolls)


def _homecoming(game: _Game) -> Iterator[Finding]:
    if game.known.banked:
        yield game.well(N_("You brought home {gold} gold."), gold=game.known.banked)
    dark = [line for line in game.lines if _has(line, LightOut) and not _has(line, LightLit)]
    if dark:
        yield game.badly(N_("Turn {turn}: your light went out. Turn back sooner."), turn=dark[0].turn)
    elif not game.known.depth and game.known.banked:
        yield game.well(N_("You turned back while there was light."))
    for line, death in game.each(HeroDied):
        yield game.badly(N_("Turn {turn}: {who} died."), turn=line.turn, who=death.who)


def _doors(game: _Game) -> Iterator[Finding]:
    listened: set[Square] = set()
    for line in game.lines:
        rolls = [it for it in line.events if isinstance(it, Roll) and it.rule == "door.listen"]
        met = next((it for it in line.events if isinstance(it, EncounterBegan)), None)
        for event in line.events:
            if isinstance(event, Listened):
                listened.add(event.at)
                yield from _listening(game, line, event, rolls)
            elif isinstance(event, DoorOpened) and met and event.at not in listened:
                words = N_("Turn {turn}: you opened a door without listening, and met {band:a}.")
                yield game.badly(words, turn=line.turn, band=met.kinds)
            elif isinstance(event, PlanTried):
                yield game.well(N_("Turn {turn}: you met a lair with a plan."), turn=line.turn)


def _listening(game: _Game, line: Line, event: Listened, rolls: list[Roll]) -> Iterator[Finding]:
    if event.heard:
        words = N_("Turn {turn}: you listened, and heard a lair in time (dice: {faces}).")
        yield game.well(words, turn=line.turn, faces=_faces(rolls))
    elif rolls and rolls[0].truth == "noise":
        words = N_("Turn {turn}: you were right to listen, but the dice failed you ({faces}).")
        yield game.well(words, turn=line.turn, faces=_faces(rolls))
    elif rolls and rolls[0].truth == "silent":
        words = N_("Turn {turn}: you were right to listen, but what waited there makes no sound.")
        yield game.well(words, turn=line.turn)


def _secrets(game: _Game) -> Iterator[Finding]:
    for line, found in game.each(Found):
        if not found.who:  # it was told, or shown by magic
            continue
        words = (
            N_("Turn {turn}: you found a trap before it found you.")
            if found.what == "trap"
            else N_("Turn {turn}: your search found what was hidden.")
        )
        yield game.well(words, turn=line.turn)
    searches = [roll for _line, roll in game.rolls("search.secret-door") if roll.truth == "door"]
    for door in sorted(at for depth in game.world.depths.values() for at in depth.secret):
        if tries := [roll for roll in searches if roll.at in beside(door)]:
            words = N_("You searched the right wall for a secret door, but the dice failed you ({faces}).")
            yield game.well(words, faces=_faces(tries))
        else:
            yield game.badly(N_("A secret door that you never searched for."))
    if gold := sum(it.gold for depth in game.world.depths.values() for it in depth.chests.values()):
        yield game.badly(N_("{gold} gold is still lying down there."), gold=gold)


def _traps(game: _Game) -> Iterator[Finding]:
    sprung = {trap.at: line for line, trap in game.each(TrapSprung)}
    searched = {roll.at for _line, roll in game.each(Roll) if roll.rule.startswith("search.")}
    for at, line in sprung.items():
        words = (
            N_("Turn {turn}: you sprang a trap. A search does not make a place safe.")
            if at in searched
            else N_("Turn {turn}: you sprang a trap that you had not searched for.")
        )
        yield game.badly(words, turn=line.turn)
    held = [(line, roll) for line, roll in game.rolls("trap.trigger") if roll.at not in sprung]
    for place in dict.fromkeys(roll.at for _line, roll in held):
        there = [(line, roll) for line, roll in held if roll.at == place]
        words = N_("Turn {turn}: only luck kept a trap from springing (dice: {faces}).")
        yield game.badly(words, turn=there[0][0].turn, faces=_faces([roll for _line, roll in there]))


def _fights(game: _Game) -> Iterator[Finding]:
    if answered := len(game.each(Answered)):
        yield game.well(N_("Threats that you answered: {number}."), number=answered)
    unanswered = [
        ended
        for line, ended in game.each(ThreatEnded)
        if ended.carried_out
        and not any(isinstance(it, Answered) and it.foe == ended.who for it in line.events)
    ]
    if unanswered:
        yield game.badly(N_("Threats that you left unanswered: {number}."), number=len(unanswered))
    for line, _tended in game.each(Tended):
        if line.command.split()[:1] == ["tend"]:
            yield game.well(N_("Turn {turn}: you tended the dying."), turn=line.turn)
    for line, ended in game.each(EncounterEnded):
        if ended.outcome == "peace" and _has(line, Parleyed):
            yield game.well(N_("Turn {turn}: you talked your way out of a fight."), turn=line.turn)
        elif ended.outcome == "escaped":
            yield game.well(N_("Turn {turn}: you ran, and got away."), turn=line.turn)
    if weary := [line for line, roll in game.rolls("combat.attack") if "rest.due" in dict(roll.mods)]:
        yield game.badly(N_("Turn {turn}: you fought at −1 for want of a rest."), turn=weary[0].turn)


_SUBJECTS: tuple[Callable[[_Game], Iterator[Finding]], ...] = (_homecoming, _doors, _fights, _traps, _secrets)
