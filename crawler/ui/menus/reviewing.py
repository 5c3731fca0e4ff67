"""A run's review: the wait for it, its verdict, and a page for each moment."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.bot.review import wording
from crawler.bot.review.judging import Finding
from crawler.bot.review.reviewer import Reviewer
from crawler.runs.work import Work
from crawler.text.language import _
from crawler.ui.menus.menu import PAGE_WIDTH, Choice, Menu, MenuScreen, line
from crawler.ui.menus.waiting import wait_for
from crawler.ui.paint.rows import Row, bar, key_hint
from crawler.ui.screen import Ui

WIDTH, BAR = PAGE_WIDTH + 2, 10
TAKE_OVER_KEY = "t"
_INKS = {"choice": "danger", "both": "bad", "rash": "bad", "sound": "good", "luck": "story", "lucky": "story"}

Go = Callable[[int], object]  # given a position


# The last one, by its run and when that was changed. A review that was stopped goes on, and one that is done
# opens at once.
_kept: dict[tuple[Path, float], Reviewer] = {}


def _reviewing(path: Path) -> Work[Reviewer]:
    key = path, os.path.getmtime(path) if os.path.exists(path) else 0
    if not (reviewer := _kept.get(key)):
        reviewer = yield from Reviewer.opening(path)
        _kept.clear()
        _kept[key] = reviewer
    yield from reviewer.work()
    return reviewer


def open_review(ui: Ui, path: Path, watch: Go, take_over: Go) -> None:
    about = _("The bot is playing the deciding moments again, with fresh dice.")
    wait_for(
        ui, _("Reviewing"), _reviewing(path), lambda it: ui.open(Summary(ui, it, watch, take_over)), about
    )


class Summary(MenuScreen):
    def __init__(self, ui: Ui, reviewer: Reviewer, watch: Go, take_over: Go) -> None:
        self.known, self.review, self.watch, self.take_over = (
            reviewer.known,
            reviewer.review(),
            watch,
            take_over,
        )
        super().__init__(ui, self._menu)

    def _menu(self) -> Menu:
        findings, (headline, *rest) = self.review.findings, wording.verdict(self.known, self.review)
        choices = [
            Choice(told.heading, partial(self._open, it), told.tag, ink=_INKS.get(it.verdict, "text"))
            for it in findings
            for told in [wording.tell(self.known, it)]
        ]
        text = [line(headline, "title"), *map(line, rest)]
        if method := wording.method(self.review):
            text += [[], line(method, "dim")]
        start = next((index for index, it in enumerate(findings) if it is self.review.deciding), 0)
        return Menu(_("Review"), choices, text, WIDTH, start=start)

    def hints(self) -> list[Row]:
        take_over = [key_hint(TAKE_OVER_KEY, _("take over"), TAKE_OVER_KEY)] * bool(self.menu.choices)
        return [*take_over, *super().hints()]

    def takes(self, key: str) -> bool:
        return key == TAKE_OVER_KEY and bool(self.menu.choices)

    def press(self, key: str) -> None:
        if self.takes(key):
            self.take_over(self.review.findings[self.index].moment.position)
        else:
            super().press(key)

    def _open(self, it: Finding) -> None:
        self.ui.open(MenuScreen(self.ui, partial(self._moment, it)))

    def _moment(self, it: Finding) -> Menu:
        told, position = wording.tell(self.known, it), it.moment.position
        text = [*map(line, told.story), [], *map(self._way, told.ways), []]
        text.append(line(told.advice, _INKS.get(it.verdict, "title")))
        choices = [
            Choice(_("Watch it in the replay"), partial(self.watch, position), key="r"),
            Choice(
                _("Take over from here, with fresh dice"),
                partial(self.take_over, position),
                key=TAKE_OVER_KEY,
            ),
        ]
        return Menu(f"{told.heading} ({told.tag})", choices, text, WIDTH)

    def _way(self, way: wording.Line) -> Row:
        ink = "title" if way.is_chosen else "text"
        picture = [] if self.ui.spoken else [*bar(round(way.share * BAR), BAR, BAR, "good"), (" ", "text")]
        return [*picture, (f"{way.name}: ", ink), (way.figures, "text" if way.is_chosen else "dim")]
