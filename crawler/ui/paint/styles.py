"""From inked rows to what a terminal is sent: colours, or none, and plain ASCII if that is asked for."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from crawler.ui.paint.few_colours import nearest_of_16, nearest_of_256
from crawler.ui.paint.rows import GLUE, Ink, Row
from crawler.ui.paint.themes import Colour, Theme

_BOLD = ("title", "key", "danger", "chosen", "paper")
_STOPS = str.maketrans("←↑↓→", ";;;;")
_ASCII = str.maketrans(
    "─━┄│╭╮╰╯▒▀▄█▮▯·∙…→←↑↓▸◂▲▼×−–—≤≥“”„‘’≈╫‡○●◆♥⇧±", "-=.|++++#'.#|o...><^v><^vx---<>\"\"\"''~H!oO*&^~"
)


class Styles(dict[Ink, Style]):
    """Rich styles by ink, made as they are first needed."""

    def __init__(self, theme: Theme, colour: bool = True, ascii: bool = False) -> None:
        self.theme, self.colour, self.ascii = theme, colour, ascii
        self._segment = lru_cache(4096)(self._styled)

    def __missing__(self, ink: Ink) -> Style:
        style = self[ink] = self._coloured(ink) if self.colour else self._plain(ink)
        return style

    def _coloured(self, ink: Ink) -> Style:
        theme = self.theme
        if isinstance(ink, tuple):
            return self._style(*ink)
        role, _, background = ink.partition(" on ")  # such as "key on band"
        colour = {"frame": theme.dim}.get(role) or getattr(theme, role)
        return self._style(colour, getattr(theme, background or "paper"), role in _BOLD)

    def _style(self, colour: Colour, background: Colour, bold: bool) -> Style:
        if self.theme.colours == 256:
            colour, background = nearest_of_256(colour), nearest_of_256(background)
        elif self.theme.colours == 16:
            background = nearest_of_16(background)
            # Two shades of one hue become the same colour, which would hide the sign.
            inks = map(nearest_of_16, (colour, self.theme.text, self.theme.paper))
            faint = (background, "bright_red") if background == "red" else (background,)
            colour = next(ink for ink in inks if ink not in faint)
        return Style(color=colour, bgcolor=background, bold=bold or None)

    def _plain(self, ink: Ink) -> Style:
        """For NO_COLOR: weight and reverse video carry what little the glyphs do not."""
        if isinstance(ink, tuple):
            return Style(
                bold=ink[2] or None,
                dim=ink[0] == self.theme.memory_mark or None,
                reverse=ink[1] in (self.theme.text, self.theme.danger) or None,
            )
        role, _, background = ink.partition(" on ")
        reverse = background == "chosen" or role == "paper"
        return Style(bold=role in _BOLD or None, dim=role == "faint" or None, reverse=reverse or None)

    def segments(self, row: Row) -> list[Segment]:
        """Neighbours in one ink are joined, so that the terminal is told each colour once."""
        segments, run, inked = [], "", row[0][1] if row else ""
        for text, ink in row:
            if ink == inked:
                run += text
            else:
                segments.append(self._segment(run, inked))
                run, inked = text, ink
        return [*segments, self._segment(run, inked)] if row else []

    def _styled(self, text: str, ink: Ink) -> Segment:
        if self.ascii:
            # On the map an arrow's stand-in would be taken for stairs or a trap.
            text = to_ascii(text.translate(_STOPS) if isinstance(ink, tuple) else text)
        return Segment(text.replace(GLUE, " "), self[ink])


@lru_cache(maxsize=1024)
def to_ascii(text: str) -> str:
    """Column for column."""
    bare = (unicodedata.normalize("NFD", letter)[0] for letter in text.translate(_ASCII).replace(GLUE, " "))
    return "".join(letter if letter.isascii() else "?" * cell_len(letter) for letter in bare)
