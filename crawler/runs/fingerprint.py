"""Which rules a run was played under."""

import os
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from pathlib import Path

from crawler.model.content import Content

_PACKAGE = Path(__file__).resolve().parent.parent
_DECIDING = ("model", "abilities", "rules", "dungeons", "parties", "content")


@cache
def fingerprint() -> str:
    """A hash of all that decides what a command does: our source, and the sight that tcod gives.

    Content is left out: a run has its own.
    """
    from crawler.rules.seeing import field_of_view

    digest = blake2b(field_of_view.sample().encode(), digest_size=8)
    for folder in _DECIDING:
        for path in sorted(_sources(_PACKAGE / folder)):
            with open(path, "rb", buffering=0) as file:
                digest.update(file.read().replace(b"\r", b""))
    return digest.hexdigest()


def _sources(top: Path) -> Iterator[str]:
    """As plain text: every launch comes this way, and a `Path` for each file costs more than reading it."""
    content = {f"{table}.toml" for table in Content.__struct_fields__}
    for folder, inner, names in os.walk(top):
        inner[:] = [name for name in inner if name != "__pycache__"]
        for name in names:
            if name.endswith((".py", ".toml")) and name not in content:
                yield f"{folder}/{name}".replace(os.sep, "/")
