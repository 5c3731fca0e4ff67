"""Reads the game's own data."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from crawler.abilities import abilities_of
from crawler.model.lore import Lore

FOLDER = Path(__file__).parent


def read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def lore() -> Lore:
    lore = msgspec.convert({table: read(table) for table in Lore.__struct_fields__}, Lore)
    for id, monster in lore.monsters.items():
        try:
            abilities_of(monster)
        except ValueError as error:
            raise ValueError(f"monsters.toml, [{id}]: {error}") from None
    return lore
