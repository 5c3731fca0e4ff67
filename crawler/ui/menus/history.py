"""The whole log, or all the referee's rolls, a page at a time. Enter opens the rule behind a line."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from crawler.model.events.time import Roll
from crawler.model.knowledge import Knowledge
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.text.narration import Entry, before_its_dog, brings_a_dog, folding, narrate
from crawler.text.narration.folding import Told
from crawler.text.rolls import referee_notes
from crawler.ui.actions import Action
from crawler.ui.menus.menu import Choice, Menu, MenuScreen
from crawler.ui.menus.rulebook import open_rule
from crawler.ui.paint.log_pane import note_row
from crawler.ui.paint.log_rows import ink_of
from crawler.ui.paint.rows import Row, text_of
from crawler.ui.screen import Ui

PAGE = 36  # with the four choices that leave it, as many as the text mode reads out
FOLDED = 32  # commands, so that a page costs little however long the routine went on

Place = tuple[int, int]  # a command, and one of the things that it has to say


class Said(NamedTuple):
    place: Place
    turn: int
    row: Row
    rule: str
    ink: str
    roll: Roll | None


class Pages:
    """Reads only the commands that a page needs, so a long run opens as quickly as a short one."""

    def __init__(self, known: Knowledge, lines: Sequence[Line], rolls: bool) -> None:
        self.known, self.lines, self.rolls = known, lines, rolls
        self._line: Callable[[int], Line] = lru_cache(2 * FOLDED)(lines.__getitem__)
        self._told = lru_cache(2 * FOLDED)(self._tell)
        self.end: Place = len(lines), 0
        # From this command on, the dog is known to be the present one. The first dog is dated 0.
        self._same_dog = len(lines) if known.party.dog and known.party.dog.dated else 0

    def after(self, place: Place) -> Iterator[Said]:
        for index in range(place[0], self.end[0]):
            yield from (said for said in self._said(index) if said.place > place)

    def before(self, place: Place) -> Iterator[Said]:
        """The nearest first."""
        for index in range(min(place[0], self.end[0] - 1), -1, -1):
            yield from (said for said in reversed(self._said(index)) if said.place < place)

    def _said(self, index: int) -> list[Said]:
        line = self._line(index)
        if self.rolls:
            known = self._known_at(index)
            notes = referee_notes(known, line.events) if line.turn else []
            rows = [(note_row(note), note.rule, "text", note.roll) for note in notes]
        else:
            rows = [([(it.text, "text")], it.rule, ink_of(it), None) for it in self._entries(index)]
        return [Said((index, number), line.turn, *row) for number, row in enumerate(rows)]

    def _entries(self, index: int) -> list[Entry]:
        """Routine that repeats is told once, with its last command, but in runs no longer than `FOLDED`."""
        run = [self._told(index)]
        if not run[0].is_routine:
            return run[0].entries
        if (
            (index + 1) % FOLDED
            and index + 1 < self.end[0]
            and folding.repeats(run[0], self._told(index + 1))
        ):
            return []
        while (first := index + 1 - len(run)) % FOLDED and folding.repeats(
            told := self._told(first - 1), run[0]
        ):
            run.insert(0, told)
        return folding.repeated(run)

    def _tell(self, index: int) -> Told:
        events = self._line(index).events
        return Told(events, narrate(self._known_at(index), events))

    def _known_at(self, index: int) -> Knowledge:
        while index < self._same_dog and not brings_a_dog(self.lines[self._same_dog - 1].events):
            self._same_dog -= 1
        return self.known if index >= self._same_dog else before_its_dog(self.known)


class History(MenuScreen):
    """Moving past either end of a page turns it."""

    def __init__(self, ui: Ui, pages: Pages) -> None:
        self.pages = pages
        self._load(pages.end, -1)
        super().__init__(ui, lambda: self._page_menu(ui))
        self._select(-1)

    def _load(self, place: Place, way: int) -> None:
        """The page that lies one way from a place; near an end of the run, the full page at that end."""
        onward, back = (self.pages.after, self.pages.before)[::way]
        page = list(islice(onward(place), PAGE))
        if page:
            page[:0] = list(islice(back(page[0].place), PAGE - len(page)))[::-1]
        self.page = page[::way]
        self.earlier = bool(page and next(self.pages.before(self.page[0].place), None))
        self.later = bool(page and next(self.pages.after(self.page[-1].place), None))

    def _page_menu(self, ui: Ui) -> Menu:
        known, rolls = self.pages.known, self.pages.rolls
        digits = max(len(str(known.turn)), 4)
        lines = [
            Choice(
                f"{said.turn:>{digits}} {text_of(said.row)}",
                partial(open_rule, ui, known, said.rule, said.roll) if said.rule else None,
                "" if rolls else said.rule,
                [said.row],
                ink=said.ink,
            )
            for said in self.page
        ]
        above = [
            Choice(_("To the beginning"), partial(self._leap, -1), ink="key"),
            Choice(_("Earlier"), partial(self._turn, -1), ink="key"),
        ]
        below = [
            Choice(_("Later"), partial(self._turn, 1), ink="key"),
            Choice(_("To the end"), partial(self._leap, 1), ink="key"),
        ]
        title = _("The referee's rolls") if rolls else _("Log")
        return Menu(title, [*above * self.earlier, *lines, *below * self.later], width=110)

    def _select(self, number: int) -> None:
        """One of the page's own lines, counted from the end if negative."""
        self.index = 2 * self.earlier + number % max(len(self.page), 1)

    def _turn(self, way: int) -> None:
        edge = self.page[0 if way < 0 else -1].place
        self._load(edge, way)
        self.menu = self.build()
        # The line next to the old page, which a full page at an end of the run overlaps.
        places = [said.place for said in self.page]
        self._select(bisect_left(places, edge) - 1 if way < 0 else bisect_right(places, edge))

    def _leap(self, way: int) -> None:
        self._load((0, -1) if way < 0 else self.pages.end, -way)
        self.menu = self.build()
        self._select(0 if way < 0 else -1)

    def hints(self) -> list[Row]:
        return [*super().hints(), self.keys.hint(Action.FIRST, Action.LAST)]

    def go(self, steps: int, round_the_end: bool = False) -> None:
        number = self.index - 2 * self.earlier
        if steps < 0 and number <= 0 and self.earlier:
            self._turn(-1)
        elif steps > 0 and number >= len(self.page) - 1 and self.later:
            self._turn(1)
        else:
            self._select(max(min(number + steps, len(self.page) - 1), 0))

    def act(self, action: Action) -> None:
        if action in (Action.FIRST, Action.LAST):
            self._leap(-1 if action is Action.FIRST else 1)
        else:
            super().act(action)


def browse(ui: Ui, known: Knowledge, lines: Sequence[Line], rolls: bool) -> None:
    ui.open(History(ui, Pages(known, lines, rolls)))
