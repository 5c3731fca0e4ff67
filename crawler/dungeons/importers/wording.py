"""Makes a file's prose safe, and tells what the players may hear from what the referee keeps."""

import re
from functools import cache

from crawler.content.loader import content

MAX_PROSE = 2000  # characters of one title, note or description

_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji need them
_ESCAPE_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”')
_UNQUOTED = r'(?![^"]*+"(?:[^"]*+"[^"]*+")*+[^"]*+$)'  # an even number of quotation marks follows
_UNQUOTED += r"(?![^“”]*+”)"
_SENTENCE_END = re.compile(rf"(?<=[.!?]) (?=[A-Z]){_UNQUOTED}")
_NEXT_SIGHT = re.compile(rf", and (?=\S+ \S+ \S){_UNQUOTED}")  # and not the end of a list
_COUNTED = re.compile(r"(?:(\d{1,6}) ?[x×]? )?(.*)")
_ARTICLE = re.compile(r"^(?:an?|the|some) ", re.I)


def any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})s?\b", re.I)


_SECRETS = any_of(
    r"secret|hid(?:e|es|den|ing)|conceal\w*|illus\w+|trap(?! ?door)|trapped|ambush"
    r"|dc \d+|cursed|mimic|lurk\w*"
)
_PICTURED = any_of(
    "mural|mosaic|tapestry|tapestries|carving|drawing|painting|fresco|relief|remains|bones|body|corpse|stuffed"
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


def sentences(text: str) -> list[str]:
    return [as_sentence(part) for part in _SENTENCE_END.split(text) if part]


def sights(text: str) -> list[str]:
    """donjon joins two things to see in one sentence."""
    return [as_sentence(part) for whole in sentences(text) for part in _NEXT_SIGHT.split(whole) if part]


def unquoted(text: str) -> str:
    """Words in quotation marks are written on a wall for all to read, and say nothing of what is there."""
    return _QUOTED.sub("", text)


def is_secret(sentence: str) -> bool:
    return bool(_SECRETS.search(unquoted(sentence)))


def names_a_danger(sentence: str) -> bool:
    """A monster that is neither dead nor a picture."""
    return bool(_monsters().search(unquoted(sentence))) and not _PICTURED.search(sentence)


def joined(*parts: str) -> str:
    return " ".join(as_sentence(part) for part in parts if part)


def as_sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text[-1] in ".!?…" else ".")


def without_article(thing: str) -> str:
    return _ARTICLE.sub("", thing.strip(" ."))


def counted(words: str) -> tuple[int, str]:
    """“3 x Orc” is three, and “Orc” one."""
    [(count, name), *_] = _COUNTED.findall(words.strip())
    return max(1, int(count or 1)), name


@cache
def _monsters() -> re.Pattern[str]:
    usual = [kind for kind in content().monsters.values() if any(kind.depths)]
    return any_of("|".join(["monster", *(re.escape(name) for it in usual for name in (it.name, it.plural))]))
