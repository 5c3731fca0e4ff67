"""Makes a file's prose safe, and tells what the players may hear from what the referee keeps."""

import re
from functools import cache

from crawler.content.loader import content

MAX_PROSE = 2000  # characters of one title, note or description

_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji need them
_ESCAPE_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_QUOTED = re.compile(r'"[^"]*"')
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])|, and (?=an? |the |some|several )")
_WHAT_IT_DOES = re.compile(r"(?:,| that| which) [^,]*\b(?:when|if)\b.*")
_SECRETS = (
    r"secret|hid(?:e|es|den|ing)|conceal\w*|illus\w+|trap|trapped|ambush|dc \d+|cursed|mimic"
    r"|treasure|loot|gold|coin|gem|key|potion|magic\w*|legendary|valuable"
    r"|monster|lurk\w*|infested|overrun|its (?:home|lair)"
)


def clean(text: str) -> str:
    """One line with nothing in it that a terminal would obey."""
    text = " ".join(_ESCAPE_CODE.sub("", text).split())[:MAX_PROSE]
    if text.isprintable():
        return text
    return " ".join("".join(letter for letter in text if letter.isprintable() or letter in _JOINERS).split())


def texts(value: object) -> list[str]:
    """The prose in a value that one version writes as a string and another as a list or a table."""
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value, key=lambda key: (len(key), key))]  # “2” before “10”
    if isinstance(value, list):
        return [text for part in value for text in texts(part)]
    return [text] if isinstance(value, str) and (text := clean(value)) else []


def divide(text: str) -> tuple[tuple[str, ...], str]:
    """The sentences to read out, and the whole text again for the referee if they leave anything out."""
    sentences = [part for part in _SENTENCE_END.split(text) if part]
    seen = [_WHAT_IT_DOES.sub("", sentence) for sentence in sentences]
    # Words in quotation marks are written on a wall for all to read.
    told = [sentence for sentence in seen if not _spoilers().search(_QUOTED.sub("", sentence))]
    return tuple(map(_as_sentence, told)), "" if told == sentences else text


def joined(*parts: str) -> str:
    return " ".join(_as_sentence(part) for part in parts if part)


def _as_sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")


@cache
def _spoilers() -> re.Pattern[str]:
    usual = [kind for kind in content().monsters.values() if any(kind.depths)]
    monsters = (re.escape(name) for kind in usual for name in (kind.name, kind.plural))
    return re.compile(rf"\b(?:{'|'.join((_SECRETS, *monsters))})s?\b", re.I)
