"""A map that is only a drawing, with no TOML around it."""

import re
from pathlib import Path
from typing import Any

from crawler.content.reading.document import Document
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import excerpt
from crawler.dungeons.grid import MARKS

_TOML = re.compile(r"""[^\W_LOSlos]["'\s]*+=""")  # a key's last letter; L, O, S and = are glyphs
_MOSTLY = 0.7  # a drawing with a few wrong glyphs is still one, and is told which they are


def is_bare_grid(text: str) -> bool:
    if _TOML.search(text):
        return False
    drawn = "".join(text.split())
    return sum(map(drawn.count, MARKS)) > _MOSTLY * len(drawn)


class BareGrid(Document):
    """Reads as a map that is named after its file and has the whole text for its grid."""

    def _parsed(self) -> dict[str, Any]:
        name = Path(self.source).stem
        return {"name": excerpt(name).strip() or "…", "grid": self.text}

    def offset(self, trail: KeyPath) -> int:
        return 0
