"""Finds every English message in the game, and the area of the catalogue that it belongs to."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from babel.messages.extract import extract_from_file

from crawler.content import loader
from crawler.dungeons.loading import load_map, shipped_maps
from crawler.text import labels, nouns, rulebook

PACKAGE = loader.FOLDER.parent
# A message that two areas use belongs to the earlier.
AREAS = ("content", "rulebook", "problems", "narration", "screens")

_PROBLEMS = dict.fromkeys(("Refused", "BadInput", "Problem"))
_OTHER_MARKS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_AREA_OF_CODE = {
    "text/declension.py": "content",
    "text/": "narration",
    "runs/chronicle.py": "narration",
    "ui/": "screens",
    "cli/": "screens",
    "bot/": "screens",
    "lessons/": "screens",
    "": "problems",
}
_GENERATOR_FILES = ("themes", "rooms", "hints")
_PROSE_FIELDS = ("name", "text", "note", "clue", "sound")

Key = tuple[str | None, str]  # a context and the English


class Found(NamedTuple):
    area: str
    source: str
    context: str | None
    english: str
    plural: str | None = None

    @property
    def key(self) -> Key:
        return self.context, self.english


def find() -> list[Found]:
    """Each message once, in the order of its source."""
    first: dict[Key, Found] = {}
    for found in sorted((*_in_code(), *_in_data()), key=lambda found: AREAS.index(found.area)):
        if found.english:
            first.setdefault(found.key, found)
    return list(first.values())


def _in_code() -> Iterator[Found]:
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.relative_to(PACKAGE).as_posix()
        area = next(area for start, area in _AREA_OF_CODE.items() if source.startswith(start))
        yield from _marked(path, _PROBLEMS, "problems", source)
        yield from _marked(path, _OTHER_MARKS, area, source)


def _marked(path: Path, marks: dict, area: str, source: str) -> Iterator[Found]:
    for _line, message, _comments, context in extract_from_file("python", path, marks):
        yield Found(area, source, context, *([message] if isinstance(message, str) else message))


def _in_data() -> Iterator[Found]:
    lores = {"content": loader.lore()}
    data = {"content": msgspec.to_builtins(loader.lore())}
    data |= {f"content/{name}.toml": loader.read(name) for name in _GENERATOR_FILES}
    for name, path in sorted(shipped_maps().items()):
        source, dungeon = f"maps/{path.name}", load_map(name, seed="").dungeon
        lores[source], data[source] = dungeon.lore, msgspec.to_builtins(dungeon)
    for source, lore in lores.items():
        yield from (Found("content", source, *message) for message in nouns.messages(lore))
    for source, tables in data.items():
        yield from (Found("content", source, "content", text) for text in _prose(tables))
    # The goal that importers/ends.py gives a map with no way down.
    yield from (
        Found("content", "dungeons/importers", context, "lost relic") for context in ("noun", "content")
    )
    yield from (Found("narration", "text/labels.toml", *message) for message in labels.messages())
    yield from (Found("rulebook", "content", *message) for message in rulebook.messages())


def _prose(value: object, field: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, part in value.items():
            if (field, name) != ("people", "name"):  # a person's name is declined, not translated
                yield from _prose(part, name)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _prose(part, field)
    elif isinstance(value, str) and field in _PROSE_FIELDS:
        yield value
