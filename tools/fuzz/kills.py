"""The real game in a pseudo-terminal, killed at a random moment. Its file must hold all that it had shown."""

import json
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from crawler.model.commands import REFEREE, TAKE_BACKS, Command
from crawler.model.knowledge import Knowledge
from crawler.rules.verbs import EXPLORING, IN_TOWN
from crawler.runs.run import Run
from crawler.text.language import _, set_language
from crawler.ui.paint.gauge import turns_of_light
from tests.benchmarks.keytime import Terminal
from tools.fuzz.positions import Position, Positions
from tools.fuzz.sittings import check, scratch_home

_CODES = {"escape": "\x1b[27u", "backspace": "\x7f"}  # an Esc that cannot begin a sequence
# Each begins and ends with no menu open. None quits, takes a run over or starts a server.
_GESTURES = [
    *["x", "x x x", "f", "f f f", "F", "w", "s", "o", "up", "left", "right", "down", "G", "H", "h", "t"],
    *["P m"] * 8,  # the bot's move
    *["backspace y", "backspace y backspace backspace", "Z"] * 2,
    *(f"D escape A {it}" for it in ("w f", "i + 3 enter", "i - 2 enter", "c a - 1 enter", "s h i enter")),
    *["d", "d"],
    *[
        "h enter enter",
        "y escape s",
        "y escape e s",
        "y escape",
        "s g g",
        "y escape escape g g",
    ],  # to town, and out of it
]
_LINES = [
    *["explore", "explore", "fight", "fight", "wait", "search", "open", "G", "H", "h", "go out", "stairs"],
    *["P;3"] * 6,
    *["back;2", "back 3", "return", "referee light +3", "referee light -2", "referee wandering force"],
    *["referee say hi", "ready", "sleep", "buy torch 1"],
]
_TOP_ROW = re.compile(r"\x1b\[1;1H(.*?)(?=\x1b\[\d+;\d+H|\n|$)")
_ESCAPES = re.compile(r"\x1b\[[0-9;?<>=$]*[a-zA-Z]")
MOST_KEYS = 120
LAUNCH = 120  # seconds, at most


class Facts(NamedTuple):
    """What the top line says. A part that is not shown is None."""

    turn: int | None
    light: int | None
    round: int | None

    @classmethod
    def of(cls, known: Knowledge) -> "Facts":
        return cls(known.turn, turns_of_light(known), known.encounter and known.encounter.round + 1)

    @classmethod
    def read_from(cls, text: str) -> "Facts":
        patterns = (
            re.sub(r"\{\w+\}", r"(\\d+)", it) + "[ .]"
            for it in (_("Turn {turn}"), _("Light {turns}"), _("Round {round}"))
        )
        return cls(*(int(found[1]) if (found := re.search(it, text)) else None for it in patterns))

    def are_true_of(self, other: "Facts") -> bool:
        return all(mine in (None, theirs) for mine, theirs in zip(self, other, strict=True))


def shown_in(output: str, text_mode: bool) -> list[Facts]:
    """In the order shown. A replay is of the past, so nothing counts once one has been opened."""
    if text_mode:
        turn = _("Turn {turn}. Ways: {ways}.").partition("{turn}")[0]
        light = _("Light {turns}").partition("{turns}")[0]
        lines = output.partition(_("Enter steps on, and z steps back."))[0].splitlines()
        rows = [it for it in (line.lstrip("> ") for line in lines) if re.match(rf"({turn}|{light})\d+\.", it)]
    else:
        rows = [_ESCAPES.sub("", row) for row in _TOP_ROW.findall(output)]
        rows = rows[: next((n for n, row in enumerate(rows) if _("Replay") in row), None)]
    return [facts for facts in map(Facts.read_from, rows) if facts != (None, None, None)]


def commands_in(run: Path) -> list[str]:
    """Taken back or not. What follows the last line break is torn."""
    lines = map(json.loads, run.read_bytes().split(b"\n")[1:-1])
    return [line["command"] for line in lines if "command" in line]


def held_by(run: Path, start: Position) -> Iterator[Facts]:
    """Each state that the file has been through since then."""
    again = start.copied_to(None)
    yield Facts.of(again.known)
    for command in commands_in(run)[start.commands :]:
        again.play(Command.parse(command))
        yield Facts.of(again.known)


def check_nothing_is_lost(shown: list[Facts], held: Iterator[Facts]) -> None:
    state = next(held)
    for facts in shown:
        while not facts.are_true_of(state):
            state = next(held, None)
            assert state, f"{facts} was shown, and is not in the file. Shown last: {shown[-5:]}"


