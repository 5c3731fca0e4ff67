"""Seeds: one spelling for each that a player types, and a fresh one for a player who names none."""

import unicodedata
from os import urandom

_SOUNDS = ("bdfgklmnprstvz", "aeiou")
# What pasting from a page or a message brings along unseen.
_UNSEEN = str.maketrans("\xa0\u202f", "  ", "\xad\u200b\u200e\u200f\u2060\ufeff")


def normal_seed(typed: str) -> str:
    """`Žár`, `žár ` and both Unicode spellings of `žár` as one. Not for a seed that a run has stored."""
    text = typed.encode(errors="replace").decode().translate(_UNSEEN)
    return unicodedata.normalize("NFC", text.strip().lower())


def fresh_seed() -> str:
    """Easy to say, and to type."""
    letters = "".join(
        _SOUNDS[index % 2][byte % len(_SOUNDS[index % 2])] for index, byte in enumerate(urandom(8))
    )
    return f"{letters[:4]}-{letters[4:]}"
