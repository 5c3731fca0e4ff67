"""What a referee shows the players' screens besides the run. It lies in a small file beside it.

None of it is part of the game, so it is never in the run, and losing it loses nothing.
"""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from crawler.model.trial import Trial

LARGEST = 4096  # bytes


class AudienceState(msgspec.Struct, frozen=True, omit_defaults=True):
    numbers: bool = True  # foes' hit points, and odds
    trial: Trial | None = None
    shown_to: tuple[int, int] | None = None  # a position and so many of its events, while turns go by steps


def _file(run: Path) -> Path:
    run = Path(os.path.realpath(run))
    return run.with_name(f".{run.name}.audience")


def read(run: Path | None) -> AudienceState:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        if run:
            with _file(run).open("rb") as file:
                return msgspec.json.decode(file.read(LARGEST), type=AudienceState)
    return AudienceState()


def update(run: Path | None, **changes: object) -> None:
    """A reader finds the old state or the new one, never a part."""
    old = read(run)
    new = msgspec.structs.replace(old, **changes)
    if not run or new == old:
        return
    file = _file(run)
    with suppress(OSError):  # then the run cannot be saved either, and the game says so
        if new == AudienceState():
            file.unlink()
        else:
            draft = file.with_suffix(".draft")
            draft.write_bytes(msgspec.json.encode(new))
            draft.replace(file)


def reset(run: Path | None) -> None:
    """Only the choice of numbers outlasts a sitting."""
    update(run, trial=None, shown_to=None)
