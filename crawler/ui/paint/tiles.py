"""Stone, floor and water: coloured light that falls off, mottled rock, and what is remembered in grey."""

from functools import cache
from math import hypot

from crawler.model.depth_map import DOWN, FLOOR, MOSS, PILLAR, ROCK, RUBBLE, UP, WATER, WAYS_OUT, WINCH
from crawler.model.squares import Square, xy
from crawler.rules.core import constants
from crawler.rules.seeing import field_of_view
from crawler.ui.paint import few_colours as few
from crawler.ui.paint.lights import STRONGEST, Glow, Source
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


# What each light makes of the floor at its foot, on a dark ground and on a pale one.
_FLAMES: dict[Source, tuple[Colour, Colour]] = {
    "last turn": ("#561a0c", "#ffb08a"),
    "lantern": ("#574614", "#ffe98f"),
    "spell": ("#2c4262", "#bfe2ff"),
    "lamp": ("#6e6238", "#fff3a6"),
    "embers": ("#8a2408", "#ff9a6a"),
    "fungus": ("#0c5a44", "#96ecc4"),
}


def _level(step: int, fall: float) -> int:
    """Bright to 30 ft, then dropping away."""
    far = hypot(*xy(step))
    glow = 1 - 0.11 * far if far <= constants.BRIGHT + 0.5 else 0.42 - 0.14 * (far - constants.BRIGHT - 0.5)
    return max(round((1 - (1 - glow) * fall) * LEVELS), 0)


@cache
def levels(source: Source) -> dict[int, int]:
    """By the step from the party. A flame that is going out draws in, and the Lamp fills all sight."""
    fall = 2.2 if source == "last turn" else 0.4 if source == "lamp" else 1
    return {step: _level(step, fall) for step in field_of_view.IN_SIGHT}


def _flame(theme: Theme, source: Source) -> Colour:
    return _FLAMES[source][is_light(theme)] if source in _FLAMES else theme.flame


def mottle(at: Square) -> int:
    """Cosmetic, and so from the square's number rather than from the dice."""
    return (at * 2654435761 >> 13) % _MOTTLES


class Palette(dict[tuple[str, int, int], Cell]):
    """One depth's squares in one theme and one kind of light, by mark, strength of light and shade."""

    def __init__(self, theme: Theme, stone: str, source: Source = "torch") -> None:
        self.theme, self.stone, self.source = theme, stone, source

    def __missing__(self, key: tuple[str, int, int]) -> Cell:
        painted = self[key] = _cell(self.theme, self.stone, self.source, *key)
        return painted


palette = cache(Palette)


@cache
def glowing(theme: Theme, cell: Cell, glow: Glow) -> Cell:
    """Sixteen colours have no shades, so there only the signs take the colour."""
    (glyph, (ink, ground, bold)), (source, strength) = cell, glow
    if theme.colours == 16:
        tint = {"fungus": theme.good, "embers": theme.danger}.get(source, theme.hero)
        return cell if glyph == GLYPHS[ROCK] else (glyph, (tint, ground, bold))
    colour, share = _flame(theme, source), strength / (STRONGEST + 1)
    if glyph == GLYPHS[ROCK]:
        return glyph, (mix(ink, colour, share / 2), mix(ground, colour, share / 2), bold)
    return glyph, (mix(ink, theme.hero, share / 3), mix(ground, colour, share), bold)


def _cell(theme: Theme, stone: str, source: Source, mark: str, light: int, shade: int) -> Cell:
    glyph = GLYPHS[mark]
    if theme.colours == 16:
        return glyph, (*_unshaded(theme, source, mark, light), mark in (*WAYS_OUT, PILLAR))
    if light == UNSEEN:  # only the overlay draws these
        background = mix(theme.paper, theme.secret, 0.16 if mark in (ROCK, PILLAR) else 0.05)
        return glyph, (mix(background, theme.secret, 0.1 if mark == ROCK else 0.4), background, False)
    if light == REMEMBERED:
        return glyph, _remembered(theme, mark, shade)
    glow = light / LEVELS
    background = mix(theme.gloom, _flame(theme, source), glow)
    if mark in (ROCK, PILLAR):
        face = _lit_stone(theme, STONE.get(stone, STONE["halls"]), source, glow, shade)
        if mark == PILLAR:
            return glyph, (mix(face, theme.text, 0.35), background, True)
        return glyph, (mix(face, "#000000", 0.22), face, False)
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


def _remembered(theme: Theme, mark: str, shade: int) -> tuple[Colour, Colour, bool]:
    """Walls are solid and grey, floor is bare, and only water is blue."""
    if mark == ROCK:
        face = mix(theme.memory_wall, theme.memory, 0.07 * shade)
        return mix(face, "#000000", 0.18), face, False
    if mark == WATER:
        pool = mix(theme.memory, theme.water, 0.42) if theme.colours > 256 or is_light(theme) else few.NAVY
        return mix(theme.water, theme.hero, 0.25), pool, False
    if mark in (*WAYS_OUT, PILLAR):
        return theme.dim if mark == PILLAR else theme.text, theme.memory, True
    return mix(theme.memory_mark, theme.moss, 0.6 * (mark == MOSS)), theme.memory, False


def _lit_stone(theme: Theme, stone: Colour, source: Source, glow: float, shade: int) -> Colour:
    pale = is_light(theme)
    far = mix(stone, theme.paper, 0.3 if pale else 0.55)
    light = _FLAMES[source][True] if source in _FLAMES else theme.flame if pale else theme.title
    near = mix(stone, "#ff5a14", 0.7) if source == "last turn" else mix(stone, light, 0.4)
    return mix(mix(far, near, glow), "#000000", 0.08 * shade)


def _unshaded(theme: Theme, source: Source, mark: str, light: int) -> tuple[Colour, Colour]:
    """Ink and ground in 16 colours: only stone and lit water are filled, so that floor reads as open."""
    if light == UNSEEN:
        return theme.secret, theme.paper
    lit = light != REMEMBERED
    if mark == ROCK:
        face = {"last turn": few.RED, "lamp": few.BRIGHT_YELLOW}.get(source, theme.flame)
        return theme.paper, face if lit else theme.memory_wall
    if mark == WATER:
        return (theme.hero, theme.water) if lit else (theme.water, theme.memory)
    if not lit:
        return theme.text if mark in (*WAYS_OUT, PILLAR) else theme.memory_mark, theme.memory
    return {**dict.fromkeys(WAYS_OUT, theme.hero), MOSS: theme.moss}.get(mark, theme.lit_mark), theme.gloom
