"""Items and spells that the game no longer has. A file that names one gets it as its own content."""

import re
from functools import cache

import msgspec
from msgspec.structs import replace

from crawler.content import loader
from crawler.model.content import Content
from crawler.model.depth_map import Dungeon
from crawler.model.party import Company
from crawler.model.setup import LAST_DEPTH

NO_DEPTH = (LAST_DEPTH + 1, LAST_DEPTH + 1)  # (0, 0) would make it common gear


@cache
def as_they_were() -> Content:
    return msgspec.convert(loader.read("former"), Content)


@cache
def _withheld() -> Content:
    """Not sold, found or taught."""
    were = as_they_were()
    return Content(
        items={
            name: replace(item, sold=False, depths=NO_DEPTH if any(item.depths) else item.depths)
            for name, item in were.items.items()
        },
        spells={name: replace(spell, taught=False) for name, spell in were.spells.items()},
    )


def readable(content: Content) -> Content:
    """To look a file's names up in. The content's own kinds come first, and win."""
    return content.extended(_withheld()).extended(content)


def needed_by(thing: Dungeon | Company, content: Content) -> Content:
    """What it names and the content lacks. In its JSON a key is a field's name, but for those of a pack."""
    values = re.findall(r'"([a-z-]+)"(?!:)', msgspec.json.encode(thing).decode())
    if isinstance(thing, Dungeon):
        return _named(set(values), content, _withheld())
    return _named({*values, *thing.pack}, content, _withheld()).extended(Content(items=thing.own_items))


def taught_in(lesson: str, content: Content) -> Content:
    """A lesson may tell its pupil to buy or learn one, so there it is on offer as it was."""
    return _named(set(re.findall(r"[a-z-]+", lesson.lower())), content, as_they_were())


def _named(words: set[str], content: Content, former: Content) -> Content:
    """With the spells of the potions and scrolls among them."""
    items = {name: it for name, it in former.items.items() if name in words and name not in content.items}
    words |= {item.spell for item in items.values()}
    spells = {name: it for name, it in former.spells.items() if name in words and name not in content.spells}
    return Content(items=items, spells=spells)
