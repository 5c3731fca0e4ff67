"""Choosing a square from a menu: with the cursor on the map, or in text mode from a list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from crawler.model.squares import Square, xy
from crawler.rules.core import arguments
from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.menus.menu import Choice, Menu, show
from crawler.ui.menus.prompt import Prompt
from crawler.ui.paint.map_pane import Mark
from crawler.ui.play import sights
from crawler.ui.play.controller import Controller
from crawler.ui.play.pointing import Look, MapScreen

LISTED = 20


class SquarePicker(Look):
    action = Action.CHOOSE  # no key of the game's chooses

    def __init__(
        self, controller: Controller, title: str, places: Sequence[Square], chosen: Callable[[Square], object]
    ) -> None:
        super().__init__(cast(MapScreen, controller.screen), chosen)
        self.controller, self.title = controller, title
        self.marks = dict.fromkeys(places, Mark("", "key", 0.45))
        if places:
            self.at, self.stops = places[0], list(places)

    def choose(self) -> None:
        """After a refusal it stays, so that another square can be tried."""
        self.controller.refusal = ""
        super().choose()
        if self.controller.refusal:
            self.unused_key, self.controller.refusal = self.controller.refusal, ""
            self.ui.open(self)

    def preview(self) -> tuple[dict[Square, Mark], str]:
        return self.marks, f"{self.title}. {_('Where?')}"


def choose_square(
    controller: Controller,
    title: str,
    places: Sequence[Square],
    chosen: Callable[[Square], object],
    describe: Callable[[Square], list[str]] | None = None,
) -> None:
    """`places` are the likely ones, nearest first."""
    ui = controller.ui

    def take(at: Square) -> None:
        controller.close_menus()
        chosen(at)

    def typed(text: str) -> None:
        take(arguments.place(tuple(text.replace(",", " ").split())))

    def ask() -> None:
        question = _("Which square? Type x and y. The party is at {x} {y}.")
        x, y = xy(controller.known.at)
        ui.open(Prompt(ui, title, question.format(x=x, y=y), typed))

    def listed() -> Menu:
        words = describe or partial(sights.describe, controller.known)
        choices = [
            Choice("{} {}: ".format(*xy(at)) + " ".join(words(at)), partial(take, at))
            for at in places[:LISTED]
        ]
        return Menu(title, [*choices, Choice(_("Another square"), ask)])

    if not ui.spoken:
        controller.close_menus()
        ui.open(SquarePicker(controller, title, places, chosen))
    elif places:
        show(ui, listed)
    else:
        ask()
