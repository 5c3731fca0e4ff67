"""The list of lessons."""

from functools import partial

from crawler.lessons import course
from crawler.lessons.lesson_file import LessonReader
from crawler.text.language import _
from crawler.ui.lessons.captions import KEY_NAMES
from crawler.ui.lessons.screen import lesson_view
from crawler.ui.menus.menu import Choice, Menu, MenuView, line
from crawler.ui.view import Desk


def parts() -> dict[str, dict[str, LessonReader]]:
    """Each part's heading, and its lessons by name."""
    headings = {course.CORE: _("the dungeon"), course.HOUSE: _("house rules")}
    return {
        heading: {name: LessonReader(name, KEY_NAMES) for name in course.lessons_in(part)}
        for part, heading in headings.items()
    }


def lessons_menu(desk: Desk) -> MenuView:
    def begin(name: str) -> None:
        desk.open(lesson_view(desk, name))

    choices = [
        Choice(
            str(lesson.title),
            partial(begin, name),
            "" if index else heading,
            [line(str(lesson.about), "story")],
        )
        for heading, lessons in parts().items()
        for index, (name, lesson) in enumerate(lessons.items())
    ]
    about = _("Each lesson leads to the next. Those on the dungeon are all that you need to play.")
    return MenuView(desk, lambda: Menu(_("Learn to play"), choices, [line(about, "dim")], width=72))


def open_lessons(desk: Desk) -> None:
    desk.open(lessons_menu(desk))
