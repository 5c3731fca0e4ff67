"""Finding English in what should be Czech."""

import re
from functools import cache

from tools import catalogue


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{[^}]*\}", " ", text).lower()))


@cache
def english_words():
    """Those of the game's English that its Czech never uses."""
    messages = catalogue.translations().values()
    english, czech = (
        words_of(" ".join(text for message in messages for text in catalogue.forms(getattr(message, side))))
        for side in ("id", "string")
    )
    return english - czech
