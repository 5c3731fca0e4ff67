"""A run as the screens have it. Neither a `PlayerRun` nor a `PlayerReplay` holds the world or a hidden event.

The only way to those is `secrets()`, which marks a run that is not over.
"""

from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from crawler.model.commands import REFEREE, TAKE_BACKS, Command
from crawler.model.errors import Problem
from crawler.model.knowledge import Knowledge
from crawler.model.setup import Setup
from crawler.runs import audience_state, saves_folder
from crawler.runs.line_list import LineList
from crawler.runs.lines import Line
from crawler.runs.run import RECENT, Run
from crawler.runs.secrets import Secrets
from crawler.runs.stepping import Stepper
from crawler.runs.work import Work, finished

if TYPE_CHECKING:
    from crawler.runs.asking import Wanted
    from crawler.runs.moments import Moment
    from crawler.runs.playback import Playback

RECENT_IN_A_REPLAY = 24  # lines, enough to fill the log and the overlay


def _as_seen(lines: Sequence[Line]) -> LineList:
    return LineList(len(lines), lambda position: lines[position].as_seen())


class PlayerRun:
    recent: deque[Line]

    def __init__(self, run: Run) -> None:
        def secrets() -> Secrets:
            run.file.mark("overlay")
            return Secrets(run.world, run.recent, run.lines)

        def play(command: Command) -> Line:
            if command.verb in TAKE_BACKS:
                return take_back(command)
            self.recent.append(run.play(command).as_seen())
            return self.recent[-1]

        def take_back(command: Command) -> Line:
            before = list(run.recent)  # held, so that their ids are not reused
            line = run.play(command).as_seen()
            seen = dict(zip(map(id, reversed(before)), reversed(self.recent), strict=False))
            self.known = run.known
            self.recent.clear()
            self.recent.extend(seen.get(id(it)) or it.as_seen() for it in run.recent)
            return line

        def next_die(command: Command, after: int, everyones: bool, with_secrets: bool) -> "Wanted | None":
            from crawler.runs import asking

            if command.verb == REFEREE or with_secrets:
                secrets()
            if wanted := asking.next_die(run.world, command, after, everyones, with_secrets):
                run.file.mark("typed-dice")  # now, because it shows some of what is to come
            return wanted

        audience_state.reset(run.path)  # of a sitting that was killed
        dungeon = run.world.setup.dungeon
        self.known, self.file = run.known, run.file
        self.introduction = dungeon.text if dungeon else ""
        self.recent = deque(map(Line.as_seen, run.recent), RECENT)
        self.lines: Callable[[], Sequence[Line]] = lambda: _as_seen(run.lines())
        self.next_die = next_die
        self.stepper: Callable[[], Stepper] = lambda: Stepper(run)
        self.secrets: Callable[[], Secrets] = secrets
        self.play: Callable[[Command], Line] = play  # a take-back puts another object in `known`
        self.position: Callable[[], int] = lambda: run.position
        self.readying_take_backs: Callable[[], Work[None] | None] = lambda: run.readying_take_backs()
        self.main_line_turn: Callable[[], int | None] = lambda: run.main_line_turn

    @classmethod
    def start(cls, setup: Setup, folder: Path) -> "PlayerRun":
        return cls(Run.start(setup, saves_folder.new_path(folder, setup)))

    @classmethod
    def resume(cls, path: Path) -> "PlayerRun":
        return cls(Run.resume(path))

    @classmethod
    def resuming(cls, path: Path) -> "Work[PlayerRun]":
        return cls((yield from Run.resuming(path)))


class PlayerReplay:
    """A position counts commands: 0 is the opening."""

    def __init__(self, playback: "Playback") -> None:
        def secrets() -> Secrets:
            playback.disclose()
            lines = playback.lines(len(playback) - 1)
            return Secrets(playback.world, playback.recent(RECENT_IN_A_REPLAY), lambda: lines)

        def moments(with_secrets: bool) -> "list[Moment]":
            if with_secrets:
                playback.disclose()
            return playback.moments(with_secrets)

        def taking_over(folder: Path, fresh_dice: bool) -> Work[PlayerRun]:
            path = saves_folder.new_path(folder, playback.setup)
            return PlayerRun((yield from playback.taking_over(playback.position, path, fresh_dice)))

        def part_way(position: int, events: int) -> tuple[Knowledge, Line]:
            line = playback.line(position)
            cut = Line(line.turn, line.command, line.events[:events])
            return playback.world_within(position, events).known, cut.as_seen()

        self.path, self.part_way = playback.path, part_way
        self.introduction = playback.setup.dungeon.text if playback.setup.dungeon else ""
        self.secrets, self.moments, self.taking_over = secrets, moments, taking_over
        self.seek, self.refresh, self.add_note = playback.seek, playback.refresh, playback.add_note
        self.turn_at, self.position_of_turn = playback.turn_at, playback.position_of_turn
        self.check_turn, self.reason = playback.check_turn, playback.reason
        self.position: Callable[[], int] = lambda: playback.position
        self.last_position: Callable[[], int] = lambda: len(playback) - 1
        self.known: Callable[[], Knowledge] = lambda: playback.world.known
        self.last_known: Callable[[], Knowledge] = lambda: playback.last_known
        self.notes: Callable[[], dict[int, list[str]]] = lambda: playback.notes
        self.notices: Callable[[], list[Problem]] = lambda: playback.notices
        # The log knows a line by its identity, so the same one is given again.
        seen = lru_cache(RECENT)(lambda at, rewinds: playback.line(at).as_seen())
        self.line: Callable[[int], Line] = lambda at: seen(at, playback.rewinds)
        self.rewinds: Callable[[], int] = lambda: playback.rewinds

    @classmethod
    def open(cls, path: Path) -> "PlayerReplay":
        return finished(cls.opening(path))

    @classmethod
    def opening(cls, path: Path) -> "Work[PlayerReplay]":
        from crawler.runs.playback import Playback  # a game starts sooner without it

        return cls((yield from Playback.opening(path)))

    def turn(self) -> int:
        return self.turn_at(self.position())

    def last_turn(self) -> int:
        return self.turn_at(self.last_position())

    def lines(self, last: int) -> Sequence[Line]:
        return LineList(last + 1, self.line)

    def recent(self) -> Sequence[Line]:
        return self.lines(self.position())[-RECENT_IN_A_REPLAY:]
