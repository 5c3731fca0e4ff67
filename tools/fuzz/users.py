"""Who gives the random input: one user at the drawn screen, and one in text mode."""

import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from textual import events

from crawler.bot.player import Bot
from crawler.text.language import _, language
from crawler.ui.actions import Action, Scope
from crawler.ui.keys import AHEAD
from crawler.ui.menus.menu import MenuScreen
from crawler.ui.menus.prompt import Prompt
from crawler.ui.menus.waiting import Waiting
from crawler.ui.paint.rows import Button
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screen import Screen, Ui
from crawler.ui.text_mode import ESCAPE, TextMode
from tests.random_play import random_command
from tests.random_table import table_command
from tests.ui.sitting import Sitting
from tools.fuzz.census import Census, kind_of

WHOLE = 80, 24  # from this size up, the game promises to show everything
SIZES = [WHOLE] * 5 + [
    (120, 40),
    (120, 40),
    (81, 25),
    (200, 60),
    (60, 18),
    (30, 10),
    (21, 9),
    (10, 4),
    (1, 1),
]
ODD_KEYS = [
    *"[]{ěř 0Ж界",
    "pageup",
    "pagedown",
    "home",
    "end",
    "backspace",
    "delete",
    "shift+tab",
    "left_shift",
]
ODD_KEYS += ["f10", "ctrl+a", "ctrl+u", "alt+x"]
SELDOM = (Action.QUIT, Action.BACK, Action.HELP, Action.RULEBOOK, Action.LOG, Action.ROLLS)
MENU_KEYS = ["down", "down", "up", "enter", "enter", "escape", "left", "right"]
MOUSE = [events.MouseDown] * 3 + [events.MouseMove, events.MouseScrollUp, events.MouseScrollDown]
# None has a slash, so that a file that is asked for stays in the sitting's folder.
TEXTS = [
    *"0123456", "12", "20", "+2", "-3", "-99", "99999", "9" * 30, "²", "٣", "3 4", "12, 9", "-1 -1", "",
    " ", "Gorm", "Žofie", "界界", "e\u0301", "{x}", "%s", "[b]x", '"', "a\\b", "#1", "?", "?1", "a.toml", ".",
    "~nobody-here", "a\0b", "a\tb\nc", "\x1b[31m", "word " * 70, "x" * 300,
]  # fmt: skip
BACK = ("escape", "", ESCAPE)
ENOUGH = 8  # inputs to one kind of screen in a sitting, after which it is soon left
Input = Callable[[], object]


class User:
    def __init__(self, ui: Ui, dice: Random, census: Census) -> None:
        self.ui, self.dice, self.census = ui, dice, census
        self.given: list[str] = []
        self.first_screen: Screen | None = None
        self._visits = Counter[str]()
        self.last_seen = ""
        self.is_patient = False  # with long work, which any other user soon stops
        self.meanwhile: Callable[[], object] = list

    def act(self) -> None:
        """One input, or the few that take a choice or fill a field."""
        screen, shown = self.ui.top, self.shown_inputs()
        self._visits[kind_of(screen)] += 1
        tired = self._visits[kind_of(screen)] > ENOUGH and self.dice.random() < 0.6
        ways_back = [shown[key] for key in BACK if key in shown]
        if tired and ways_back and screen is not self.first_screen:
            ways_back[-1]()
        else:
            self._at_random()

    def _at_random(self) -> None:
        raise NotImplementedError

    def shown_inputs(self) -> dict[str, Input]:
        """What the screen tells its user to press."""
        raise NotImplementedError

    def look(self) -> None:
        """Bring `last_seen` up to date."""
        raise NotImplementedError

    @property
    def sees_everything(self) -> bool:
        return True

    def _note(self, kind: str, what: object, *conditions: str) -> None:
        ui = self.ui
        self.meanwhile()
        self.given.append(f"{kind} {what!r}")
        self.census.count(ui.top, kind, language(), "ASCII" * ui.settings.ascii, *conditions)
        # The file picker could walk anywhere from here.
        if (folder := getattr(ui.top, "folder", None)) and not folder.is_relative_to(Path.home()):
            ui.top.folder = Path.home()
            ui.top.shown()

    def _a_choice(self, screen: MenuScreen) -> int:
        """Seldom one that is refused, or that leaves the game."""
        choices = screen.menu.choices
        weights = [1 if it.why_not or it.key == "q" else 12 for it in choices]
        return self.dice.choices(range(len(choices)), weights)[0]

    def _onward(self) -> list[Input]:
        return [it for key, it in self.shown_inputs().items() if key not in ("q", "?")]

    def _an_action(self) -> Action:
        actions = self.ui.top.keys.actions
        if Action.HAND in actions and self.ui.top.secrets and self.dice.random() < 0.5:
            return self.dice.choice([Action.HAND, Action.HAND, Action.PRESENT])
        action = self.dice.choice(actions)
        while action in SELDOM and self.dice.random() < 0.6:
            action = self.dice.choice(actions)
        return action


