"""`--like RUN`: the game that a run began as, with nothing of how it went."""

from pathlib import Path

from msgspec.structs import replace

from crawler.model.errors import N_, Problem
from crawler.model.setup import Setup
from crawler.rules.moving.stairs import generated
from crawler.runs.fingerprint import fingerprint
from crawler.runs.reading import RunReader
from crawler.runs.work import Work


def setup_like(path: Path) -> Work[tuple[Setup, list[Problem]]]:
    """With what cannot be the same. That never tells how far the run got."""
    reader, notices = RunReader(path), []
    setup = reader.header.setup
    if reader.header.rules != fingerprint():
        notices.append(Problem(N_("That run is from another release, whose rules may play differently.")))
    if not setup.dungeon:
        yield from reader.reading(lambda _text, _line: None)
        stored = reader.world.depth_maps.items()
        setup = replace(
            setup, carried=setup.carried | {n: it for n, it in stored if it != generated(setup, n)}
        )
    if setup.carried and not setup.challenge:
        words = N_(
            "Its seed makes other depths now. Those that it reached are carried over; any deeper are new."
        )
        notices.append(Problem(words))
    return setup, notices
