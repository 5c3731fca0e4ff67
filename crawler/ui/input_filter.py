"""Telling what a player meant from what only arrived: a held key, a stray click, a sequence unknown to us."""

from textual import events

# Seconds.
REACTION = 0.04  # input this soon after danger appears was given before it could be seen
FIRST_REPEAT = 0.7  # keyboards begin to repeat a held key after 0.25 to 0.66
REPEAT = 0.2
STALE = 0.15  # a repeat that has waited this long is of a key that has been let go
BURST = 0.03  # the characters of one escape sequence come within this of each other
FOCUSING = 0.25
DOUBLE_CLICK = 0.4

_LEFT_BUTTON = 1
# Textual hands on an escape sequence that it does not know as a burst of keys, beginning with one of these.
_SEQUENCE_OPENERS = frozenset(("^", "[", "]", "_", "alt+shift+o", "alt+shift+p", "alt+shift+x"))
_MODIFIER_KEYS = ("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")


def now() -> float:
    """By the clock that Textual stamps events with, which differs between systems."""
    return events.Idle().time


def name_of(event: events.Key) -> str:
    """A printable key is its own character; a chord or any other key has Textual's name for it."""
    chord = "+" in event.key.removeprefix("shift+")
    return event.character if event.character and event.is_printable and not chord else event.key


class InputFilter:
    def __init__(self) -> None:
        self._ignore_until = self._sequence_until = self._focused_at = float("-inf")
        self._key, self._key_time = "", 0.0
        self._release_gap = 0.0  # after danger, the pause that shows that the key was let go
        self._blurred = False
        self._click: tuple[tuple[int, int], float, object] | None = None

    def danger(self) -> None:
        self._ignore_until, self._release_gap = now() + REACTION, FIRST_REPEAT

    def focus(self, event: events.AppFocus | events.AppBlur) -> None:
        self._blurred, self._focused_at = isinstance(event, events.AppBlur), event.time

    def accepts_key(self, event: events.Key, walks: bool, typing: bool) -> bool:
        key, pressed = name_of(event), event.time
        self._blurred = False
        if key.endswith(_MODIFIER_KEYS):  # some terminals report Shift and its like as keys
            return False
        previous, gap = self._key, pressed - self._key_time
        self._key, self._key_time = key, pressed
        if pressed < self._sequence_until:
            self._sequence_until = pressed + BURST
            return False
        if key in _SEQUENCE_OPENERS and not typing:
            self._sequence_until = pressed + BURST
        if pressed < self._ignore_until:
            return False
        held = key == previous and gap < self._release_gap
        self._release_gap = REPEAT if held else 0.0
        return not (held or (walks and key == previous and gap < REPEAT and now() - pressed > STALE))

    def accepts_click(self, event: events.MouseDown, screen: object) -> bool:
        """The second half of a double click is not for the screen that the first half uncovered."""
        focusing = self._blurred or event.time - self._focused_at < FOCUSING
        place, last = (event.x, event.y), self._click
        self._blurred, self._click = False, (place, event.time, screen)
        doubled = last and last[0] == place and event.time - last[1] < DOUBLE_CLICK and last[2] is not screen
        plain = event.button == _LEFT_BUTTON and not (event.shift or event.ctrl or event.meta)
        return plain and not (focusing or doubled) and event.time >= self._ignore_until
