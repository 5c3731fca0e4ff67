"""The words for the game's fixed values, from labels.toml."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from crawler.text.language import _, pgettext, plain


@cache
def _labels() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def label(kind: str, value: str) -> str:
    """`kind` is a table of labels.toml. A value that it lacks, as from a later release, stands for itself."""
    english = _labels()[kind].get(value)
    return pgettext(kind, english) if english else plain(value)


def dice_text(dice: str) -> str:
    """ "1d6-1" as players write it: "d6−1", or in Czech "k6−1"."""
    dice = dice[1:] if dice.startswith("1d") else dice
    return dice.replace("d", pgettext("the letter in 2d6", "d")).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def in_gold(amount: int) -> str:
    return _("{gold} gold").format(gold=amount)


def on_or_off(switch: bool) -> str:
    return _("on") if switch else _("off")


def messages() -> Iterator[tuple[str, str]]:
    """The context and the English of every label, for a catalogue."""
    for kind, table in _labels().items():
        for english in table.values():
            yield kind, english
