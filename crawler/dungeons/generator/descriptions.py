"""Each room's name and sentences, chosen from what is really in it and in plain sight."""

from crawler.content.factions import factions
from crawler.dungeons.generator.recipes import RoomKind, room_words
from crawler.dungeons.generator.shapes import NATURAL
from crawler.dungeons.generator.site import Place, Site
from crawler.model.depth_map import MOSS, PILLAR, RUBBLE, WATER

FEATURES = {WATER: "water", PILLAR: "pillars", MOSS: "moss", RUBBLE: "rubble"}
SMALL, LARGE = 24, 45  # squares
WORTH_A_WORD = 3  # squares of a feature

Description = tuple[str, tuple[str, ...]]


def rooms(site: Site) -> list[Description]:
    used: list[RoomKind] = []
    said: set[str] = set()
    described = []
    for room in site.rooms:
        features = _features(site, room)
        used.append(kind := _kind(site, room, features, used))
        details = [detail for detail in (*room.traces, *features) if detail not in kind.needs]
        more = _second_sentence(site, details, said)
        said.update(more)
        described.append((kind.name, (kind.text, *more)))
    return described


def _second_sentence(site: Site, details: list[str], said: set[str]) -> tuple[str, ...]:
    """About the first detail that has something new to say; better none than the same again."""
    for detail in details:
        if fresh := [text for text in _sentences(detail) if text not in said]:
            return (site.dice.pick(fresh),)
    return ()


def _sentences(detail: str) -> list[str]:
    """A detail is one of rooms.toml, or a faction."""
    named = factions().named
    return [*(named[detail].traces if detail in named else room_words().details[detail]).values()]


def _features(site: Site, room: Place) -> list[str]:
    marks = [site.marks.get(at + room.offset) for at in room.shape.hollow]
    return [name for mark, name in FEATURES.items() if marks.count(mark) >= WORTH_A_WORD]


def _kind(site: Site, room: Place, features: list[str], used: list[RoomKind]) -> RoomKind:
    """One that fits and is not yet on this depth; the more particular it is, the likelier."""
    size = "small" if len(room.floor) <= SMALL else "large" if len(room.floor) >= LARGE else ""
    making = "natural" if room.shape.name in NATURAL else "built"
    facts = {site.setting.theme_name, room.role, room.shape.name, making, size, *features}
    fitting = [
        kind
        for kind in room_words().kinds.values()
        if kind.needs <= facts and (not room.role or room.role in kind.needs)
    ]
    fresh = [kind for kind in fitting if kind not in used] or fitting
    return site.dice.pick([kind for kind in fresh for _ in range(4 ** len(kind.needs - {making}))])
