"""The shipped parties, each with a line on how it plays."""

from functools import cache
from typing import NamedTuple

from crawler.content import loader

READY = "default"
COMPANIES = (READY, "iron-vow", "burglars", "college", "old-hands", "rabble")  # files in content/parties/


class Description(NamedTuple):
    title: str
    text: str
    callings: tuple[str, ...]


@cache
def description(name: str) -> Description:
    """Without rolling anyone, so that a menu can list them all."""
    file = loader.read(f"parties/{name}")
    return Description(file["title"], file["text"], tuple(hero["class"] for hero in file["hero"]))
