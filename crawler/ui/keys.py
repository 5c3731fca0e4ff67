"""Which key does which action, with the player's preset and rebinding."""

from collections.abc import Collection
from copy import copy
from itertools import groupby

from crawler.text.language import _, plain
from crawler.ui.actions import WALKS, Action, Scope, actions_in
from crawler.ui.paint.rows import Button, Row, key_hint
from crawler.ui.settings import Settings

PRESETS: dict[str, dict[str, str]] = {
    "arrows": {},
    "vi": {  # Later ones win a key. A new action goes first, so that it takes none that a player has chosen.
        "one step": "Y",
        "north": "k", "south": "j", "west": "h", "east": "l",
        "step north": "K", "step south": "J", "step west": "H", "step east": "L",
        "listen": "y", "spike": "n", "wedge": "N", "home": "U", "delve": "V",
    },
}  # fmt: skip

AHEAD = "ahead"  # what the word beside the four arrows presses; each screen says which key that is

_SHOWN = {
    "shift": "⇧",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "backspace": "Bksp",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def shown(key: str) -> str:
    """A key as it is printed on the screen."""
    if len(key) <= 1:
        return _("Space") if key == " " else plain(key)
    parts = (_SHOWN.get(part, part if len(part) == 1 else part.capitalize()) for part in key.split("+"))
    return plain("+".join(parts))


class Keymap:
    """The keys of one kind of screen."""

    def __init__(self, settings: Settings, scope: Scope) -> None:
        self.scope, self.actions = scope, actions_in(scope)
        chosen = PRESETS[settings.preset] | settings.keys
        self.action: dict[str, Action] = {}
        # Later ones win. A key chosen for the game takes none that a replay or the end screen has of its own.
        own = [] if scope is Scope.LESSON else [it for it in self.actions if Scope.GAME not in it.scopes]
        shared = [it for it in self.actions if it not in own]
        self.action |= {chosen[it.like]: it for it in own if chosen.get(it.like)}
        for group in (shared, own):
            self.action |= {key: it for it in group for key in it.default_keys}
            free = {it.id: it for it in group if not it.fixed}
            self.action |= {key: free[name] for name, key in chosen.items() if key and name in free}
        self._chosen = chosen

    def only(self, actions: Collection[Action]) -> "Keymap":
        fewer = copy(self)
        fewer.actions = [it for it in self.actions if it in actions]
        fewer.action = {key: it for key, it in self.action.items() if it in actions}
        return fewer

    def first(self, action: Action) -> str:
        """The key that the player is told of; empty if rebinding has left it none."""
        keys = (self._chosen.get(action.id, ""), self._chosen.get(action.like, ""), *action.default_keys)
        return next((key for key in keys if self.action.get(key) is action), "")

    def key(self, *actions: Action) -> str:
        """How to name the keys of some actions to the player."""
        keys = [shown(self.first(action)) for action in actions]
        return ("" if len(actions) == len(WALKS) or not "".join(keys).isascii() else " ").join(keys)

    def written(self, action: Action, spoken: bool) -> str:
        """Its key, for a sentence. In text mode, a key that cannot be typed is the action's word."""
        key = self.first(action)
        return shown(key) if len(key) == 1 or (key and not spoken) else action.id

    def hint(self, *actions: Action, words: str = "") -> Row:
        """Each key can be clicked. The words press the first, or of two arrows the one that goes on."""
        keys, words = [self.first(action) for action in actions], words or _(actions[0].hint)
        if len(keys) == 1:
            return key_hint(shown(keys[0]), words, keys[0])
        gap = " " * (" " in self.key(*actions))
        meant = AHEAD if len(actions) == len(WALKS) else keys[0] if gap else keys[-1]
        row: Row = [(Button(gap * bool(place) + shown(key), key), "key") for place, key in enumerate(keys)]
        return [*row, (Button(f" {words}", meant), "dim")]

    def hints(self, actions: tuple[Action, ...]) -> list[Row]:
        """Neighbours that have the same word share a hint."""
        return [self.hint(*group) for _word, group in groupby(actions, lambda action: action.hint)]

    def named(self, word: str) -> Action | None:
        """In text mode: by its key, its id, or its hint in the player's language."""
        folded = word.lower()
        by_id = (it for it in self.actions if it.id == folded)
        by_hint = (it for it in self.actions if _(it.hint) == folded)
        return self.action.get(word) or next(by_id, None) or next(by_hint, None)

    def does_nothing(self, key: str) -> str:
        """What to tell a player whose key has no use here."""
        advice = (
            _("{help} lists the keys.").format(help=self.key(Action.HELP))
            if Action.HELP in self.actions
            else ""
        )
        if len(key) == 1 and key.isupper():
            advice = _("Is Caps Lock on?")
        elif len(key) == 1 and key.isalpha() and not key.isascii():
            advice = _("The keys are the letters a to z.")
        return f"{_('{key} does nothing here.').format(key=shown(key))} {advice}".strip()


def rebound(settings: Settings, action: Action, key: str) -> dict[str, str] | None:
    """The player's keys with one changed, or None if that key cannot be had.

    An action that had the key, on the screen where this one is at home, gets this one's in exchange.
    """
    home = Scope.LESSON if Scope.LESSON in action.scopes else next(iter(action.scopes))
    keymap, keys = Keymap(settings, home), dict(settings.keys)
    other = keymap.action.get(key)
    if other and other.fixed:
        return None
    if other and keymap.first(other) == key:
        keys[other.id] = keymap.first(action)  # even none, or its claim on the key might still win
    return keys | {action.id: key}
