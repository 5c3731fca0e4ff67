"""A draft while it is being stocked: what has been put in, and where there is still room."""

import re
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from crawler.dungeons.generator.recipes import ThemeName, themes
from crawler.dungeons.generator.site import Site as Workings
from crawler.dungeons.generator.themes import setting_of
from crawler.dungeons.importers.bestiary import Bestiary
from crawler.dungeons.importers.draft import Draft
from crawler.dungeons.importers.zones import Zones
from crawler.model.content import Content, Item
from crawler.model.depth_map import DOWN, ROCK, UP, Chest, Lair, Room, Trap
from crawler.model.dice import Stream
from crawler.model.features import Feature
from crawler.model.squares import ROW, Square, square


class Site:
    def __init__(self, draft: Draft, content: Content, dice: Stream, depth: int, theme: ThemeName) -> None:
        """`depth` is the generated one that would suit the party."""
        self.draft, self.content, self.dice, self.depth = draft, content, dice, depth
        self.theme = theme
        self.bestiary = Bestiary(content, depth)
        usual = {kind: it for kind, it in content.monsters.items() if any(it.depths)}
        self._without_factions = replace(content, monsters=usual)
        self._setting = setting_of(dice.seed, depth)
        self.floor: set[Square] = set()
        self.stairs: dict[Square, str] = {}
        for y, row in enumerate(draft.rows):
            for run in re.finditer(f"[^{ROCK}]+", row):
                self.floor.update(range(square(run.start(), y), square(run.end(), y)))
            self.stairs |= {square(found.start(), y): found[0] for found in re.finditer(f"[{UP}{DOWN}]", row)}
        self.zones = Zones(self.floor, draft.doors)
        self.taken = {*draft.doors, *self.stairs}
        self.taken.update(trap.place for trap in draft.traps if isinstance(trap.place, int))
        self.chests: dict[Square, Chest] = {}
        self.traps: dict[Square, Trap] = {}
        self.lairs: list[Lair] = []
        self.features: list[Feature] = []
        self.signs: dict[Square, str] = {}  # the file's own, of hidden treasure
        self.items: dict[str, Item] = {}  # the dungeon's own
        self.left_out: list[str] = []  # words for which there was no square
        self._inside: dict[tuple[object, ...], list[Square]] = {}

    def workings(self, theme: ThemeName) -> Workings:
        """An empty depth of the generator's, which shares our dice and our taken squares."""
        setting = self._setting._replace(theme_name=theme, theme=themes()[theme])
        return Workings(self._without_factions, self.dice, setting, set(), taken=self.taken)

    def inside(self, room: Room) -> list[Square]:
        if room.areas not in self._inside:
            rows = (
                range(start, start + width)
                for x, y, width, height in room.areas
                for start in range(square(x, y), square(x, y + height), ROW)
            )
            self._inside[room.areas] = list(filter(self.floor.__contains__, chain.from_iterable(rows)))
        return self._inside[room.areas]

    def take(self, squares: Sequence[Square]) -> Square | None:
        """One of these squares that is still free, by lot."""
        first = self.dice.die(len(squares)) if squares else 0
        for index in range(first - len(squares), first):
            if squares[index] not in self.taken:
                self.taken.add(squares[index])
                return squares[index]
        return None

    def take_for(self, words: str, place: Square | Room) -> Square | None:
        """A square for something that the file names. With none free, its words are kept as a note."""
        at = place if isinstance(place, int) else self.take(self.inside(place))
        if at is None:
            self.left_out.append(words)
        return at
