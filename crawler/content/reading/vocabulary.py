"""The game's Czech names, as `make catalogue` takes them from the catalogue."""

import json
from functools import cache
from pathlib import Path

PATH = Path(__file__).with_suffix(".json")
NOUNS = "noun"  # the table that goes by English names, so that a map's own things find theirs


@cache
def tables() -> dict[str, dict[str, list[str]]]:
    """Each table's ids with their names. The first name is the one that a Czech screen shows."""
    found: dict[str, dict[str, list[str]]] = {}
    for table, key, *names in json.loads(PATH.read_bytes()):
        found.setdefault(table, {})[key] = names
    return found
