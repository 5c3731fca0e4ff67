"""Names as people type them."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

from crawler.model.errors import N_, Problem

_GAP = re.compile(r"[\s_]+")
_QUOTED, _LISTED = 40, 16  # characters of a value, and choices, that a message shows


def fold(name: str) -> str:
    """The one spelling of `Giant Rat`, `giant_rat` and `giant-rat`."""
    return _GAP.sub("-", unicodedata.normalize("NFKC", name).strip().lower())


def excerpt(text: str) -> str:
    """A person's text, short and harmless enough to quote back."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_QUOTED])
    return shown + "…" * (len(text) > _QUOTED)


def unknown(name: str, known: Collection[str]) -> Problem:
    near = get_close_matches(fold(name)[:_QUOTED], known, 1)
    if near:
        return Problem(
            N_("“{name}” is not known here. Did you mean “{near}”?"), name=excerpt(name), near=near[0]
        )
    listed = ", ".join(list(known)[:_LISTED]) + ", …" * (len(known) > _LISTED)
    return Problem(N_("“{name}” is not known here. Try: {known}."), name=excerpt(name), known=listed)
