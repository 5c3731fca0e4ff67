"""Where a drawn row's segments stand, and their colours."""

from collections.abc import Iterator

from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from crawler.ui.paint.themes import DARK


def placed(row: list[Segment]) -> Iterator[tuple[int, Segment]]:
    x = 0
    for segment in Segment.simplify(row):
        yield x, segment
        x += segment.cell_length


def colours(style: Style | None) -> tuple[str, str]:
    """Ink and paper."""
    style = style or Style()
    ink = (style.color or Color.parse(DARK.text)).get_truecolor().hex
    paper = (style.bgcolor or Color.parse(DARK.paper)).get_truecolor().hex
    return (paper, ink) if style.reverse else (ink, paper)
