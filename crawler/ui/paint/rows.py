"""A screen is rows, and a row is spans of text, each in one ink. No markup is ever parsed."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size

from crawler.text.columns import breaks

# A theme's role such as "danger"; or a square's own foreground, background and boldness.
Ink = str | tuple[str, str, bool]
Span = tuple[str, Ink]
Row = list[Span]

GLUE = "\u00a0"  # a space at which a row is not broken


class Button(str):
    """A span's text that presses a key when it is clicked."""

    key: str

    def __new__(cls, text: str, key: str = "") -> "Button":
        button = super().__new__(cls, text)
        button.key = key
        return button


def key_at(row: Row, x: int) -> str:
    """What a click on this column presses, if anything."""
    for text, _ in row:
        x -= cell_len(text)
        if x < 0:
            return text.key if isinstance(text, Button) else ""
    return ""


def without_buttons(row: Row) -> Row:
    return [(" " * cell_len(text), "text") if type(text) is Button else (text, ink) for text, ink in row]


class _Widths(dict[str, int]):
    """A key measures much the same texts as the last one did."""

    def __missing__(self, text: str) -> int:
        if len(self) > 4096:
            self.clear()
        width = self[text] = cell_len(text)
        return width


_WIDTHS = _Widths()


def width_of(row: Iterable[Span]) -> int:
    width = 0
    for text, _ in row:
        width += _WIDTHS[text]
    return width


def text_of(row: Iterable[Span]) -> str:
    return "".join(text for text, _ in row)


def blank(width: int, ink: Ink = "text") -> Row:
    return [(" " * width, ink)]


def fit(row: Row, width: int, ink: Ink = "text") -> Row:
    """Padded to a width, or cut with an ellipsis."""
    spare = width - width_of(row)
    if spare >= 0:
        return [*row, (" " * spare, ink)] if spare else row
    return [*cut(row, 0, width - 1), ("…", "dim")] if width > 0 else []


def cut(row: Row, start: int, end: int) -> Row:
    """The columns from `start` up to `end`."""
    kept, x = [], 0
    for text, ink in row:
        size = _WIDTHS[text]
        if x >= start and x + size <= end:
            kept.append((text, ink))
        elif x < end and x + size > start:
            kept.append((_columns(text, max(start - x, 0), end - x), ink))
        x += size
    return kept


def _columns(text: str, start: int, end: int) -> str:
    """Half of a wide letter becomes a space."""
    if text.isascii():
        return text[start:end]
    text = set_cell_size(text, min(end, cell_len(text)))
    if text.startswith(before := set_cell_size(text, start)):
        return text[len(before) :]
    return " " + text[len(set_cell_size(text, start + 1)) :]


def ends(left: Row, right: Row, width: int, ink: Ink = "text") -> Row:
    """One row with some spans at each end. The left gives way if they meet."""
    room = width - width_of(right)
    return [*fit(left, room - 1, ink), (" ", ink), *right] if right and room > 1 else fit(left, width, ink)


def centred(row: Row, width: int) -> Row:
    return fit([*blank(max(width - width_of(row), 0) // 2), *row], width)


def wrap(row: Row, width: int, indent: int = 0) -> list[Row]:
    """Broken at spaces; rows after the first start `indent` columns in."""
    return [row] if width_of(row) <= width else _wrap(row, max(width, indent + 2), indent)


def _wrap(row: Row, width: int, indent: int) -> list[Row]:
    """Breaks the plain text, then deals the spans out again, so that a word in two inks stays whole."""
    return [
        [*(blank(indent) if start and indent else ()), *_letters(row, start, end)]
        for start, end in breaks(text_of(row), width, width - indent)
    ]


def _letters(row: Iterable[Span], start: int, end: int) -> Row:
    kept = []
    for text, ink in row:
        if piece := text[max(start, 0) : max(end, 0)]:
            kept.append((Button(piece, text.key) if isinstance(text, Button) else piece, ink))
        start, end = start - len(text), end - len(text)
    return kept


def flow(items: Iterable[Row], width: int, gap: int = 2) -> list[Row]:
    """Whole items side by side, on as many rows as they need."""
    rows: list[Row] = [[]]
    x = 0
    for item in items:
        size = width_of(item)
        if x and x + gap + size > width:
            rows.append([])
            x = 0
        rows[-1] += [(" " * gap, "text"), *item] if x else item
        x += size + gap * bool(x)
    return rows


def pane(rows: Sequence[Row], width: int, height: int) -> list[Row]:
    """Exactly so wide and so high."""
    return [fit(row, width) for row in rows[:height]] + [blank(width)] * (height - len(rows))


def bar(part: int, whole: int, width: int, ink: Ink) -> Row:
    full = min(-(-max(part, 0) * width // max(whole, 1)), width)
    return [("━" * full, ink), ("┄" * (width - full), "faint")]


def key_hint(name: str, words: str, key: str = "") -> Row:
    return [(Button(name, key), "key"), (Button(f" {words}", key), "dim")]


def rule_off(width: int, title: str = "") -> Row:
    return (
        fit([("─ ", "faint"), (title, "dim"), (" " + "─" * (width - cell_len(title) - 3), "faint")], width)
        if title
        else [("─" * width, "faint")]
    )


def boxed(rows: Sequence[Row], width: int, title: str) -> list[Row]:
    """A frame round rows that are `width` − 4 wide."""
    name = cut([(f" {title} ", "title")], 0, width - 4) if title else []
    top: Row = [("╭─", "frame"), *name, ("─" * (width - 3 - width_of(name)) + "╮", "frame")]
    sides: list[Row] = [[("│ ", "frame"), *fit(row, width - 4), (" │", "frame")] for row in rows]
    return [top, *sides, [("╰" + "─" * (width - 2) + "╯", "frame")]]


def laid_over(below: list[Row], above: Sequence[Row], x: int, y: int, clear_from: int) -> list[Row]:
    """From `clear_from` down, the words on either side go too: half a word is noise. Map squares stay."""
    rows = list(below)
    for index, row in enumerate(above[: max(len(below) - y, 0)], y):
        under = below[index]
        if index >= clear_from:
            under = [
                (" " * cell_len(text), "text") if isinstance(ink, str) else (text, ink) for text, ink in under
            ]
        rows[index] = [*cut(under, 0, x), *row, *cut(under, x + width_of(row), 10**6)]
    return rows
