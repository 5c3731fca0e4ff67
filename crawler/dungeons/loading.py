"""Opens a map by name or path, whichever format it is in."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from crawler.content import places
from crawler.content.reading import file_types, files
from crawler.content.reading.stat_lines import StatLine
from crawler.content.seeds import normal_seed
from crawler.dungeons.bare_grid import is_bare_grid
from crawler.dungeons.grid import Grid
from crawler.dungeons.map_file import read_map
from crawler.model.depth_map import Dungeon
from crawler.model.errors import Problem


class Loaded(NamedTuple):
    dungeon: Dungeon
    report: list[Problem]  # what an import mapped and did not
    grids: Sequence[Grid] = ()  # of a TOML map, by depth: they give a square's line and column
    stat_lines: Mapping[str, StatLine] = {}  # of the monsters that it gives that way


def shipped_maps() -> dict[str, Path]:
    return files.shipped_in(places.MAPS)


def load_map(name_or_path: str, seed: str, depth: int = 1) -> Loaded:
    """The seed stocks an imported map, to be as hard as that generated depth. Neither changes a TOML map."""
    shipped = shipped_maps()
    path = files.find(name_or_path, shipped)
    text = files.read_file(path, shipped, file_types.MAP)
    if path not in shipped.values():
        from crawler.dungeons.importers import import_map  # a shipped map starts sooner without it

        if imported := import_map(text, str(path), normal_seed(seed), depth):
            return Loaded(*imported)
        if not is_bare_grid(text):
            file_types.check_toml(path, text, file_types.GRID_AND_MORE if "##" in text else file_types.MAP)
    dungeon, grids, stat_lines = read_map(text, str(path))
    return Loaded(dungeon, [], grids, stat_lines)
