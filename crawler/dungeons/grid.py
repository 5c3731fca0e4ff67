"""The drawing of one depth."""

import re

from crawler.content.reading.document import Document
from crawler.content.reading.positions import KeyPath
from crawler.dungeons.map_format import GLYPHS, Position
from crawler.model.depth_map import FLOOR, PILLAR, ROCK, UP, WALKABLE
from crawler.model.errors import N_, BadInput, Problem
from crawler.model.squares import MAX_SIDE, Square, square, xy

MARKS = ROCK + WALKABLE + PILLAR + "".join(GLYPHS)
_STRANGE = re.compile(f"[^ {re.escape(MARKS + MARKS.lower())}]")
_BARE = str.maketrans(dict.fromkeys(GLYPHS, FLOOR))


class Grid:
    """Row 0 is the first line with anything on it. A space is rock, and so is whatever a short row lacks."""

    def __init__(self, document: Document, depth: KeyPath, drawing: str) -> None:
        self.document, self.depth, self._drawing = document, depth, drawing
        self._top = drawing.count("\n", 0, len(drawing) - len(drawing.lstrip()))
        lines = [line.rstrip() for line in drawing.rstrip().split("\n")[self._top :]] or [""]
        width = max(map(len, lines))
        if max(width, len(lines)) > MAX_SIDE:
            message = N_("The grid is {width} × {height} squares; it may be {limit} × {limit} at most.")
            raise document.error((*depth, "grid"), message, width=width, height=len(lines), limit=MAX_SIDE)
        self.is_sound = bool(width)  # or no square is known to be where its maker meant it
        for y, line in enumerate(lines if width else ()):
            self._check(y, line)
        lines = [_STRANGE.sub(FLOOR, line) for line in lines]
        self.glyphs = [line.upper().replace(" ", ROCK).ljust(width or 1, ROCK) for line in lines]
        self.rows = tuple(line.translate(_BARE) for line in self.glyphs)

    def _check(self, y: int, line: str) -> None:
        if not line:
            problem = Problem(N_("A blank line splits the grid. Remove it, or write # for rock."))
            self.document.report(self.error(square(0, y), problem))
        if not line or "\t" in line:
            self.is_sound = False
        for strange in dict.fromkeys(_STRANGE.findall(line)):
            if strange == "\t":
                problem = Problem(N_("A tab has no fixed width. Use spaces or # in a grid."))
            else:
                shown = strange if strange.isprintable() else f"U+{ord(strange):04X}"
                message = N_("“{glyph}” means nothing in a grid. Try: {known}")
                problem = Problem(message, glyph=shown, known=" ".join(MARKS))
            self.document.report(self.error(square(line.index(strange), y), problem))

    def find(self, glyphs: str) -> dict[Square, str]:
        pattern = re.compile(f"[{re.escape(glyphs)}]")
        return {
            square(found.start(), y): found[0]
            for y, line in enumerate(self.glyphs)
            for found in pattern.finditer(line)
        }

    def square_at(self, trail: KeyPath, point: Position) -> Square:
        """The first square stands in for one that is wrong."""
        x, y = point
        if not self.is_sound:
            self.document.faults.doubt(trail)
        elif 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]):
            return square(x, y)
        message = N_("{x}, {y} is outside the grid, which runs from 0, 0 to {right}, {bottom}.")
        self.document.complain(
            trail, message, x=x, y=y, right=len(self.rows[0]) - 1, bottom=len(self.rows) - 1
        )
        return square(0, 0)

    def floor_at(self, trail: KeyPath, point: Position) -> Square:
        x, y = xy(at := self.square_at(trail, point))
        if self.rows[y][x] not in WALKABLE:
            message = N_("{x}, {y} is not floor. Count x across and y down, both from 0.")
            self.document.complain(trail, message, x=x, y=y)
        return at

    def entrance(self, given: Position | None) -> Square:
        ways_in = list(self.find(UP))
        if not ways_in:
            self.document.complain((*self.depth, "grid"), N_("The grid has no entrance. Mark one with <."))
        if given:
            return self.floor_at((*self.depth, "entrance"), given)
        if len(ways_in) > 1 and self.document.is_sound(self.depth, "entrance"):
            message = N_(
                "This is a second <. Remove it, or say where the party starts with entrance = [x, y]."
            )
            self.document.report(self.error(ways_in[1], Problem(message)))
        return next(iter(ways_in), square(0, 0))

    def error(self, at: Square, problem: Problem) -> BadInput:
        """The problem with the line and column of a square's glyph."""
        x, y = xy(at)
        opening = self.document.offset((*self.depth, "grid"))
        start = self.document.text.find(self._drawing, opening, opening + len(self._drawing) + len("'''\n"))
        if start < 0:  # written with escapes, so that squares have no column of their own
            return self.document.error_at(opening, problem)
        before = self._drawing.split("\n")[: self._top + y]
        return self.document.error_at(start + sum(len(line) + 1 for line in before) + x, problem)
