"""The nearest colour that a terminal of 256 colours, or of 16, can show."""

from bisect import bisect
from colorsys import rgb_to_hsv
from functools import cache
from itertools import product

from rich.color import Color

# Stand-ins that can be mixed like any colour. The terminal's own scheme decides how each looks.
BLACK, GREY, SILVER, WHITE = "#000000", "#777777", "#bbbbbb", "#ffffff"
RED, GREEN, YELLOW = "#aa0000", "#00aa00", "#aaaa00"
BLUE, MAGENTA, CYAN = "#0000aa", "#aa00aa", "#00aaaa"
BRIGHT_RED, BRIGHT_GREEN, BRIGHT_YELLOW = "#ff5555", "#55ff55", "#ffff55"
BRIGHT_BLUE, BRIGHT_MAGENTA, BRIGHT_CYAN = "#5555ff", "#ff55ff", "#55ffff"
NAVY = "#00005f"  # the darkest blue of 256

_HUES = ("red", "yellow", "green", "cyan", "blue", "magenta")
_CUBE = (0, 95, 135, 175, 215, 255)  # the levels of a 256-colour terminal


@cache
def nearest_of_16(colour: str) -> str:
    """By hue: by distance, as Rich does it, nearly every soft colour is grey."""
    hue, saturation, value = rgb_to_hsv(*Color.parse(colour).get_truecolor().normalized)
    if value < 0.42:
        return "black"
    if saturation < 0.3:
        return "bright_black" if value < 0.6 else "white" if value < 0.85 else "bright_white"
    return "bright_" * (value > 0.8) + _HUES[round(hue * 6) % 6]


@cache
def nearest_of_256(colour: str) -> str:
    """Rich rounds each channel alone, which turns torchlight to blood. Here grey beats a wrong hue."""
    red, green, blue = Color.parse(colour).get_truecolor()
    near = [(above := min(max(bisect(_CUBE, part), 1), 5), above - 1) for part in (red, green, blue)]
    cube = {16 + 36 * r + 6 * g + b: (_CUBE[r], _CUBE[g], _CUBE[b]) for r, g, b in product(*near)}
    shades = cube | {232 + step: (8 + 10 * step,) * 3 for step in range(24)}

    def distance(number: int) -> float:
        r, g, b = (theirs - ours for theirs, ours in zip(shades[number], (red, green, blue), strict=True))
        return ((r + g + b) / 3) ** 2 * 3 + 3 * (r - g) ** 2 + (g - b) ** 2

    return f"color({min(shades, key=distance)})"
