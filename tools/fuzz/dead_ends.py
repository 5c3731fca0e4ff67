"""A dead end is a state from which no key that is shown on the screen leads on."""

from collections import Counter

from crawler.ui.actions import Action
from crawler.ui.ending import EndScreen
from crawler.ui.lessons.lesson_screen import LessonScreen
from crawler.ui.menus.menu import MenuScreen
from crawler.ui.menus.town import TownScreen
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.play.real_dice import DiePrompt
from crawler.ui.screen import Screen
from tools.fuzz.census import kind_of
from tools.fuzz.users import BACK, User

PATIENCE = 400  # inputs
ARROWS = ("up", "down", "left", "right")


class DeadEnd(AssertionError):
    pass


def check_keys_are_shown(user: User) -> None:
    """A menu that can be closed says how. The town's have no row for it."""
    screen, shown = user.ui.top, user.shown_inputs()
    if not shown:
        raise DeadEnd("no key is shown")
    can_be_closed = isinstance(screen, MenuScreen) and screen.menu.closable and not screen.menu.docked
    if can_be_closed and not shown.keys() & {*BACK, "any key"}:
        raise DeadEnd("no way back is shown")


def lead_on(user: User) -> None:
    """Press only what is shown, until another screen comes up. In a game or in town, time must pass."""
    ui, screen, picture = user.ui, user.ui.top, user.last_seen
    game = screen.controller.screen if isinstance(screen, TownScreen) else screen
    before, tried, patience, away = _progress(game), Counter[tuple[str, str]](), PATIENCE, 0
    while game in ui.screens and _progress(game) == before:
        if ui.top is not screen and not isinstance(game, PlayScreen):
            return
        check_keys_are_shown(user)
        shown, kind = user.shown_inputs(), kind_of(ui.top)
        at_home = ui.top is game or isinstance(ui.top, TownScreen)
        away = 0 if at_home else away + 1
        if isinstance(ui.top, DiePrompt):  # a round may need hundreds of dice
            shown["enter" if "enter" in shown else ""]()
            continue
        # Quitting is no way on, and what has opened on the way is soon left again.
        useless = {ui.top.keys.first(Action.QUIT), *(*BACK, *ARROWS) * isinstance(ui.top, MenuScreen)}
        useless = useless if isinstance(game, PlayScreen) else set()
        onward, back = [it for it in shown if it not in useless], [it for it in BACK if it in shown]
        keys = (back or [it for it in shown if it in useless] if away > 2 else onward) or list(shown)
        key = min(user.dice.sample(keys, len(keys)), key=lambda it: tried[kind, it])
        tried[kind, key] += 1
        shown[key]()
        if not (patience := patience - 1):
            raise DeadEnd(f"{PATIENCE} of the keys shown did not lead on from\n{picture}")


def _progress(screen: Screen) -> object:
    if isinstance(screen, PlayScreen):
        known, page = screen.known, isinstance(screen, LessonScreen) and screen.progress.index
        # Shown a step at a time, a run has ended some keys before its end screen comes up.
        end_is_shown = any(isinstance(it, EndScreen) for it in screen.ui.screens)
        return known.turn, known.rounds, known.depth, known.ending, end_is_shown, page
    return screen.replay.position() if hasattr(screen, "replay") else None
