"""Text measured as a terminal shows it: a wide letter takes two columns, and a combining mark none."""

from collections.abc import Iterator

from rich.cells import cell_len, chop_cells


def padded(text: str, width: int, right: bool = False) -> str:
    """At least so wide; with `right`, the text is at the right."""
    gap = " " * (width - cell_len(text))
    return gap + text if right else text + gap


def breaks(text: str, first: int, rest: int) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends, at a space if there is one. The first has a width of its own."""
    start, room = 0, first
    while (left := text[start:]).strip(" "):
        room = max(room, 2)  # a wide letter must fit
        end = start + len(left[:room] if left[: room + 1].isascii() else chop_cells(left, room)[0])
        if end < len(text) and (space := text.rfind(" ", start + 1, end + 1)) > 0:
            end = space
        yield start, end
        start, room = len(text) - len(text[end:].lstrip(" ")), rest


def wrapped(text: str, width: int, first: str = "", rest: str = "") -> list[str]:
    """`first` and `rest` go before the first line and before the others."""
    if len(first) + len(text) <= width and (line := first + text).isascii() and text.strip(" "):
        return [line.rstrip(" ")]
    lines = breaks(text, width - cell_len(first), width - cell_len(rest))
    return [(rest if start else first) + text[start:end].rstrip(" ") for start, end in lines]
