"""The settings screen. Each change shows at once and is saved."""

from functools import partial
from typing import get_args

from msgspec.structs import replace

from crawler.model.errors import N_
from crawler.text.labels import on_or_off
from crawler.text.language import LANGUAGES, _, speak
from crawler.ui.actions import Action, Scope
from crawler.ui.keys import PRESETS, rebound
from crawler.ui.menus.menu import Choice, Menu, MenuView, attempt, cycled, line, show
from crawler.ui.settings import Look, language_for, save_settings
from crawler.ui.view import Desk

_NAMES = {
    "": N_("as the system"), "dark": N_("dark"), "light": N_("light theme"), "contrast": N_("high contrast"),
    "colour-blind": N_("colour-blind safe"), "arrows": N_("arrows"), "vi": N_("vi keys"),
}  # fmt: skip
_OWN_NAMES = {"en": "English", "cs": "čeština"}
_SCREENS = {Scope.GAME: "", Scope.LESSON: N_("Lesson"), Scope.REPLAY: N_("Replay"), Scope.END: N_("The end")}


def _change(desk: Desk, **changes: object) -> None:
    desk.adopt(replace(desk.settings, **changes))
    if "language" in changes:
        speak(language_for(desk.settings))
    attempt(desk, lambda: save_settings(desk.settings))


def preferences(desk: Desk) -> Menu:
    def setting(title: str, field: str, values: tuple[object, ...], about: str = "") -> Choice:
        value = getattr(desk.settings, field)
        shown = on_or_off(value) if isinstance(value, bool) else _OWN_NAMES.get(value) or _(_NAMES[value])
        return Choice(
            title,
            None,
            shown,
            [line(about)] if about else [],
            turn=lambda way: _change(desk, **{field: cycled(values, value, way)}),
        )

    text_mode = setting(
        _("Text mode"),
        "text_mode",
        (False, True),
        _("From the next start: line by line, for screen readers. Also: crawler --text"),
    )
    choices = [
        setting(_("Language"), "language", ("", *LANGUAGES)),
        setting(_("Theme"), "theme", get_args(Look), _("With NO_COLOR set, the game uses no colour at all.")),
        setting(_("Plain ASCII"), "ascii", (False, True)),
        *([] if desk.guest else [text_mode]),  # a browser has no lines to read out
        setting(_("Keys"), "preset", tuple(PRESETS)),
        Choice(_("Change a key"), partial(show, desk, partial(_bindings, desk))),
    ]
    return Menu(_("Settings"), choices)


def _bindings(desk: Desk) -> Menu:
    def choice(action: Action) -> Choice:
        scope = next(scope for scope in _SCREENS if scope in action.scopes)
        label = f"{_(_SCREENS[scope])}: {_(action.help)}" if _SCREENS[scope] else _(action.help)
        return Choice(
            label, lambda: desk.open(_KeyPrompt(desk, action)), desk.keymap(scope).key(action) or "—"
        )

    actions = sorted((it for it in Action if not it.fixed), key=lambda it: Scope.GAME not in it.scopes)
    reset = Choice(_("Put every key back"), partial(_change, desk, keys={}))
    return Menu(_("Change a key"), [*map(choice, actions), reset], width=76)


class _KeyPrompt(MenuView):
    def __init__(self, desk: Desk, action: Action) -> None:
        self.action = action
        super().__init__(desk, lambda: Menu(_("Press the new key"), text=[line(_(action.help))]))

    def press(self, key: str) -> None:
        desk = self.desk
        desk.close(self)
        if keys := rebound(desk.settings, self.action, key):
            _change(desk, keys=keys)
            desk.top.shown()
