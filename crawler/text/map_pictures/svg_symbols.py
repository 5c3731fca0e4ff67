"""The ink of the printed map. A square is 20 units wide, with its centre at the origin."""

from crawler.model.dice import Stream

SIDE = 20

# Doors are drawn across a passage that runs north and south.
_JAMBS = '<path d="M-10 0H10" stroke-width="2.4"/>'
_LEAF = _JAMBS + '<rect x="-6.5" y="-3.2" width="13" height="6.4" fill="#fff"/>'
_BOX = '<rect x="-6" y="-4.5" width="12" height="9" rx="1.5" fill="#fff"{}/><path d="M-6 -1H6M0 -2V1.5"/>'


def _letter(letter: str, size: int, ink: str = "#000") -> str:
    return (
        f'<text y="{size * 0.35:.1f}" font-size="{size}" font-weight="bold" text-anchor="middle" '
        f'fill="{ink}" stroke="none">{letter}</text>'
    )


_SYMBOLS = {
    "start": '<circle r="12.5" stroke-width="1.6"/>',
    "up": '<path d="M-7 -7H7M-7 -3.5H7M-7 0H7M-7 3.5H7M-7 7H7"/>',
    "down": '<path d="M-8 -7H8M-6.4 -3.5H6.4M-4.8 0H4.8M-3.2 3.5H3.2M-1.6 7H1.6" stroke-width="1.8"/>',
    "winch": '<circle r="7" fill="#fff"/><path d="M-9 0H9M0 -9V9M-6.4 -6.4L6.4 6.4M-6.4 6.4L6.4 -6.4"/>',
    "shut": _LEAF,
    "stuck": _LEAF + '<path d="M-6.5 -3.2L6.5 3.2M-6.5 3.2L6.5 -3.2" stroke-width=".9"/>',
    "locked": _JAMBS + '<rect x="-6.5" y="-3.2" width="13" height="6.4" fill="#000"/>'
    '<circle r="1.7" fill="#fff" stroke="none"/>',
    "barred": _LEAF + '<path d="M-9 -6H9M-9 6H9" stroke-width="1.6"/>',
    "portcullis": '<path d="M-6.6 0H7" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 4.4"/>',
    "secret": '<rect x="-10" y="-10" width="20" height="20" fill="#000"/>' + _letter("S", 16, "#fff"),
    "trap": '<rect x="-6.5" y="-6.5" width="13" height="13" fill="#fff"/>'
    '<path d="M-6.5 -6.5L6.5 6.5M6.5 -6.5L-6.5 6.5"/>',
    "trapped": '<path d="M8 -14L14 -3H2Z" fill="#000" stroke="#fff"/>'
    '<path d="M8 -10.5V-6.8M8 -5.8V-4.5" stroke="#fff"/>',
    "chest": _BOX.format(""),
    "loose": '<g fill="#fff"><circle cx="-3" cy="2.5" r="2.8"/><circle cx="3" cy="2.5" r="2.8"/>'
    '<circle cy="-2.5" r="2.8"/></g>',
    "hidden": _BOX.format(' stroke-dasharray="2 1.6"'),
    "lair": '<circle r="7.5" fill="#000"/>' + _letter("M", 10, "#fff"),
    "person": '<circle cy="-4" r="2.8" fill="#fff"/><path d="M-5.5 7Q-5.5 0 0 0T5.5 7Z" fill="#fff"/>',
    "gate": '<path d="M-10 -2.5H10M-10 2.5H10M-6 -4.5V4.5M-2 -4.5V4.5M2 -4.5V4.5M6 -4.5V4.5"/>',
    "feature": '<path d="M0 -9L9 0L0 9L-9 0Z" fill="#fff"/>' + _letter("!", 11),
    "trigger": '<rect x="-7" y="-7" width="14" height="14" stroke-dasharray="1.5 2"/>'
    + _letter("t", 10, "#555"),
    "clue": _letter("?", 12, "#555"),
    "water": '<rect x="-10" y="-10" width="20" height="20" fill="#000" fill-opacity=".1" stroke="none"/>'
    '<path d="M-6 0q1.5 -2.4 3 0t3 0t3 0t3 0" stroke="#777" stroke-width=".7"/>',
    "rubble": '<path d="M-6 -3l3 -2l1 3zM2 -5l3 1l-2 2zM-2 3l4 -1l1 4l-4 0z" stroke-width=".7"/>',
    "moss": '<path d="M-5 0l-1 -3M-4 0l1 -3M3 5l-1 -3M4 5l1 -3" stroke="#666" stroke-width=".7"/>',
    "pillar": '<circle r="5.5" fill="#000"/>',
}
TURNING = frozenset({"shut", "stuck", "locked", "barred", "portcullis", "gate", "up", "down"})


def definitions(used: set[str]) -> str:
    """Only the symbols in use, so that the players' file does not so much as name a secret."""
    symbols = "".join(
        f'<g id="{sign}" fill="none" stroke="#000" stroke-width="1.2">{ink}</g>'
        for sign, ink in _SYMBOLS.items()
        if sign in used
    )
    grid = (
        f'<pattern id="grid" width="{SIDE}" height="{SIDE}" patternUnits="userSpaceOnUse">'
        f'<rect width="{SIDE}" height="{SIDE}" fill="#fff" stroke="#aaa" stroke-width=".6"/></pattern>'
    )
    return f"<defs>{symbols}{grid}{_hatching()}</defs>"


def _hatching() -> str:
    """Tufts of three strokes at odd angles, as rock is shaded by hand."""
    dice = Stream("", "hatching")
    tufts = "".join(
        f'<path transform="translate({x} {y}) rotate({(x + y) // 7 % 2 * 90 + dice.between(10, 70)})" '
        'd="M-3.4 -2.3h6.8M-4 0h8M-3.4 2.3h6.8"/>'
        for x in range(4, 60, 7)
        for y in range(4, 60, 7)
    )
    return (
        '<pattern id="rock" x=".5" y=".5" width="56" height="56" patternUnits="userSpaceOnUse">'
        f'<g stroke="#000" stroke-width=".55">{tufts}</g></pattern>'
    )
