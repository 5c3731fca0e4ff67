"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

_GAP = re.compile(r"[\s_]+")
_MARK = re.compile("[\u0300-\u036f'’]")
_MARKS = str.maketrans(
    dict.fromkeys("’‘′´`", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("−–—‑", "-")
    | {"⁄": "/", "∗": "*"}
)
_QUOTED = 40  # characters of a value that a message shows
_CLOSE, _CLOSE_IF_SWAPPED = 0.8, 0.75
_SHORT = 5  # letters; a word as short with another first letter is another word, as "pike" and "spike" are


@lru_cache(1024)  # a long file has the same few keys over and over
def fold(name: str) -> str:
    """The one spelling of `Giant Rat`, `giant_rat` and `giant-rat`."""
    return _GAP.sub("-", unicodedata.normalize("NFKC", name).strip().lower())


def unaccented(name: str) -> str:
    """Folded, and without accents or apostrophes."""
    return _MARK.sub("", unicodedata.normalize("NFD", fold(name)))


def tidy(text: str) -> str:
    """As it looks, whatever it was pasted from."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()


def plain_marks(text: str) -> str:
    """Feet, dashes and fractions as a keyboard has them, for text that was pasted from a book."""
    return unicodedata.normalize("NFKC", text.translate(_MARKS)).translate(_MARKS)


def excerpt(text: str) -> str:
    """A person's text, short and harmless enough to quote back."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_QUOTED])
    return shown + "…" * (len(text) > _QUOTED)


def close_to(name: str, known: Iterable[str]) -> list[str]:
    """What a name may be a slip for, the likeliest first."""
    typed, spellings = unaccented(name)[:_QUOTED], {unaccented(word): word for word in known}
    return [
        spellings[word]
        for word in get_close_matches(typed, spellings, cutoff=_CLOSE_IF_SWAPPED)
        if (word[:1] == typed[:1] or len(typed) > _SHORT)
        and (sorted(word) == sorted(typed) or SequenceMatcher(None, word, typed).ratio() >= _CLOSE)
    ]
