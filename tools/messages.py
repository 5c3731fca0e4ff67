"""Finds every English message in the game, and the area of the catalogue that it belongs to."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from crawler.cli import translating
from crawler.cli.main import SUBCOMMANDS, main, subcommand
from crawler.content import former, loader, texts
from crawler.content.places import EXAMPLES
from crawler.dungeons.importers.ends import RELIC_NAME
from crawler.dungeons.loading import load_map, shipped_maps
from crawler.parties import companies
from crawler.runs.playback import Playback
from crawler.text import descriptions, labels, nouns, relics, rulebook
from tools import library_messages

PACKAGE = loader.FOLDER.parent
# A message that two areas use belongs to the earlier.
AREAS = ("content", "rulebook", "problems", "narration", "screens", "help")

_PROBLEMS = ("Refused", "BadInput", "Problem")
_AREA_OF_CODE = {
    "text/declension.py": "content",
    "text/": "narration",
    "abilities/": "narration",
    "runs/chronicle.py": "narration",
    "runs/story.py": "narration",
    "runs/titles.py": "narration",
    "ui/": "screens",
    "cli/": "screens",
    "bot/": "screens",
    "lessons/": "screens",
    "": "problems",
}
_PROSE_FIELDS = ("name", "text", "note", "clue", "sound", "say")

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
    everything = (*_in_code(), *_in_data(), *_in_help(), *_in_libraries())
    for found in sorted(everything, key=lambda found: AREAS.index(found.area)):
        if found.english:
            first.setdefault(found.key, found)
    return list(first.values())


def _in_code() -> Iterator[Found]:
    for path in sorted(PACKAGE.rglob("*.py")):
        yield from in_python(path.read_text(encoding="utf-8"), path.relative_to(PACKAGE).as_posix())


def in_python(code: str, source: str) -> Iterator[Found]:
    """From the syntax tree, since Babel's own extractor misses calls inside f-strings."""
    area = next(area for start, area in _AREA_OF_CODE.items() if source.startswith(start))
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        literals = [getattr(argument, "value", None) for argument in call.args]
        match getattr(call.func, "id", ""), *literals:
            case mark, str(english), *_ if mark in _PROBLEMS:
                yield Found("problems", source, None, english)
            case "_" | "N_", str(english):
                yield Found(area, source, None, english)
            case "ngettext", str(english), str(plural), _:
                yield Found(area, source, None, english, plural)
            case "pgettext", str(context), str(english):
                yield Found(area, source, context, english)


def _in_data() -> Iterator[Found]:
    lores = {"content": former.readable(loader.content())}
    data = {"content": msgspec.to_builtins(lores["content"])}
    for name, path in sorted(shipped_maps().items()):
        source, dungeon = f"maps/{path.name}", load_map(name, seed="").dungeon
        lores[source], data[source] = dungeon.content, msgspec.to_builtins(dungeon)
    for source, content in lores.items():
        yield from (Found("content", source, *message) for message in nouns.messages(content))
    for source, tables in data.items():
        yield from (Found("content", source, "content", text) for text in _prose(tables))
    for company in map(companies.description, companies.COMPANIES):
        yield from (
            Found("content", "content/parties", "content", it) for it in (company.title, company.text)
        )
    for text_id, text in texts.by_id().items():
        yield Found("content", f"content/{text_id.partition('.')[0]}.toml", "content", text)
    for path in sorted(EXAMPLES.glob("*.jsonl")):
        example = Playback.open(path)
        words = [example.world.known.title, *(note for notes in example.notes.values() for note in notes)]
        yield from (Found("content", "saves/examples", "content", text) for text in words)
    yield from (
        Found("content", "dungeons/importers", context, RELIC_NAME) for context in ("noun", "content")
    )
    yield from (
        Found("content", "content/imports.toml", "content", text) for text in _prose(loader.read("imports"))
    )
    yield from (Found("narration", "text/labels.toml", *message) for message in labels.messages())
    yield from (Found("narration", "abilities", *message) for message in descriptions.ability_messages())
    yield from (Found("content", "content/relics.toml", *message) for message in relics.messages())
    yield from (Found("rulebook", "content", *message) for message in rulebook.messages())


def _in_help() -> list[Found]:
    """Whatever the command line asks for as it translates its commands."""
    asked = []

    def note(context: str, english: str) -> str:
        asked.append(Found("help", "cli", context, english))
        return english

    for command in (main, *map(subcommand, SUBCOMMANDS)):
        translating.translated(command, note)
    return asked


def _in_libraries() -> Iterator[Found]:
    for english, *plural in library_messages.CLICK:
        yield Found("help", "click", translating.CLICK, english, *plural)
    for source, reasons in library_messages.REASONS.items():
        yield from (Found("problems", source, nouns.REASON, reason) for reason in reasons)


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
