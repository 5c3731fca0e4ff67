"""A menu as data, and the screen that shows one over whatever lies beneath."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from crawler.model.errors import Problem, each_of
from crawler.text.columns import padded
from crawler.text.language import _, plain
from crawler.text.phrases import explain
from crawler.ui.actions import Action
from crawler.ui.paint.rows import (
    Row,
    blank,
    boxed,
    ends,
    fit,
    flow,
    laid_over,
    rule_off,
    width_of,
    without_buttons,
    wrap,
)
from crawler.ui.screen import Screen, Ui

T = TypeVar("T")

PAGE_WIDTH = 78  # a wider menu is a page to read, such as the rulebook, and may cover the foes
NARROWEST = 40
ROUND_THE_LIST = 8  # rows for the frame, the details and the hints


@dataclass
class Choice:
    label: str
    do: Callable[[], object] | None = None
    note: str = ""  # at the right: a price or a value
    detail: Sequence[Row] | Callable[[], Sequence[Row]] = ()  # below the list while it is chosen
    key: str = ""
    turn: Callable[[int], object] | None = None  # left and right change its value
    why_not: str = ""
    ink: str = "text"

    def details(self) -> list[Row]:
        rows = list(self.detail() if callable(self.detail) else self.detail)
        return [*rows, [(self.why_not, "bad")]] if self.why_not else rows


@dataclass
class Menu:
    title: str
    choices: Sequence[Choice] = ()
    text: Sequence[Row] = ()  # above the list
    width: int = 64
    closable: bool = True
    docked: bool = False  # at the left, in the map's place, leaving the party and the log in view
    low: bool = False  # over the log, leaving the map in view
    start: int = 0  # the choice that is selected at first


def line(text: str, ink: str = "text") -> Row:
    return [(text, ink)]


class MenuScreen(Screen):
    """Built anew after every choice, so that it always shows things as they are."""

    def __init__(self, ui: Ui, build: Callable[[], Menu], notice: Callable[[], Row] = list) -> None:
        super().__init__(ui)
        self.build, self.notice = build, notice
        self.menu = build()
        self.index = self.menu.start
        self.backdrop = next(
            (screen for screen in reversed(ui.screens) if not isinstance(screen, MenuScreen)), None
        )
        self._behind: tuple[tuple[int, int], list[Row]] | None = None
        self._first = self._text_top = self._page = self._field_top = 0
        self._list_at = 0, 0, 0, 0  # left, top, width, height
        self._fresh, self._more_text = True, False
        self.dismissed = False  # closed without a choice

    def shown(self) -> None:
        if not self._fresh:
            self.menu = self.build()
        self._fresh, self._behind = False, None
        self.index = max(min(self.index, len(self.menu.choices) - 1), 0)

    def hints(self) -> list[Row]:
        menu, keys, hints = self.menu, self.keys, []
        if menu.choices:
            hints += [keys.hint(Action.NORTH, Action.SOUTH, words=_("move")), keys.hint(Action.CHOOSE)]
            if menu.choices[self.index].turn:
                hints.append(keys.hint(Action.WEST, Action.EAST, words=_("change")))
        return [*hints, keys.hint(Action.BACK)] if menu.closable else hints

    def draw(self, width: int, height: int) -> list[Row]:
        if self._behind is None or self._behind[0] != (width, height):
            rows = self.backdrop.draw(width, height) if self.backdrop else [blank(width)] * height
            # Its hints are not this menu's keys, so they are not shown.
            self._behind = (width, height), [*map(without_buttons, rows)]
        # A sliver of the screen beside the box would only be noise.
        outer = self.menu.width if width - self.menu.width > 20 else width
        if self.field:
            self.field.place = None
        if outer < 12 or height < 6:
            return self._behind[1]
        most = height - 2 - (0 if height <= 20 else 7 if self.menu.docked else 1)
        # Where there is room the box keeps to the map, and the party stays in view.
        room = self.backdrop.free_width(width) if self.backdrop else width
        covers, low = outer > room and not self.menu.docked, self.menu.low
        clear_from = 0 if covers else height
        room = room if outer <= room else width
        if covers and self.backdrop and (foes := self.backdrop.foes_at()) and self.menu.width <= PAGE_WIDTH:
            left, clear_from = foes
            typing = self.field.rows + 1 if self.field else 0
            needed = len(self.menu.choices) + 2 * len(self.menu.text) + typing + ROUND_THE_LIST
            low = height - clear_from >= needed
            low |= left < NARROWEST
            most, outer = (max(height - clear_from - 2, 3), outer) if low else (most, min(left - 1, outer))
            room = outer
        inside, list_top, listed = self._inside(outer - 4, most)
        x, y = self.place(room, height, outer, len(inside) + 2)
        y = max(height - len(inside) - 2, 0) if low else y
        self._list_at = x, y + 1 + list_top, outer, listed
        if field := self.field:
            indent, top = width_of(line(field.label)) + 1, y + 1 + self._field_top
            fits = self._field_top + field.rows <= len(inside) and indent < outer - 4
            field.place = (x + 2 + indent, top, outer - 4 - indent, field.rows) if fits else None
        return laid_over(self._behind[1], boxed(inside, outer, self.menu.title), x, y, clear_from)

    def place(self, width: int, height: int, box_width: int, box_height: int) -> tuple[int, int]:
        """Near the top, so that the box stays put when its details grow and shrink."""
        if self.menu.docked:
            return 0, min(1, height - box_height)
        return (width - box_width) // 2, max(min(height // 8, height - box_height), 0)

    def _inside(self, width: int, most: int) -> tuple[list[Row], int, int]:
        menu, choices = self.menu, self.menu.choices
        text = [row for one in menu.text for row in wrap(one, width)]
        said = choices[self.index].details() if choices else []
        said += filter(None, [] if menu.docked else [self.notice()])
        said = [line(self.unused_key, "bad")] if self.unused_key else said
        detail = [row for one in said for row in wrap(one, width)][: max(most // 2 - 1, 1)]
        detail = [rule_off(width), *detail] if detail else []
        hints = [] if menu.docked else self.hints()
        typing: list[Row] = []
        if field := self.field:
            typing = [[(f"{field.label} ", "key"), (plain(field.text), "text")], *[[]] * (field.rows - 1)]

        def share_out(hints: list[Row]) -> tuple[int, int]:
            """The rows for the list, and for the text."""
            room = max(most - len(typing) - len(detail) - (len(flow(hints, width)) + 1 if hints else 0), 1)
            listed = min(len(choices), max(room - len(text) - bool(text or typing), min(room - 1, 5), 1))
            return listed, max(room - listed - bool(choices), 0)

        listed, self._page = share_out(hints)
        self._more_text = len(text) > self._page
        if self._more_text:  # and the hint that says so may need a row of its own
            onward = (Action.PAGE_DOWN,) if choices else (Action.NORTH, Action.SOUTH)
            hints = [self.keys.hint(*onward, words=_("more")), *hints]
            listed, self._page = share_out(hints)
        self._text_top = max(min(self._text_top, len(text) - self._page), 0)
        text = text[self._text_top : self._text_top + self._page]
        self._field_top, text = len(text), text + [fit(row, width) for row in typing]
        head = [*text, []] if text and choices else text
        self._first = max(min(self._first, self.index, len(choices) - listed), self.index - listed + 1, 0)
        keyed = any(choice.key for choice in choices)
        items = [
            self._item(index, width, listed, keyed) for index in range(self._first, self._first + listed)
        ]
        foot: list[Row] = [[], *flow(hints, width)] if hints else []
        spare = most - len(head) - len(items) - len(foot)  # the details give way to the keys
        return [*head, *items, *(detail[:spare] if spare > 1 else ()), *foot][:most], len(head), listed

    def _item(self, index: int, width: int, listed: int, keyed: bool) -> Row:
        choice, chosen = self.menu.choices[index], index == self.index
        background = " on chosen" if chosen else ""
        more_above = index == self._first and index > 0
        more_below = index == self._first + listed - 1 and index < len(self.menu.choices) - 1
        pointer = "▸" if chosen else "▲" if more_above else "▼" if more_below else " "
        ink = "dim" if choice.why_not else choice.ink
        left: Row = [
            (f"{pointer} " + padded(choice.key, 2) * keyed, "key" + background),
            (choice.label, ink + background),
        ]
        note = f"◂ {choice.note} ▸" if choice.turn and chosen else choice.note + "  " * bool(choice.turn)
        right: Row = [(note, ("dim" if choice.why_not else "title") + background)] if note else []
        if width_of(right) > width * 2 // 3:
            right = fit(right, width * 2 // 3)
        return ends(left, right, width, "text" + background)

    def takes(self, key: str) -> bool:
        """Whether the key is one of its own, beside those of every menu."""
        return any(choice.key == key for choice in self.menu.choices)

    def press(self, key: str) -> None:
        hot = next((index for index, choice in enumerate(self.menu.choices) if choice.key == key), None)
        if hot is None:
            super().press(key)
        else:
            self.index, self.unused_key = hot, ""
            self.take()

    def act(self, action: Action) -> None:
        choices = self.menu.choices
        match action:
            case Action.NORTH | Action.SOUTH:
                self._move(-1 if action is Action.NORTH else 1)
            case Action.WEST | Action.EAST if choices and (turn := choices[self.index].turn):
                turn(-1 if action is Action.WEST else 1)
                self._refresh()
            case Action.PAGE_UP | Action.PAGE_DOWN:
                self._turn_page(-1 if action is Action.PAGE_UP else 1)
            case Action.FIRST | Action.LAST if choices:
                self.index = 0 if action is Action.FIRST else len(choices) - 1
            case Action.CHOOSE if choices:
                self.take()
            case Action.BACK | Action.QUIT | Action.CHOOSE if self.menu.closable:
                self._dismiss()

    def _dismiss(self) -> None:
        self.dismissed = True
        self.ui.close(self)

    def take(self) -> None:
        choice = self.menu.choices[self.index]
        if choice.do and not choice.why_not:
            choice.do()
        elif choice.turn:
            choice.turn(1)
        self._refresh()

    def _refresh(self) -> None:
        if self.ui.screens and self.ui.top is self:
            self.shown()

    def go(self, steps: int, round_the_end: bool = False) -> None:
        """Select the choice so many further on."""
        index, count = self.index + steps, len(self.menu.choices)
        self.index = index % count if round_the_end else max(min(index, count - 1), 0)

    def _move(self, step: int) -> None:
        if self.menu.choices:
            self.go(step, round_the_end=True)
        else:
            self._text_top = max(self._text_top + step, 0)

    def _turn_page(self, way: int) -> None:
        listed = self._list_at[3]
        if self.menu.choices and not self._more_text:
            self.go(way * listed)
        else:
            self._text_top = max(self._text_top + way * max(self._page - 1, 1), 0)

    def scroll(self, rows: int) -> None:
        if self.menu.choices:
            self.go(1 if rows > 0 else -1)
        else:
            self._move(rows)

    def click(self, x: int, y: int) -> None:
        left, top, width, height = self._list_at
        if not left <= x < left + width:
            if self.menu.closable:
                self._dismiss()
        elif top <= y < top + height and self._first + y - top < len(self.menu.choices):
            self.index = self._first + y - top
            self.take()


def show(ui: Ui, build: Callable[[], Menu]) -> None:
    ui.open(MenuScreen(ui, build))


def tell(ui: Ui, title: str, *lines: str) -> None:
    show(ui, lambda: Menu(title, text=[line(text) for text in lines]))


def attempt(ui: Ui, do: Callable[[], object]) -> None:
    """Whatever is wrong with a file is said in a box, and the menu stays."""
    try:
        do()
    except Problem as problem:
        tell(ui, _("That did not work"), *map(explain, each_of(problem)))


def confirm(ui: Ui, title: str, question: str, yes: str, do: Callable[[], object]) -> None:
    def agree() -> None:
        ui.close()
        do()

    show(
        ui,
        lambda: Menu(title, [Choice(_("Not now"), ui.close), Choice(yes, agree, key="y")], [line(question)]),
    )


def lettered(choices: list[Choice]) -> list[Choice]:
    """Give each choice a letter of its own, leaving out those that move or close."""
    for choice, letter in zip(choices, "abcdefgimnoprstuvwxyz", strict=False):
        choice.key = letter
    return choices


def cycled(values: Sequence[T], value: T, way: int) -> T:
    """The value next to this one, going round."""
    return values[(values.index(value) + way) % len(values) if value in values else 0]


def first_open(choices: Sequence[Choice]) -> int:
    return next((index for index, choice in enumerate(choices) if not choice.why_not), 0)