def kill(seed: str, number: int, positions: Positions, tally: Counter[str]) -> None:
    """The seed decides the start and the keys. Where the kill lands also depends on the machine."""
    dice, text_mode, language = (
        Random(f"{seed} kill {number}"),
        number % 4 == 3,
        ("en", "cs")[number % 3 == 2],
    )
    set_language(language)
    with scratch_home() as home:
        saves, words, start = home / "saves", ["--seed", f"{seed}-{number}"], None
        if number % 10 != 9:
            situations = dice.choice([("town",), ("a fight",), ("early", "exploring"), ()])
            start = positions.pick(dice, *situations)
            start.copied_to(saves / "run.jsonl").close()
            words = ["resume", str(saves / "run.jsonl")]
        words += ["--saves", str(saves), "--lang", language, *["--text"] * text_mode]
        output, killed = _played_until_killed(
            [sys.executable, "-m", "crawler", *words], dice, text_mode, saves
        )
        assert "Traceback" not in output, _ESCAPES.sub("", output)[-3000:]
        (path,), shown = saves.glob("*.jsonl"), shown_in(output, text_mode)
        check(path)
        start = start or Position(path, 0)
        check_nothing_is_lost(shown, held_by(path, start))
        given = commands_in(path)[start.commands :]
        (reopened := Run.resume(path)).close()
        assert reopened.path == path and not reopened.file.trouble, reopened.file.notices
        assert "overlay" in reopened.file.marks or _("Referee's view") not in output
        tally.update(
            [
                *["kills"] * killed,
                *["kills in text mode"] * (killed and text_mode),
                *["states shown"] * len(set(shown)),
            ]
        )
        tally.update(kind for command in given for kind in _kinds(command))


def _kinds(command: str) -> Iterator[str]:
    verb = command.split()[0]
    yield "commands"
    yield from ["take-backs"] * (verb in TAKE_BACKS) + ["referee's commands"] * (verb == REFEREE)
    yield from ["commands with asked dice"] * (" dice:" in command)
    yield from ["commands in town"] * (verb in IN_TOWN and verb not in EXPLORING)


def _played_until_killed(command: list[str], dice: Random, text_mode: bool, saves: Path) -> tuple[str, bool]:
    """All that it wrote, and whether it was killed. Esc on the end screen may have ended it first."""
    with Terminal(command, *dice.choice([(80, 24), (120, 40)])) as game:
        if "--seed" in command and dice.random() < 0.5:  # as its file is being made
            deadline = time.monotonic() + LAUNCH
            while not any(saves.glob("*.jsonl")):
                assert time.monotonic() < deadline, game.output
                game.read(0.0002)
        else:
            game.wait_for(b"> " if text_mode else b"\x1b[1;1H", LAUNCH)
            with suppress(SystemExit, OSError):  # it has ended
                _play(game, dice, text_mode)
        game.process.kill()
        status = game.process.wait()
        with suppress(SystemExit):  # what it wrote before it died has been shown too
            while game.read(0):
                pass
        assert status in (0, -signal.SIGKILL), game.output[-3000:]
        return game.output.decode(errors="replace"), bool(status)


def _play(game: Terminal, dice: Random, text_mode: bool) -> None:
    asks = (_("Enter alone rolls it.") if text_mode else _("roll it for me")).encode()
    keys = _keys(dice.choice(["", "P;4;" if text_mode else "P d"]), text_mode)  # real dice
    for _key in range(dice.randint(1, MOST_KEYS)):
        keys = keys or _keys(dice.choice(_LINES if text_mode else _GESTURES), text_mode)
        seen = len(game.output)
        game.press(keys.pop(0))
        if dice.random() < 0.9:  # now and then, it types ahead
            _wait_until_idle(game)
        if asks in game.output[seen:]:
            keys = [f"{dice.randint(1, 4)}\n"] if text_mode else [str(dice.randint(1, 4)), "enter"]
    for key in keys or _keys(dice.choice(_LINES if text_mode else _GESTURES), text_mode):
        game.press(key)
    if dice.random() < 0.5:
        game.read(0.05)  # at the first byte of its answer
    else:
        time.sleep(dice.expovariate(100))


def _wait_until_idle(game: Terminal) -> None:
    """On a busy machine a game that is silent may only be waiting for its turn to run."""
    quiet = 0
    for _look in range(100):
        quiet = 0 if game.read(0.02) or "R" in _states(game.process.pid) else quiet + 1
        if quiet == 2:
            return


def _states(pid: int) -> list[str]:
    """Of its threads, where Linux tells them."""
    return [it.read_text().rpartition(") ")[2][0] for it in Path(f"/proc/{pid}/task").glob("*/stat")]


def _keys(gesture: str, text_mode: bool) -> list[str]:
    if text_mode:
        return [f"{line}\n" for line in gesture.split(";")]
    return [_CODES.get(key, key) for key in ["escape", *gesture.split()]]
