"""Which rules a run was played under."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from crawler.model.lore import Lore

_PACKAGE = Path(__file__).resolve().parent.parent
_DECIDING = ("model", "abilities", "rules", "dungeons", "parties", "content")


@cache
def fingerprint() -> str:
    """A hash of all that decides what a command does: our source, and the sight that tcod gives.

    Lore is left out: a run has its own.
    """
    from crawler.rules import sight  # opening a run needs no rules

    digest = blake2b(sight.sample().encode(), digest_size=8)
    for folder in _DECIDING:
        for path in sorted((_PACKAGE / folder).rglob("*"), key=Path.as_posix):
            if path.suffix == ".py" or (path.suffix == ".toml" and path.stem not in Lore.__struct_fields__):
                digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()
