"""Water, moss and rubble. They slow nobody; they make places that can be told apart and remembered."""

from crawler.content.texts import id_of
from crawler.dungeons.generator.recipes import hints, tuning
from crawler.dungeons.generator.shapes import NATURAL
from crawler.dungeons.generator.site import Place, Site
from crawler.model.depth_map import MOSS, PILLAR, RUBBLE, WATER
from crawler.model.features import Feature
from crawler.model.squares import ROW, STEPS, Flood, Square, square

BRAZIERS = (1, 3)
PATCHES = {"moss": MOSS, "rubble": RUBBLE, "pool": WATER}


def dress(site: Site) -> None:
    theme = site.setting.theme
    for room in site.rooms:
        site.marks.update((at + room.offset, PILLAR) for at in sorted(room.shape.pillars))
    for _ in range(theme.rivers):
        _paint(site, _river(site), WATER)
    for room in site.rooms_for("", "up", "down", "den"):
        kind = site.dice.pick(theme.scenery)
        if kind == "flood":
            _paint(site, _patch(site, room, 3 * len(room.floor) // 4), WATER)
        elif kind == "pool" and room.shape.name not in NATURAL and len(room.middle) >= 6:
            _paint(site, room.middle, WATER)  # a basin, with a dry walk round it
        elif kind:
            _paint(site, _patch(site, room, len(room.floor) // site.dice.between(3, 4)), PATCHES[kind])


def light_braziers(site: Site) -> None:
    """Embers in a corner or two, too faint to see by."""
    built = [room for room in site.rooms_for("", "up", "down") if room.shape.name not in NATURAL]
    for room in site.some(built, BRAZIERS):
        if (at := site.claim([min(room.floor), max(room.floor)])) is not None:
            site.marks.pop(at, None)
            site.features.append(Feature(at, "brazier", hints().brazier, name_id=id_of(hints().brazier)))


def _paint(site: Site, squares: list[Square], mark: str) -> None:
    for at in squares:
        if at in site.floor:
            site.marks.setdefault(at, mark)


def _patch(site: Site, room: Place, size: int) -> list[Square]:
    """A patch that spreads from one square, solid at its heart and ragged at its edge."""
    nearest = list(Flood(site.dice.pick(sorted(room.floor)), room.floor).within(size))
    heart = 2 * size // 3
    return nearest[:heart] + [at for at in nearest[heart : 2 * size - heart] if site.dice.chance(1, 2)]


def _river(site: Site) -> list[Square]:
    """A stream that winds across the whole depth, and shows wherever it meets a room."""
    dice, width, height = site.dice, tuning().width, tuning().height
    if dice.chance(1, 2):
        at, flow, aside, length = square(0, dice.between(height // 4, 3 * height // 4)), 1, ROW, width
    else:
        at, flow, aside, length = square(dice.between(width // 4, 3 * width // 4), 0), ROW, 1, height
    squares, drift = [], 0
    for _ in range(length):
        if dice.chance(1, 3):
            drift = dice.between(-1, 1)
        at += flow + drift * aside
        squares += [at, *(at + step for step in STEPS)]
    return squares
