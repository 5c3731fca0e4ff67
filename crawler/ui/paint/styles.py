"""From inked rows to what a terminal is sent: colours, or none, and plain ASCII if that is asked for."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from crawler.ui.paint.rows import GLUE, Ink, Row
from crawler.ui.paint.themes import Theme

_BOLD = ("title", "key", "danger", "chosen")
_STOPS = str.maketrans("←↑↓→", ";;;;")
_ASCII = str.maketrans(
    "─━┄│╭╮╰╯▒▀▄█▮▯·∙…→←↑↓▸◂▲▼×−–—≤≥“”„‘’≈╫‡○●◆♥⇧±", "-=.|++++#'.#|o...><^v><^vx---<>\"\"\"''~H!oO*&^~"
)


class Styles(dict[Ink, Style]):
    """Rich styles by ink, made as they are first needed."""

    def __init__(self, theme: Theme, colour: bool = True, ascii: bool = False) -> None:
        self.theme, self.colour, self.ascii = theme, colour, ascii

    def __missing__(self, ink: Ink) -> Style:
        style = self[ink] = self._coloured(ink) if self.colour else self._plain(ink)
        return style

    def _coloured(self, ink: Ink) -> Style:
        theme = self.theme
        if isinstance(ink, tuple):
            return Style(color=ink[0], bgcolor=ink[1], bold=ink[2] or None)
        role, _, ground = ink.partition(" on ")  # such as "key on band"
        colour = {"frame": theme.dim}.get(role) or getattr(theme, role)
        return Style(color=colour, bgcolor=getattr(theme, ground or "paper"), bold=role in _BOLD or None)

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
