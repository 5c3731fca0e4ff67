"""Reads the TOML map format, which docs/maps.md describes."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from crawler.content import former, loader
from crawler.content.reading import file_types
from crawler.content.reading.document import Document
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.stat_lines import StatLine
from crawler.content.reading.table_options import read_options
from crawler.dungeons.bare_grid import BareGrid, is_bare_grid
from crawler.dungeons.depth_reader import DepthReader
from crawler.dungeons.grid import Grid
from crawler.dungeons.map_format import DepthEntry, MapFile
from crawler.dungeons.own_content import read_content, with_former
from crawler.model.content import Content
from crawler.model.depth_map import Dungeon
from crawler.model.errors import N_, BadInput

_MISSING = N_("“{key}” is missing.")


class ReadMap(NamedTuple):
    dungeon: Dungeon
    grids: list[Grid]  # by depth: each knows where in the text a square is drawn
    stat_lines: dict[str, StatLine]  # by monster


def parse_map(text: str, source: str = "map") -> Dungeon:
    return read_map(text, source).dungeon


def read_map(text: str, source: str) -> ReadMap:
    document = (BareGrid if is_bare_grid(text) else Document)(text, source)
    document.expect(file_types.MAP)
    with document.all_errors():
        file = document.read(MapFile)
        title = file.name or ""
        if not title.strip():
            document.complain(("name",), _MISSING, key="name")
        own, stat_lines = read_content(document, file.content)
        content = former.readable(loader.content().extended(own))
        depth_maps, grids = [], []
        for number, (trail, depth) in enumerate(_depths(document, file), 1):
            if depth.grid is None:
                document.complain((*trail, "grid"), _MISSING, key="grid")
            with document.part():
                grids.append(Grid(document, trail, depth.grid or ""))
                name = title if depth.name is None else depth.name
                depth_maps.append(DepthReader(grids[-1], content).read(depth, name, number))
        goal, options = _goal(document, file.goal, content), _options(document, file.options)
    dungeon = Dungeon(title, tuple(depth_maps), file.text, goal, own, options, file.note)
    return ReadMap(with_former(dungeon), grids, stat_lines)


def _depths(document: Document, file: MapFile) -> list[tuple[KeyPath, DepthEntry]]:
    if not file.depth:
        meant_depths = file.grid is None and not document.is_sound((), "depth")
        return [] if meant_depths else [((), replace(file, text="", note=""))]
    blank = DepthEntry()
    for key in DepthEntry.__struct_fields__:
        if key not in ("name", "text", "note") and getattr(file, key) != getattr(blank, key):
            message = N_("This map has [[depth]] tables, so “{key}” belongs in one of them, as depth.{key}.")
            document.complain((key,), message, key=key)
    return [(("depth", index), depth) for index, depth in enumerate(file.depth)]


def _goal(document: Document, written: str, content: Content) -> str:
    goal = written and document.kind(("goal",), written, content.items)
    if goal and content.items[goal].kind != "goal":
        document.complain(
            ("goal",), N_("The goal must be an item of kind “goal”, or it could be sold or used up.")
        )
    return goal


def _options(document: Document, written: dict[str, Any]) -> dict[str, bool | int | str]:
    options: dict[str, bool | int | str] = {}
    for key, value in written.items():
        if not isinstance(value, bool | int | str) or (isinstance(value, int) and value.bit_length() > 32):
            value = "…"  # nothing that an option takes, and not worth quoting
        try:
            options |= read_options({key: value})
        except BadInput as problem:
            document.report(document.error_at(document.offset(("options", key)), problem))
    return options