class ScreenUser(User):
    def __init__(self, sat: Sitting, dice: Random, census: Census) -> None:
        super().__init__(sat.ui, dice, census)
        self.sat = sat

    @property
    def sees_everything(self) -> bool:
        return self.sat.app.size.width >= WHOLE[0] and self.sat.app.size.height >= WHOLE[1]

    def look(self) -> None:
        self.sat.send(events.Paste(""))
        self.last_seen = self.sat.screen

    def _give(self, kind: str, what: object, give: Input) -> None:
        if not self.ui.screens:
            return
        size = "small" if not self.sees_everything else "80×24" if self.sat.app.size == WHOLE else "large"
        self._note(kind, what, size, f"colours: {self.ui.colour_system}", "in a browser" * self.ui.guest)
        give()
        self.sat.let_it_run(self._ticks())
        self.last_seen = self.sat.screen if self.ui.screens else ""  # which checks the size of every row

    def _ticks(self) -> int:
        screen = self.ui.screens and self.ui.top
        if isinstance(screen, MenuScreen):  # an export, a review or the 100 rolls
            return 500 if self.is_patient and self.dice.random() < 0.3 else self.dice.randrange(3)
        return 1 if getattr(screen, "follow", False) else self.dice.choice([0, 1, 1, 3, 3, 12])

    def press(self, *keys: str) -> None:
        for key in keys:
            self._give("key", key, partial(self.sat.press, key))

    def _at_random(self) -> None:
        dice, screen, (width, height), luck = self.dice, self.ui.top, self.sat.app.size, self.dice.random()
        if luck < (0.008 if self.sees_everything else 0.03):
            size = dice.choice([*SIZES, *[(dice.randint(1, 150), dice.randint(1, 50))] * 4])
            self._give("resize", size, partial(self.sat.resize, *size))
        elif luck < 0.14:
            self._mouse(dice.choice(MOUSE), dice.randrange(width), dice.randrange(height))
        elif (
            0.3 < luck < 0.4
            and isinstance(screen, PlayScreen)
            and screen.secrets
            and (marks := self._marks())
        ):
            self._mouse(events.MouseDown, *dice.choice(marks))
        elif luck < 0.18 and (buttons := list(self._buttons())):
            self._mouse(events.MouseDown, *dice.choice(buttons)[1:])
        elif luck < 0.22:
            self.press(dice.choice(dice.choice([ODD_KEYS, [*self.ui.keymap(Scope.GAME).action]])))
        elif screen.field and luck < 0.7:
            self._type(dice.choice(TEXTS))
        elif isinstance(screen, MenuScreen):
            if screen.menu.choices and luck < 0.62:
                self._take(self._a_choice(screen))
            elif screen.menu.choices or luck < 0.62 or not (shown := self.shown_inputs()):
                self.press(dice.choice(MENU_KEYS))
            else:
                dice.choice(list(shown.values()))()
        elif luck < 0.55 and (shown := self._onward()):
            dice.choice(shown)()
        else:
            self.press(screen.keys.first(self._an_action()) or "escape")

    def _mouse(self, kind: type[events.MouseEvent], x: int, y: int) -> None:
        name = "click" if kind is events.MouseDown else "mouse move or wheel"
        self._give(name, (kind.__name__, x, y), partial(self.sat.mouse, kind, x, y))

    def _type(self, text: str) -> None:
        if len(text) < 4 and text.isprintable():
            self.press(*text)
        else:
            self._give("paste", text, partial(self.sat.send, events.Paste(text)))
        self.press(*["enter"] * (self.dice.random() < 0.8))

    def _take(self, index: int) -> None:
        """By its own key, or as if the arrows had been pressed until it was selected."""
        screen = self.ui.top
        if key := screen.menu.choices[index].key:
            self.press(key)
        else:
            screen.go(index - screen.index)
            self.press("enter")

    def _marks(self) -> list[tuple[int, int]]:
        """Where the map has a letter or a sign of a secret."""
        width, height = self.ui.top.layout.map_size
        rows = self.last_seen.splitlines()[1 : height + 1]
        return [
            (it.start(), y) for y, row in enumerate(rows, 1) for it in re.finditer(r"[\w!^]", row[:width])
        ]

    def _buttons(self) -> Iterator[tuple[str, int, int]]:
        for y, row in enumerate(self.sat.app.canvas.rows):
            x = 0
            for text, _ink in row:
                if isinstance(text, Button) and text.key not in ("", AHEAD):
                    yield text.key, x, y
                x += len(text)

    def shown_inputs(self) -> dict[str, Input]:
        screen = self.ui.top
        shown: dict[str, Input] = {key: partial(self.press, key) for key, _x, _y in self._buttons()}
        if isinstance(screen, MenuScreen):
            for index, choice in enumerate(screen.menu.choices):
                if not choice.why_not:
                    shown[choice.key or f"choice {index}"] = partial(self._take, index)
        if _("Any key stops.") in self.last_seen:
            shown["any key"] = partial(self.press, "j")
        return shown


