"""Reads the game's own data."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from crawler.abilities import abilities_of
from crawler.content import relics
from crawler.content.data_files import read_data
from crawler.model.content import Content

FOLDER = Path(__file__).parent


def read(name: str) -> dict[str, Any]:
    return read_data(FOLDER / f"{name}.toml")


@cache
def content() -> Content:
    tables = {table: read(table) for table in Content.__struct_fields__}
    tables["spells"] |= read("blessings")
    content = msgspec.convert(tables, Content)
    content = content.extended(Content(items=relics.as_items()))
    for id, monster in content.monsters.items():
        try:
            abilities_of(monster)
        except ValueError as error:
            raise ValueError(f"monsters.toml, [{id}]: {error}") from None
    return content
