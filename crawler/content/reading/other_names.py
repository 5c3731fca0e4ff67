"""Our ids by the names that other games have for the same things, from other-names.toml."""

import re
from functools import cache
from typing import Any

from crawler.content import loader
from crawler.content.reading.spelling import close_to, plain_marks, unaccented


def squeezed(name: str) -> str:
    """The one spelling of "Chain mail armor" and "chainmail armour"."""
    return re.sub(r"[\W_]", "", unaccented(plain_marks(name))).replace("armor", "armour")


@cache
def written() -> dict[str, Any]:
    return loader.read("other-names")


@cache
def table(name: str) -> dict[str, str]:
    """Each id by its squeezed names, its own among them."""
    return {squeezed(other): id for id, others in written()[name].items() for other in (id, *others)}


def find(name: str, word: str) -> str | None:
    return table(name).get(squeezed(word))


def guess(name: str, word: str) -> str | None:
    """The name that a word seems to be a slip for."""
    return next(iter(close_to(word, [it for others in written()[name].values() for it in others])), None)


def spells_for(word: str) -> list[str]:
    spelt = squeezed(word)
    return next((it["ours"] for it in written()["spell"] if spelt in map(squeezed, it["names"])), [])
