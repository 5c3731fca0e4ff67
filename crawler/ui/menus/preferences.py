"""The settings screen. Each change shows at once and is saved."""

from functools import partial
from typing import get_args

from msgspec.structs import replace

from crawler.model.errors import N_
from crawler.text.labels import on_or_off
from crawler.text.language import LANGUAGES, _, set_language
from crawler.ui.actions import Action, Scope
from crawler.ui.keys import PRESETS, rebound
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, attempt, cycled, line, show
from crawler.ui.screen import Ui
from crawler.ui.settings import Look, language_for, save_settings

_NAMES = {
    "": N_("as the system"), "dark": N_("dark"), "light": N_("light theme"), "contrast": N_("high contrast"),
    "colour-blind": N_("colour-blind safe"), "arrows": N_("arrows"), "vi": N_("vi keys"),
}  # fmt: skip
_OWN_NAMES = {"en": "English", "cs": "čeština"}
_SCREENS = {Scope.GAME: "", Scope.LESSON: N_("Lesson"), Scope.REPLAY: N_("Replay"), Scope.END: N_("The end")}


def _change(ui: Ui, **changes: object) -> None:
    if changes.get("tips"):
        changes["tips_seen"] = []
    ui.adopt(replace(ui.settings, **changes))
    if "language" in changes:
        set_language(language_for(ui.settings))
    attempt(ui, lambda: save_settings(ui.settings))


def preferences(ui: Ui) -> Menu:
    def setting(title: str, field: str, values: tuple[object, ...], about: str = "") -> Choice:
        value = getattr(ui.settings, field)
        shown = on_or_off(value) if isinstance(value, bool) else _OWN_NAMES.get(value) or _(_NAMES[value])
        return Choice(
            title,
            None,
            shown,
            [line(about)] if about else [],
            turn=lambda way: _change(ui, **{field: cycled(values, value, way)}),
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
        *([] if ui.guest else [text_mode]),  # a browser has no lines to read out
        setting(_("Keys"), "preset", tuple(PRESETS)),
        Choice(_("Change a key"), partial(show, ui, partial(_bindings, ui))),
        setting(
            _("Tips"),
            "tips",
            (False, True),
            _("A line on each rule, the first time that it matters. Turned on again, they start afresh."),
        ),
    ]
    return Menu(_("Settings"), choices)


def _bindings(ui: Ui) -> Menu:
    def choice(action: Action) -> Choice:
        scope = next(scope for scope in _SCREENS if scope in action.scopes)
        label = f"{_(_SCREENS[scope])}: {_(action.help)}" if _SCREENS[scope] else _(action.help)
        return Choice(label, lambda: ui.open(_KeyPrompt(ui, action)), ui.keymap(scope).key(action) or "—")

    actions = sorted((it for it in Action if not it.fixed), key=lambda it: Scope.GAME not in it.scopes)
    reset = Choice(_("Put every key back"), partial(_change, ui, keys={}))
    return Menu(_("Change a key"), [*map(choice, actions), reset], width=76)


class _KeyPrompt(MenuScreen):
    def __init__(self, ui: Ui, action: Action) -> None:
        self.action = action
        super().__init__(ui, lambda: Menu(_("Press the new key"), text=[line(_(action.help))]))

    def takes(self, key: str) -> bool:
        return len(key) == 1

    def press(self, key: str) -> None:
        ui = self.ui
        ui.close(self)
        if keys := rebound(ui.settings, self.action, key):
            _change(ui, keys=keys)
            ui.top.shown()
