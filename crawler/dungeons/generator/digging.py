"""Cutting rooms and passages so that a wall always stands between any two of them."""

from crawler.dungeons.generator import shapes
from crawler.dungeons.generator.shapes import Shape, across
from crawler.dungeons.generator.site import Place, Site
from crawler.model.squares import Square, beside

LENGTHS = (1, 1, 2, 3, 3, 4, 5)  # of a straight passage; 1 is a doorway
TRIES = 40


def carve_room(site: Site, shape: Shape, offset: int, role: str = "") -> Place:
    site.rooms.append(room := Place(shape, offset, role))
    _carve(site, room)
    return room


def carve_passage(site: Site, path: list[Square], ends: list[Place], role: str = "") -> Place:
    passage = Place(shapes.passage(*[at - path[0] for at in path]), path[0], role, path, list(ends))
    for end in ends:
        end.links.append(passage)
        site.taken |= end.floor.intersection(beside(passage.mouth(end)))
    site.passages.append(passage)
    _carve(site, passage)
    return passage


def _carve(site: Site, place: Place) -> None:
    site.floor |= place.floor
    offset = place.offset
    halo = [at + offset for at in place.shape.halo]
    site.solid.difference_update(halo)
    site.touching.update(halo)


def add_room(site: Site, shape_name: str, role: str = "", hosts: list[Place] | None = None) -> Place | None:
    """Dig a new room off open ground, if one fits."""
    shape, dice = shapes.draw(site.dice, shape_name), site.dice
    hosts = hosts or [place for place in site.open_places() if len(place.path) not in (1, 2, 3)]
    for _ in range(TRIES):
        host = dice.pick(hosts)
        path, step = _tunnel(site, host)
        if not path or not (facing := shape.walls[-step]):
            continue
        offset = path[-1] - dice.pick(facing)
        fits = site.solid.issuperset(map(offset.__add__, shape.hollow))
        if fits and not any(at - offset in shape.halo for at in path[:-1]):
            room = carve_room(site, shape, offset, role)
            carve_passage(site, path, [host, room], role)
            return room
    return None


def add_dead_end(site: Site) -> None:
    """A passage to nowhere, so that one which ends at a secret door proves nothing."""
    for _ in range(TRIES):
        host = site.dice.pick(site.rooms_for(""))
        path, _step = _tunnel(site, host)
        if len(path) >= 2:
            carve_passage(site, path, [host], "dead end")
            return


def _tunnel(site: Site, host: Place) -> tuple[list[Square], int]:
    """Squares out from a wall of the host, none if they hit anything; and their last heading."""
    dice = site.dice
    wall, step = dice.pick(host.shape.exits)
    wall += host.offset
    if wall + 2 * step not in site.solid or site.touching[wall] > 1:
        return [], step
    if site.likely(site.setting.theme.bends):
        aside = across(step) * dice.pick((1, -1))
        steps = [step] * dice.between(1, 2) + [aside] * dice.between(1, 3)
        steps += [dice.pick((step, aside))] * dice.between(1, 2)
    else:
        steps = [step] * (dice.pick(LENGTHS) - 1)
    path = [wall]
    for step in steps:
        path.append(path[-1] + step)
    return (path if site.solid.issuperset(path[1:]) else []), step
