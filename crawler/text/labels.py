"""The words for the game's fixed values, from labels.toml."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from crawler.content.data_files import read_data
from crawler.model.depth_map import Sex
from crawler.text.language import _, pgettext, plain

_BY_SEX = ("hand",)  # the tables whose Czech differs for a woman


@cache
def _labels() -> dict[str, dict[str, str]]:
    return read_data(Path(__file__).with_suffix(".toml"))


def label(kind: str, value: str, sex: Sex = "male") -> str:
    """`kind` is a table of labels.toml. A value that it lacks, as from a later release, stands for itself."""
    english = _labels()[kind].get(value)
    return pgettext(_context(kind, sex), english) if english else plain(value)


def _context(kind: str, sex: Sex) -> str:
    return f"female {kind}" if sex == "female" and kind in _BY_SEX else kind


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
            if kind in _BY_SEX:
                yield _context(kind, "female"), english
