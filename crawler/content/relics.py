"""relics.toml: each relic as an item, its words and numbers, and how many a depth holds."""

from functools import cache
from pathlib import Path

import msgspec

from crawler.content.data_files import read_data
from crawler.model.content import Item
from crawler.model.record import Fixed
from crawler.model.setup import LAST_DEPTH


class Dealing(Fixed, frozen=True):
    hidden: tuple[int, ...]
    vault: tuple[bool, ...]
    prize: tuple[bool, ...]
    price: int
    weight: int
    words: dict[str, str]  # their keys are their ids in stored runs


class Relic(Fixed, frozen=True):
    subject: str
    name: str
    does: str
    news: tuple[str, ...]
    worth: int
    plural: str = ""
    charges: int = 0
    weight: int = 0
    numbers: dict[str, int] = {}
    depths: tuple[int, int] = (1, LAST_DEPTH)


@cache
def _file() -> tuple[Dealing, dict[str, Relic]]:
    subjects = read_data(Path(__file__).with_suffix(".toml"))
    dealing = msgspec.convert(subjects.pop("dealing"), Dealing)
    entries = {
        id: {"subject": subject, **it} for subject, table in subjects.items() for id, it in table.items()
    }
    return dealing, msgspec.convert(entries, dict[str, Relic])


def dealing() -> Dealing:
    return _file()[0]


def every() -> dict[str, Relic]:
    return _file()[1]


def number(relic: str, name: str) -> int:
    return _file()[1][relic].numbers[name]


def as_items() -> dict[str, Item]:
    return {
        id: Item(
            it.name,
            it.plural or f"{it.name}s",
            "relic",
            price=dealing().price,
            weight=it.weight or dealing().weight,
            depths=it.depths,
            charges=it.charges,
        )
        for id, it in every().items()
    }
