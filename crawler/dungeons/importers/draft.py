"""What another tool's file says, on our grid but still in its own words."""

import re
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from crawler.dungeons.feature_format import UnplacedFeature
from crawler.dungeons.importers.wording import clean
from crawler.dungeons.map_format import MAX_ROOM_AREA
from crawler.model.depth_map import FLOOR, ROCK, Door, Room
from crawler.model.errors import N_, BadInput, Problem
from crawler.model.squares import MAX_SIDE, ROW, Square, beside

_DONJON_SUFFIX = re.compile(r"(?<=\S) \d\d \(tsv\)$")


class Mention(NamedTuple):
    """A trap, some monsters or a person, and the square or room that the file gives."""

    place: Square | Room
    words: str


class Hoard(NamedTuple):
    room: Room
    words: str
    loot: str  # the part of the words that lists what is in it
    locked: bool = False
    hidden: bool = False
    loose: bool = False
    trap: str = ""
    has_key: bool = False
    text: str = ""  # read out when it is taken
    holder: str = ""  # what is seen of it before that


class Fitting(NamedTuple):
    """A feature, and the sentence that it was made from."""

    place: Square | Room
    words: str
    entry: UnplacedFeature


@dataclass
class Draft:
    source: str
    rows: list[str]
    name: str = ""
    story: str = ""
    secret_story: str = ""  # all of it, if some is for the referee alone
    note: str = ""
    legend: str = ""  # the name of the story's treasure
    master: str = ""  # the story's monster, if it is one
    horde: str = ""  # or in the plural, if there are many
    natural: bool = False  # its rooms are caves
    has_scenery: bool = False  # its format can draw water
    round_rooms: set[object] = field(default_factory=set)  # by their areas
    entrances: list[Square] = field(default_factory=list)  # the likeliest first
    ending: Room | None = None
    rooms: list[Room] = field(default_factory=list)
    doors: dict[Square, Door] = field(default_factory=dict)
    sights: dict[Square, str] = field(default_factory=dict)  # things to see in corridors
    traps: list[Mention] = field(default_factory=list)
    monsters: list[Mention] = field(default_factory=list)
    people: list[Mention] = field(default_factory=list)
    hoards: list[Hoard] = field(default_factory=list)
    fittings: list[Fitting] = field(default_factory=list)
    wandering: list[str] = field(default_factory=list)
    report: list[Problem] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.name or clean(_DONJON_SUFFIX.sub("", PurePath(self.source).stem))

    def mark_at(self, at: Square) -> str:
        y, x = divmod(at, ROW)
        return self.rows[y][x] if 0 <= y < len(self.rows) and x < len(self.rows[y]) else ROCK

    def is_floor(self, at: Square) -> bool:
        return self.mark_at(at) != ROCK

    def is_bare(self, at: Square) -> bool:
        return self.mark_at(at) == FLOOR and at not in self.doors

    def side_of(self, door: Square, ahead: int = 0) -> Square | None:
        """A floor square beside a door: the one a step ahead, if there is one."""
        return next((at for at in (door + ahead, *beside(door)) if at != door and self.is_floor(at)), None)

    def draw(self, at: Square, mark: str) -> None:
        y, x = divmod(at, ROW)
        self.rows[y] = self.rows[y][:x] + mark + self.rows[y][x + 1 :]

    def tell(self, message: str, count: int, **details: object) -> None:
        """Add a line to the report, unless there is nothing to count."""
        if count:
            self.report.append(Problem(message, count=count, **details))

    def tell_names(self, message: str, names: list[str]) -> None:
        unique = sorted(set(map(clean, names)))
        shown = [name[:40] for name in unique[:8]] + ["…"] * (len(unique) > 8)
        self.tell(message, len(unique), names=", ".join(shown))

    def tell_strays(self, count: int) -> None:
        self.tell(N_("Not mapped: things that the file puts in solid rock ({count})."), count)


def check_size(source: str, width: int, height: int, room_area: int = 0) -> None:
    if max(width, height) > MAX_SIDE:
        raise BadInput(
            "{source} is {width} × {height} squares; a map may be {limit} × {limit} at most.",
            source=source,
            width=width,
            height=height,
            limit=MAX_SIDE,
        )
    if room_area > MAX_ROOM_AREA:
        raise BadInput(
            "The rooms of {source} overlap, and cover more than {limit} squares in all.",
            source=source,
            limit=MAX_ROOM_AREA,
        )
