"""Reads the game's own data."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from crawler.model.lore import Lore

FOLDER = Path(__file__).parent


def read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def lore() -> Lore:
    return msgspec.convert({table: read(table) for table in Lore.__struct_fields__}, Lore)
