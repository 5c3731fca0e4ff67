"""The colours of each theme, by role."""

from functools import cache
from typing import NamedTuple

from crawler.ui.paint import few_colours as few

Colour = str  # "#rrggbb"
TRUE_COLOUR = 2**24


class Theme(NamedTuple):
    paper: Colour
    text: Colour
    dim: Colour
    faint: Colour
    title: Colour
    key: Colour
    good: Colour
    bad: Colour
    danger: Colour
    story: Colour
    rule: Colour
    secret: Colour  # what only the referee knows
    band: Colour  # behind the status line
    chosen: Colour  # behind the chosen row
    # The map.
    flame: Colour  # the floor at the party's feet
    gloom: Colour  # and at the edge of sight
    memory: Colour  # remembered floor
    memory_mark: Colour
    memory_wall: Colour
    lit_mark: Colour
    hero: Colour
    door: Colour
    gold: Colour
    water: Colour
    moss: Colour
    colours: int = TRUE_COLOUR  # how many the terminal has


DARK = Theme(
    paper="#0b0b10", text="#d8d2c4", dim="#948f86", faint="#4a4852", title="#f2c66d", key="#f2c66d",
    good="#8fd18a", bad="#f0a35e", danger="#ff6b5e", story="#cdb9e8", rule="#86c5e0", secret="#f08cf0",
    band="#1e1b24", chosen="#3b3222",
    flame="#5a3510", gloom="#1a1312", memory="#101118", memory_mark="#6a6d7c", memory_wall="#4b4e5e",
    lit_mark="#d9b274", hero="#ffffff", door="#ffb454", gold="#ffe14d", water="#2f6fb3", moss="#6fae4e",
)  # fmt: skip

THEMES = {
    "dark": DARK,
    "light": Theme(
        paper="#f6f1e6", text="#2a2620", dim="#635c50", faint="#aaa290", title="#7d4a00", key="#8f3f00",
        good="#1d6b26", bad="#9a4a00", danger="#b8160c", story="#5a3b8c", rule="#0d5a80", secret="#9c169c",
        band="#e3d9c3", chosen="#f3d898",
        flame="#ffd985", gloom="#efe1c4", memory="#ecebea", memory_mark="#6b6d78", memory_wall="#9b9daa",
        lit_mark="#7d5f2c", hero="#000000", door="#8a3c00", gold="#7a5600", water="#6aa6e0", moss="#2f6e1c",
    ),
    "contrast": Theme(
        paper="#000000", text="#ffffff", dim="#d0d0d0", faint="#8c8c8c", title="#ffff00", key="#ffff00",
        good="#4dff4d", bad="#ffb000", danger="#ff6060", story="#e6ccff", rule="#4de1ff", secret="#ff7dff",
        band="#262626", chosen="#00358a",
        flame="#4a3200", gloom="#241900", memory="#000000", memory_mark="#b8b8c4", memory_wall="#747888",
        lit_mark="#ffe9b0", hero="#ffffff", door="#ffc04d", gold="#ffff00", water="#1f6fff", moss="#7dff5a",
    ),
    # Blue against orange and yellow, in place of green against red.
    "colour-blind": DARK._replace(
        good="#6cbcf0", bad="#f0e442", danger="#ff8a3d", rule="#c4d4e0", story="#e0b0cf", secret="#e9a8ff",
        moss="#9fb8a8",
    ),
}  # fmt: skip

_DARK_IN_16 = Theme(
    paper=few.BLACK, text=few.WHITE, dim=few.SILVER, faint=few.GREY, title=few.BRIGHT_YELLOW,
    key=few.BRIGHT_YELLOW, good=few.BRIGHT_GREEN, bad=few.YELLOW, danger=few.BRIGHT_RED, story=few.SILVER,
    rule=few.BRIGHT_CYAN, secret=few.BRIGHT_MAGENTA, band=few.BLACK, chosen=few.BLUE,
    flame=few.YELLOW, gloom=few.BLACK, memory=few.BLACK, memory_mark=few.GREY, memory_wall=few.GREY,
    lit_mark=few.BRIGHT_YELLOW, hero=few.WHITE, door=few.WHITE, gold=few.BRIGHT_YELLOW, water=few.CYAN,
    moss=few.BRIGHT_GREEN, colours=16,
)  # fmt: skip

# There are no shades here, so `flame` is lit stone, and all lit floor is `gloom`.
_THEMES_IN_16 = {
    "dark": _DARK_IN_16,
    "light": Theme(
        paper=few.WHITE, text=few.BLACK, dim=few.BLACK, faint=few.GREY, title=few.BLUE, key=few.BLUE,
        good=few.GREEN, bad=few.RED, danger=few.RED, story=few.BLACK, rule=few.BLUE, secret=few.MAGENTA,
        band=few.SILVER, chosen=few.BRIGHT_YELLOW,
        flame=few.YELLOW, gloom=few.WHITE, memory=few.WHITE, memory_mark=few.GREY,
        memory_wall=few.GREY, lit_mark=few.BLACK, hero=few.BLACK, door=few.BLACK, gold=few.BLUE,
        water=few.CYAN, moss=few.GREEN, colours=16,
    ),
    "contrast": _DARK_IN_16._replace(
        faint=few.SILVER, story=few.WHITE, bad=few.BRIGHT_YELLOW, memory_mark=few.SILVER,
        memory_wall=few.SILVER,
    ),
    "colour-blind": _DARK_IN_16._replace(good=few.BRIGHT_CYAN, rule=few.WHITE, moss=few.SILVER),
}  # fmt: skip

STONE = {
    "halls": "#c4ad8a", "crypt": "#b8b4ac", "caves": "#b89c78", "flooded": "#93b3a3",
    "temple": "#dcc58c", "mines": "#ad9480", "forge": "#c4836a",
}  # fmt: skip


@cache
def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`share` of the way from one colour to the other."""
    parts = (
        round(int(one[i : i + 2], 16) * (1 - share) + int(other[i : i + 2], 16) * share) for i in (1, 3, 5)
    )
    return "#" + "".join(f"{part:02x}" for part in parts)


def theme_for(name: str, colour_system: str | None) -> Theme:
    if colour_system == "truecolor":
        return THEMES[name]
    return _in_256_colours(THEMES[name]) if colour_system == "256" else _THEMES_IN_16[name]


def _in_256_colours(theme: Theme) -> Theme:
    """Such a terminal has few blues, so water takes one that it does have."""
    return theme._replace(water=theme.water if is_light(theme) else "#0087d7", colours=256)


def is_light(theme: Theme) -> bool:
    return int(theme.paper[1:3], 16) > 128
