"""From inked rows to what a terminal is sent: colours, or none, and plain ASCII if that is asked for."""

import unicodedata
from bisect import bisect
from functools import cache, lru_cache
from itertools import groupby, product
from operator import itemgetter

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from crawler.ui.paint.rows import GLUE, Ink, Row
from crawler.ui.paint.themes import Colour, Theme

_CUBE = (0, 95, 135, 175, 215, 255)  # the levels of a 256-colour terminal
_BOLD = ("title", "key", "danger", "chosen")
_STOPS = str.maketrans("←↑↓→", ";;;;")
_ASCII = str.maketrans(
    "─━┄│╭╮╰╯▒▀▄█▮▯·∙…→←↑↓▸◂▲▼×−–—≤≥“”„‘’≈╫‡○●◆♥⇧±", "-=.|++++#'.#|o...><^v><^vx---<>\"\"\"''~H!oO*&^~"
)


class Styles(dict[Ink, Style]):
    """Rich styles by ink, made as they are first needed."""

    def __init__(
        self, theme: Theme, colour: bool = True, ascii: bool = False, true_colour: bool = True
    ) -> None:
        self.theme, self.colour, self.ascii, self.true_colour = theme, colour, ascii, true_colour

    def __missing__(self, ink: Ink) -> Style:
        style = self[ink] = self._coloured(ink) if self.colour else self._plain(ink)
        return style

    def _coloured(self, ink: Ink) -> Style:
        theme = self.theme
        if isinstance(ink, tuple):
            return self._style(*ink)
        role, _, ground = ink.partition(" on ")  # such as "key on band"
        colour = {"frame": theme.dim}.get(role) or getattr(theme, role)
        return self._style(colour, getattr(theme, ground or "paper"), role in _BOLD)

    def _style(self, colour: Colour, ground: Colour, bold: bool) -> Style:
        if not self.true_colour:
            colour, ground = nearest_of_256(colour), nearest_of_256(ground)
        return Style(color=colour, bgcolor=ground, bold=bold or None)

    def _plain(self, ink: Ink) -> Style:
        """For NO_COLOR: weight and reverse video carry what little the glyphs do not."""
        if isinstance(ink, tuple):
            return Style(
                bold=ink[2] or None,
                dim=ink[0] == self.theme.memory_mark or None,
                reverse=ink[1] == self.theme.text or None,
            )
        role, _, ground = ink.partition(" on ")
        return Style(
            bold=role in _BOLD or None, dim=role == "faint" or None, reverse=ground == "chosen" or None
        )

    def segments(self, row: Row) -> list[Segment]:
        """Neighbours in one ink are joined, so that the terminal is told each colour once."""
        joined = [("".join([text for text, _ in run]), ink) for ink, run in groupby(row, itemgetter(1))]
        if self.ascii:
            # On the map an arrow's stand-in would be taken for stairs or a trap.
            joined = [
                (to_ascii(text.translate(_STOPS) if isinstance(ink, tuple) else text), ink)
                for text, ink in joined
            ]
        return [Segment(text.replace(GLUE, " "), self[ink]) for text, ink in joined]


@lru_cache(maxsize=1024)
def to_ascii(text: str) -> str:
    """Column for column."""
    bare = (unicodedata.normalize("NFD", letter)[0] for letter in text.translate(_ASCII).replace(GLUE, " "))
    return "".join(letter if letter.isascii() else "?" * cell_len(letter) for letter in bare)


@cache
def nearest_of_256(colour: Colour) -> str:
    """Rich rounds each channel alone, which turns torchlight to blood. Here grey beats a wrong hue."""
    red, green, blue = Color.parse(colour).get_truecolor()
    near = [(above := min(max(bisect(_CUBE, part), 1), 5), above - 1) for part in (red, green, blue)]
    cube = {16 + 36 * r + 6 * g + b: (_CUBE[r], _CUBE[g], _CUBE[b]) for r, g, b in product(*near)}
    shades = cube | {232 + step: (8 + 10 * step,) * 3 for step in range(24)}

    def distance(number: int) -> float:
        r, g, b = (theirs - ours for theirs, ours in zip(shades[number], (red, green, blue), strict=True))
        return ((r + g + b) / 3) ** 2 * 3 + 3 * (r - g) ** 2 + (g - b) ** 2

    return f"color({min(shades, key=distance)})"
