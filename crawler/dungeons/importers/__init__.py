"""Dungeons made with other tools: Watabou's One Page Dungeon (JSON) and donjon (JSON and TSV).

A reader turns a file into a `Draft` of what it says; `stocking` adds what it lacks.
"""

import re

from crawler.model.depth_map import Dungeon
from crawler.model.errors import Problem

_GLANCE = 50_000  # characters that are enough to tell the formats apart

_JSON = re.compile(r"\s*+(?://[^\n]*+\s*+)*+(\{|\[{3}|\[[\s\[]*+[\d{\]])")  # but not a TOML table's heading
_TWO_CELLS = re.compile(
    r'(?<![^\s,;"])(F|SU|SD|D[SP]?[LRTB])"?[\t,; ]["\s,;]*+(F|S[UD]+|D[SP]?[LRTB])\b', re.I
)


def import_map(text: str, source: str, seed: str, depth: int = 1) -> tuple[Dungeon, list[Problem]] | None:
    """The dungeon in a file and a report on it, or None if the text is in none of the three formats.

    It is stocked to be as hard and as rich as the generated depth of this number.
    """
    text = text.removeprefix("\ufeff")
    is_json = bool(_JSON.match(text))
    if not is_json and not _is_table(text.lstrip(" \t\r\n,;")[:_GLANCE]):
        return None
    # Imported late, so that a TOML map does not pay for them.
    from crawler.dungeons.importers.donjon_tsv import read_donjon_tsv
    from crawler.dungeons.importers.json_file import read_json
    from crawler.dungeons.importers.stocking import stock

    draft = read_json(text, source) if is_json else read_donjon_tsv(text, source)
    return stock(draft, seed, depth), draft.report


def _is_table(text: str) -> bool:
    return "=" not in text and bool(_TWO_CELLS.search(text))
