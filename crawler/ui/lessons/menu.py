"""The list of lessons."""

from functools import partial

from crawler.lessons import course
from crawler.lessons.lesson_file import LessonReader
from crawler.text.language import _
from crawler.ui.lessons.captions import KEY_NAMES
from crawler.ui.lessons.lesson_screen import lesson_screen
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, line
from crawler.ui.screen import Ui


def parts() -> dict[str, dict[str, LessonReader]]:
    """Each part's heading, and its lessons by name."""
    headings = {course.CORE: _("the dungeon"), course.HOUSE: _("house rules")}
    return {
        heading: {name: LessonReader(name, KEY_NAMES) for name in course.lessons_in(part)}
        for part, heading in headings.items()
    }


def lessons_menu(ui: Ui) -> MenuScreen:
    def begin(name: str) -> None:
        ui.open(lesson_screen(ui, name, select))

    def select(name: str) -> None:
        screen.index = [it[0] for it in listed].index(name)

    listed = [
        (name, lesson, "" if index else heading)
        for heading, lessons in parts().items()
        for index, (name, lesson) in enumerate(lessons.items())
    ]

    def build() -> Menu:
        done = [name in ui.settings.lessons_done for name, _lesson, _heading in listed]
        choices = [
            Choice(
                f"{'●' if finished else '○'} {lesson.title}",
                partial(begin, name),
                heading,
                [line(str(lesson.about), "story")],
            )
            for (name, lesson, heading), finished in zip(listed, done, strict=True)
        ]
        about = _("Each lesson leads to the next. Those on the dungeon are all that you need to play.")
        return Menu(
            _("Learn to play"),
            choices,
            [line(about, "dim")],
            width=72,
            start=(*done, False).index(False) % len(done),
        )

    screen = MenuScreen(ui, build)
    return screen


def open_lessons(ui: Ui) -> None:
    ui.open(lessons_menu(ui))
