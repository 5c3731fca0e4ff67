"""A seed for a player who names none: easy to say, and to type."""

from os import urandom

_SOUNDS = ("bdfgklmnprstvz", "aeiou")


def fresh_seed() -> str:
    letters = "".join(
        _SOUNDS[index % 2][byte % len(_SOUNDS[index % 2])] for index, byte in enumerate(urandom(8))
    )
    return f"{letters[:4]}-{letters[4:]}"
