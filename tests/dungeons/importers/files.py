"""Small files in the three formats, made for these tests."""

import json

from crawler.dungeons.importers import import_map

EAST, WEST, SOUTH = {"x": 1, "y": 0}, {"x": -1, "y": 0}, {"x": 0, "y": 1}


def imported(file, seed="test", depth=1):
    """The dungeon, its one plan, and the report as English text."""
    dungeon, report = import_map(
        file if isinstance(file, str) else json.dumps(file), "cellar.txt", seed, depth
    )
    return dungeon, dungeon.depths[0], "\n".join(map(str, report))


def watabou(door=1, note="A cracked bell.", **changes):
    """An entrance, two rooms with a door of the given type between them, and an exit.

    ###########
    ##...#...##
    #<...+...>#
    ##...#...##
    ###########
    """
    cells = [{"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 4, 8)]
    rooms = [{"x": 1, "y": -1, "w": 3, "h": 3}, {"x": 5, "y": -1, "w": 3, "h": 3, "ending": True}]
    return {
        "version": "1.2.5",
        "title": "Bell Cellar",
        "story": "The cellar is older than the inn.",
        "rects": rooms + cells,
        "doors": [{"x": x, "y": 0, "dir": EAST, "type": kind} for x, kind in ((0, 3), (4, door), (8, 8))],
        "notes": [{"text": note, "ref": "1", "pos": {"x": 2.5, "y": -0.5}}],
        "columns": [],
        "water": [],
    } | changes


def tsv(*rows):
    """Cells are parted by spaces here, and a dash is rock."""
    return "\n".join("\t".join(cell.strip("-") for cell in row.split()) for row in rows)


TSV = tsv(
    "- -   -  - -   - -   - -",
    "- F   F  F DL  F F   F -",
    "- F   F  F -   - DPT - -",
    "- DSB -  - -   F F   F -",
    "- F   -  - -   F F   F -",
    "- F   -  - -   - SD  - -",
    "- F   -  - -   - SDD - -",
    "- -   -  - -   - -   - -",
)

_BITS = {"#": 0, "w": 0x10, ".": 4, "1": 0x42, "2": 0x82, "+": 0x20004, "<": 0x800004, ">": 0x400004}
_CELLS = (
    "#############",
    "###wwwwwwww##",
    "#<.+111+222w#",
    "#.#w111w222w#",
    "#>#w111w222w#",
    "#############",
)


def donjon(desc="Unlocked Oak Door", door=None, detail=None, bleed=0, **changes):
    """A corridor with both stairs, and two rooms. `desc` and `door` describe the door between them."""
    between = {"row": 2, "col": 7, "type": "door", "desc": desc} | (door or {})
    first = {"id": 1, "north": 2, "south": 4, "west": 4, "east": 6, "doors": {"east": [between]}}
    second = {"id": 2, "north": 2, "south": 4, "west": 8, "east": 10, "doors": {"west": [between]}}
    rows = ["#" * 13] * bleed + list(_CELLS) + ["#" * 13] * bleed
    return {
        "cell_bit": {"room": 2, "corridor": 4},
        "cells": [[_BITS[mark] for mark in "#" * bleed + row + "#" * bleed] for row in rows],
        "rooms": [None, first, second | {"contents": {"detail": detail or {}}}],
        "settings": {"name": "Salt Stores"} | ({"bleed": bleed} if bleed else {}),
        "details": {"history": "Carters dug it."},
    } | changes
