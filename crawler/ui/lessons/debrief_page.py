"""The page that ends a lesson without prompts."""

from collections.abc import Callable

from crawler.lessons import course
from crawler.lessons.debrief import Finding
from crawler.text.language import _
from crawler.ui.menus.menu import PAGE_WIDTH, Choice, Menu, line
from crawler.ui.paint.rows import Row


def debrief_page(
    found: list[Finding],
    again: Callable[[], None],
    onward: Callable[[], None],
    new_game: Callable[[], None],
    following: str | None,
) -> Menu:
    text: list[Row] = []
    for good, heading in ((True, _("What you did well")), (False, _("What you missed"))):
        sign = line("+ ", "good") if good else line("− ", "bad")
        if rows := [it.text for it in found if it.good is good]:
            text += [line(heading, "title"), *(sign + line(it) for it in rows)]
    choices = [
        Choice(_("Next lesson") if following else _("Finish"), onward),
        Choice(_("Try it again"), again),
    ]
    if following in course.lessons_in(course.HOUSE):
        text.append(
            line(_("You are ready for a real game. The lessons that follow are on house rules."), "story")
        )
        choices.insert(0, Choice(_("New game"), new_game, ink="good"))
    return Menu(_("How it went"), choices, text, width=PAGE_WIDTH)
