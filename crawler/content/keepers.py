"""The Lamp's keepers, and which of them a seed has."""

from functools import cache

import msgspec

from crawler.content import loader
from crawler.model.content import Content
from crawler.model.depth_map import Group
from crawler.model.dice import Stream
from crawler.model.knowledge import Fact
from crawler.model.record import Fixed


class Keeper(Fixed, frozen=True):
    attendants: Group
    facts: dict[Fact, str]


class Keepers(Fixed, frozen=True):
    plain: tuple[tuple[Group, ...], ...]
    named: dict[str, Keeper]  # by the monster's id


@cache
def keepers() -> Keepers:
    return msgspec.convert(loader.read("keepers"), Keepers)


def keeper_of(content: Content, seed: str) -> str:
    """Empty for a run whose content is older than the keepers."""
    kinds = [kind for kind in keepers().named if kind in content.monsters]
    return Stream(seed, "keeper").pick(kinds) if kinds else ""
