"""Which rules a run was played under."""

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
        for path in sorted((_PACKAGE / folder).rglob("*"), key=Path.as_posix):
            if path.suffix == ".py" or (
                path.suffix == ".toml" and path.stem not in Content.__struct_fields__
            ):
                digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()
