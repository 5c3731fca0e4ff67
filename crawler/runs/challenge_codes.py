"""A challenge's code, such as BKT-RZM-QDH: four letters for the game, three for the release, two to check.

There are no vowels, so it spells nothing, and no digits, which a Czech keyboard makes awkward.
"""

import re
from datetime import date
from functools import cache
from hashlib import blake2b
from os import urandom

import msgspec

from crawler.content import loader
from crawler.content.seeds import normal_seed
from crawler.model.errors import BadInput
from crawler.model.setup import Setup
from crawler.rules.dealing import deal
from crawler.runs.fingerprint import fingerprint

LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # a prime number of them, so that the check catches any two wrong letters
GAME, RELEASE, LENGTH = 4, 3, 9
_SPREAD = 80_543  # makes one day's code unlike the next's
_IN_A_LINE = re.compile(r"\b[a-z]{3}-[a-z]{3}-[a-z]{3}\b")


def of_today() -> str:
    return _code(date.today().toordinal() * _SPREAD)


def fresh() -> str:
    return _code(int.from_bytes(urandom(4)))


def challenge(typed: str) -> Setup:
    """From a code in any case, with or without its dashes, or from a whole result line."""
    text = normal_seed(typed)
    found = _IN_A_LINE.search(text)
    letters = re.sub(r"[\W_]", "", found[0] if found else text).upper()
    if len(letters) != LENGTH:
        raise BadInput("The code “{code}” is mistyped. It should have nine letters, in threes.", code=typed)
    if not set(letters) <= set(LETTERS) or letters != _checked(letters[: GAME + RELEASE]):
        raise BadInput("The code “{code}” is mistyped. Check its letters.", code=typed)
    if letters[GAME : GAME + RELEASE] != release():
        raise BadInput(
            "The code {code} is from another release, and would not be the same game here. "
            "Ask for the run file instead, and start it with --like.",
            code=_in_threes(letters),
        )
    return deal(letters[:GAME].lower(), _in_threes(letters))


@cache
def release() -> str:
    """It changes with anything that could change a challenge: the rules, the generator or the content."""
    content = msgspec.json.encode(loader.content(), order="deterministic")
    return _spelled(
        int.from_bytes(blake2b(fingerprint().encode() + content, digest_size=8).digest()), RELEASE
    )


def _code(number: int) -> str:
    return _in_threes(_checked(_spelled(number, GAME) + release()))


def _spelled(number: int, length: int) -> str:
    return "".join(LETTERS[number // len(LETTERS) ** place % len(LETTERS)] for place in range(length))


def _checked(letters: str) -> str:
    values = [*map(LETTERS.index, letters)]
    sums = sum(values), sum(place * value for place, value in enumerate(values, 1))
    return letters + "".join(_spelled(total + 1, 1) for total in sums)


def _in_threes(letters: str) -> str:
    return "-".join(letters[start : start + 3] for start in range(0, LENGTH, 3))
