"""The settings screen. Each change shows at once and is saved."""

from functools import partial
from typing import get_args

from msgspec.structs import replace

from crawler.model.errors import N_
from crawler.text.labels import on_or_off
from crawler.text.language import LANGUAGES, _, speak
from crawler.ui.keys import ACTIONS, PRESETS
from crawler.ui.menus.menu import Choice, Menu, MenuView, cycled, line, show
from crawler.ui.menus.runs import attempt
from crawler.ui.paint.rows import Row, key_hint
from crawler.ui.settings import Look, language_for, save_settings
from crawler.ui.view import Desk

_NAMES = {
    "": N_("as the system"), "dark": N_("dark"), "light": N_("light theme"), "contrast": N_("high contrast"),
    "colour-blind": N_("colour-blind safe"), "arrows": N_("arrows"), "vi": N_("vi keys"),
}  # fmt: skip
_OWN_NAMES = {"en": "English", "cs": "čeština"}
_RESERVED = ("escape", "pageup", "pagedown", " ")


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
    choices = [
        Choice(_(action.help), partial(_ask_key, desk, name), desk.keys.key(name) or "—")
        for name, action in ACTIONS.items()
    ]
    return Menu(
        _("Change a key"),
        [*choices, Choice(_("Put every key back"), partial(_change, desk, keys={}))],
        width=76,
    )


def _ask_key(desk: Desk, action: str) -> None:
    desk.open(_Listening(desk, action))


class _Listening(MenuView):
    """Takes the next key as an action's own. An action that had that key gets this one's in exchange."""

    def __init__(self, desk: Desk, action: str) -> None:
        self.action = action
        super().__init__(desk, lambda: Menu(_("Press the new key"), text=[line(_(ACTIONS[action].help))]))

    def hints(self) -> list[Row]:
        return [key_hint("Esc", _("back"))]

    def press(self, key: str) -> None:
        desk = self.desk
        desk.close(self)
        if key not in _RESERVED:
            keys, other = dict(desk.settings.keys), desk.keys.action.get(key)
            if other and desk.keys.own[other] == key and desk.keys.own[self.action]:
                keys[other] = desk.keys.own[self.action]
            _change(desk, keys=keys | {self.action: key})
            desk.top.shown()