class TextUser(User):
    def __init__(self, ui: Ui, dice: Random, census: Census) -> None:
        super().__init__(ui, dice, census)
        self.reader, self._heard = TextMode(ui), dict[object, list[str]]()

    def look(self) -> None:
        with redirect_stdout(io.StringIO()) as said:
            self.reader.present(self.ui.top)
        self.last_seen = said.getvalue()
        assert self.last_seen, "it asks for a line, and has said nothing"
        # Outside menus and games, the keys are read out once.
        if isinstance(self.ui.top, MenuScreen | PlayScreen) or self.ui.top not in self._heard:
            self._heard[self.ui.top] = _keys_in(self.last_seen)

    def enter(self, text: str) -> None:
        self._note("line", text, "text mode")
        ctrl_c = patch.object(Waiting, "tick", side_effect=KeyboardInterrupt)
        with redirect_stdout(io.StringIO()), nullcontext() if self.is_patient else ctrl_c:
            self.reader.answer(self.ui.top, text.partition("\n")[0].strip())
        if self.ui.screens:
            self.look()

    def _at_random(self) -> None:
        dice, screen, luck = self.dice, self.ui.top, self.dice.random()
        if luck < 0.08 or (isinstance(screen, Prompt) and luck < 0.9):
            self.enter(dice.choice([*TEXTS, *[ESCAPE] * 8]))
        elif isinstance(screen, MenuScreen) and screen.menu.choices and luck < 0.7:
            self.enter("?" * (luck < 0.2) + str(self._a_choice(screen) + 1))
        elif isinstance(screen, MenuScreen):
            self.enter(
                dice.choice(["", "", "", "", "left", "right", "last", "r", "p", "x", "explore", "back"])
            )
        elif luck < 0.35 and (shown := self._onward()):
            dice.choice(shown)()
        elif isinstance(screen, PlayScreen) and luck < 0.5:
            self.enter(str(random_command(screen.known, dice)))
        elif isinstance(screen, PlayScreen) and luck < 0.6 and screen.secrets:
            self.enter(str(table_command(screen.secrets.world, dice, Bot)))
        else:
            action = self._an_action()
            self.enter(dice.choice([action.id, screen.keys.first(action)]))

    def shown_inputs(self) -> dict[str, Input]:
        return {it: partial(self.enter, it) for it in self._heard[self.ui.top]}


def _keys_in(said: str) -> list[str]:
    """Numbered choices, Enter where it is named, and the keys of lists such as “x explore, s search”."""
    numbers, keys = re.findall(r"(?m)^(\d+)\. ", said), re.findall(r"(?m)(?:^|, |▸ |> )([^\s\d▸>]) \w", said)
    return [*numbers, *keys, *[""] * ("Enter" in said), *[ESCAPE] * (ESCAPE in said.splitlines()[-1])]
