"""`crawler learn`: the lessons."""

from typing import TYPE_CHECKING

import click

from crawler.cli.options import lang_option
from crawler.cli.screens import open_screen, text_option
from crawler.content.places import saves_folder

if TYPE_CHECKING:
    from crawler.ui.screen import Screen, Ui


@click.command()
@click.argument("lesson", required=False, metavar="[LESSON|FILE]")
@click.option("--list", "listing", is_flag=True, help="List the lessons.")
@lang_option
@text_option
def learn(lesson: str | None, listing: bool, text: bool) -> None:
    """Learn the rules in short, playable lessons."""

    def first(ui: "Ui") -> "Screen":
        from crawler.ui.lessons.lesson_screen import lesson_screen
        from crawler.ui.lessons.menu import lessons_menu

        return lessons_menu(ui) if lesson is None else lesson_screen(ui, lesson)

    if listing:
        _list_lessons()
    else:
        open_screen(first, saves_folder(), text=text)


def _list_lessons() -> None:
    from crawler.ui.lessons.menu import parts

    for heading, lessons in parts().items():
        click.echo(f"{heading.capitalize()}:")
        for name, lesson in lessons.items():
            click.echo(f"  {name:16}{lesson.title}")
