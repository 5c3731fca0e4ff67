"""Stone, floor and water: warm light that falls off, mottled rock, and what is remembered in dim blue."""

from functools import cache
from math import hypot

from crawler.model.depth_map import DOWN, FLOOR, MOSS, PILLAR, ROCK, RUBBLE, UP, WATER, WAYS_OUT, WINCH
from crawler.model.squares import Square, xy
from crawler.rules.core import constants
from crawler.rules.seeing import field_of_view
from crawler.ui.paint.themes import STONE, Colour, Theme, is_light, mix

Cell = tuple[str, tuple[Colour, Colour, bool]]  # a square: two columns in one ink

REMEMBERED, UNSEEN = -1, -2  # in place of a level of light
LEVELS = 8
_MOTTLES = 3
GLYPHS = {
    ROCK: "▒▒",
    FLOOR: "· ",
    WATER: "≈≈",
    RUBBLE: ",·",
    MOSS: '" ',
    PILLAR: "()",
    UP: "< ",
    DOWN: "> ",
    WINCH: "W ",
}


def _level(step: int) -> int:
    """Bright to 30 ft, then dropping away."""
    far = hypot(*xy(step))
    glow = 1 - 0.11 * far if far <= constants.BRIGHT + 0.5 else 0.42 - 0.14 * (far - constants.BRIGHT - 0.5)
    return max(round(glow * LEVELS), 0)


LIGHT = {step: _level(step) for step in field_of_view.IN_SIGHT}


def mottle(at: Square) -> int:
    """Cosmetic, and so from the square's number rather than from the dice."""
    return (at * 2654435761 >> 13) % _MOTTLES


class Palette(dict[tuple[str, int, int], Cell]):
    """One depth's squares in one theme, by mark, light and shade."""

    def __init__(self, theme: Theme, stone: str) -> None:
        self.theme, self.stone = theme, stone

    def __missing__(self, key: tuple[str, int, int]) -> Cell:
        painted = self[key] = _cell(self.theme, self.stone, *key)
        return painted


palette = cache(Palette)


def _cell(theme: Theme, stone: str, mark: str, light: int, shade: int) -> Cell:
    glyph = GLYPHS[mark]
    if theme.colours == 16:
        return glyph, (*_unshaded(theme, mark, light), mark in (*WAYS_OUT, PILLAR))
    if light == UNSEEN:  # only the overlay draws these
        background = mix(theme.paper, theme.secret, 0.16 if mark in (ROCK, PILLAR) else 0.05)
        return glyph, (mix(background, theme.secret, 0.1 if mark == ROCK else 0.4), background, False)
    if mark in (ROCK, PILLAR):
        return _stone(theme, STONE.get(stone, STONE["halls"]), mark, light, shade)
    if light == REMEMBERED:
        return glyph, (
            theme.text if mark in WAYS_OUT else theme.memory_mark,
            theme.memory,
            mark in WAYS_OUT,
        )
    glow = light / LEVELS
    background = mix(theme.gloom, theme.flame, glow)
    if mark in WAYS_OUT:
        return glyph, (theme.hero, background, True)
    if mark == WATER:
        background = mix(background, theme.water, 0.45 + 0.04 * shade)
        return glyph, (mix(background, theme.hero, 0.45), background, False)
    return glyph, (
        mix(background, theme.moss if mark == MOSS else theme.lit_mark, 0.6 + 0.4 * glow),
        background,
        False,
    )


def _stone(theme: Theme, stone: Colour, mark: str, light: int, shade: int) -> Cell:
    if light == REMEMBERED:
        background = mix(theme.memory_wall, theme.memory, 0.09 * shade)
    else:
        far = mix(stone, theme.paper, 0.3 if is_light(theme) else 0.55)
        near = mix(stone, theme.flame if is_light(theme) else theme.title, 0.4)
        background = mix(mix(far, near, light / LEVELS), "#000000", 0.08 * shade)
    if mark == PILLAR:
        floor = theme.memory if light == REMEMBERED else mix(theme.gloom, theme.flame, light / LEVELS)
        return GLYPHS[mark], (mix(background, theme.text, 0.35), floor, True)
    return GLYPHS[mark], (mix(background, "#000000", 0.22), background, False)


def _unshaded(theme: Theme, mark: str, light: int) -> tuple[Colour, Colour]:
    """Ink and ground in 16 colours: only stone and lit water are filled, so that floor reads as open."""
    if light == UNSEEN:
        return theme.secret, theme.paper
    lit = light != REMEMBERED
    if mark == ROCK:
        return theme.paper, theme.flame if lit else theme.memory_wall
    if mark == WATER:
        return (theme.hero, theme.water) if lit else (theme.water, theme.memory)
    if not lit:
        return theme.text if mark in WAYS_OUT else theme.memory_mark, theme.memory
    return {**dict.fromkeys(WAYS_OUT, theme.hero), MOSS: theme.moss}.get(mark, theme.lit_mark), theme.gloom
