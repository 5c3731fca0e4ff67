"""Counting the inputs that each kind of screen gets. A menu's kind is the function that made it."""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import crawler.ui
from crawler.ui.menus.menu import Menu, MenuScreen
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screen import Screen
from tools.fuzz.positions import situation_of

SCREENS = Path(crawler.ui.__file__).parent


@contextmanager
def menus_that_know_their_maker() -> Iterator[None]:
    make = Menu.__init__

    def noting(menu: Menu, *args: object, **named: object) -> None:
        make(menu, *args, **named)
        code = sys._getframe(1).f_code
        menu.maker = f"{Path(code.co_filename).stem}.{code.co_qualname.partition('.<')[0]}"

    with patch.object(Menu, "__init__", noting):
        yield


def every_menu() -> set[str]:
    def makers(scope: ast.Module | ast.ClassDef, prefix: str) -> Iterator[str]:
        for node in scope.body:
            if isinstance(node, ast.ClassDef):
                yield from makers(node, f"{prefix}.{node.name}")
            elif isinstance(node, ast.FunctionDef) and any(
                isinstance(it, ast.Call) and getattr(it.func, "id", "") == "Menu" for it in ast.walk(node)
            ):
                yield f"{prefix}.{node.name}"

    return {it for file in SCREENS.rglob("*.py") for it in makers(ast.parse(file.read_bytes()), file.stem)}


def kind_of(screen: Screen) -> str:
    name = type(screen).__name__
    if isinstance(screen, MenuScreen):
        return screen.menu.maker + f" ({name})" * (name not in screen.menu.maker and name != "MenuScreen")
    return f"{name}: {situation_of(screen.known)}" if type(screen) is PlayScreen else name


class Census:
    def __init__(self) -> None:
        self.screens: Counter[str] = Counter()
        self.conditions: Counter[str] = Counter()  # the kind of input, the language, the size and the look

    def count(self, screen: Screen, *conditions: str) -> None:
        self.screens[kind_of(screen)] += 1
        self.conditions.update(filter(None, conditions))
        if isinstance(game := getattr(screen, "backdrop", screen), PlayScreen):
            self.conditions.update(["the overlay"] * bool(game.secrets))
            self.conditions.update(["a challenge"] * bool(game.known.challenge))
            self.conditions.update(["a what-if"] * (game.run.main_line_turn() is not None))

    @property
    def inputs(self) -> int:
        return self.screens.total()

    def menus_not_reached(self) -> list[str]:
        return sorted(every_menu() - {kind.split()[0] for kind in self.screens})
