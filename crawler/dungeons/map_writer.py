"""Writes a dungeon in the map format: glyphs where they suffice, entries for the rest."""

from msgspec.structs import asdict, replace

from crawler.content import loader
from crawler.content.writing import Drawing, to_toml
from crawler.dungeons import feature_writer
from crawler.dungeons import map_format as form
from crawler.dungeons.rooms import canonical, find_rooms
from crawler.model.content import Content
from crawler.model.depth_map import (
    FLOOR,
    UP,
    WALKABLE,
    Chest,
    DepthMap,
    Door,
    Dungeon,
    Group,
    Person,
    Room,
    Trap,
)
from crawler.model.squares import Square, bearing, xy

_PREFACE = "# Squares are [x, y]: x across and y down the grid, both from 0.\n"
_DOOR_GLYPHS = {"stuck": "%", "locked": "L", "portcullis": "="}


def dump_map(dungeon: Dungeon) -> str:
    content, own = loader.content().extended(dungeon.content), dungeon.content
    depths = [
        _depth(canonical(depth_map), content, number) for number, depth_map in enumerate(dungeon.depths, 1)
    ]
    first = depths[0]
    at_top = len(depths) == 1 and first.name == dungeon.name and not first.text and not first.note
    file = form.MapFile(**asdict(first)) if at_top else form.MapFile(depth=tuple(depths))
    file.name, file.text, file.note = dungeon.name, dungeon.text, dungeon.note
    file.goal, file.options = dungeon.goal, dungeon.options
    file.content = form.OwnContent(own.monsters, own.traps, own.items, own.spells)
    return _PREFACE + to_toml(file)


class _Canvas:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = [list(row) for row in rows]

    def draw(self, thing: Door | Chest | Trap, glyph: str) -> bool:
        """Draws on plain floor only. True if the glyph then says all that there is to say."""
        x, y = xy(thing.at)
        if self.rows[y][x] != FLOOR:
            return False
        self.rows[y][x] = glyph
        return thing == replace(form.GLYPHS[glyph], at=thing.at)


def _depth(depth_map: DepthMap, content: Content, number: int) -> form.DepthEntry:
    canvas = _Canvas(depth_map.rows)
    # A trap with no note of its own is written on the door or chest that it guards.
    guarded = {door.at for door in depth_map.doors} | {chest.at for chest in depth_map.chests}
    fitted = {trap.at: trap.kind for trap in depth_map.traps if trap.at in guarded and not trap.note}
    doors = [
        _door(door, fitted.get(door.at, ""))
        for door in depth_map.doors
        if not canvas.draw(door, "S" if door.secret else _DOOR_GLYPHS.get(door.state, "+"))
        or door.at in fitted
    ]
    chests = [
        _chest(chest, fitted.get(chest.at, ""))
        for chest in depth_map.chests
        if not canvas.draw(chest, "$") or chest.at in fitted
    ]
    traps = [
        form.TrapEntry(xy(trap.at), trap.kind, trap.note)
        for trap in depth_map.traps
        if trap.at not in fitted and (trap.at in guarded or not canvas.draw(trap, "^"))
    ]
    return form.DepthEntry(
        name=depth_map.name,
        text=depth_map.text,
        note=depth_map.note,
        theme=depth_map.theme,
        wandering=None
        if depth_map.wandering == form.usual_wanderers(content, number)
        else _groups(depth_map.wandering),
        entrance=None if _is_only_way_in(depth_map, depth_map.entrance) else xy(depth_map.entrance),
        grid=Drawing("\n".join(map("".join, canvas.rows))),
        room=_rooms(depth_map),
        door=tuple(doors),
        trap=tuple(traps),
        chest=tuple(chests),
        clue=tuple(form.ClueEntry(xy(clue.at), clue.text) for clue in depth_map.clues),
        lair=tuple(form.LairEntry(xy(lair.at), _groups(lair.groups), lair.note) for lair in depth_map.lairs),
        person=tuple(map(_person, depth_map.people)),
        feature=tuple(map(feature_writer.feature_entry, depth_map.features)),
        trigger=tuple(map(feature_writer.trigger_entry, depth_map.triggers)),
        event=tuple(map(feature_writer.event_entry, depth_map.events)),
    )


def _is_only_way_in(depth_map: DepthMap, at: Square) -> bool:
    x, y = xy(at)
    return depth_map.rows[y][x] == UP and sum(row.count(UP) for row in depth_map.rows) == 1


def _groups(groups: tuple[Group, ...]) -> tuple[str, ...]:
    return tuple(f"{group.number} {group.monster}" for group in groups)


def _door(door: Door, trap: str) -> form.DoorEntry:
    entry = form.DoorEntry(xy(door.at), secret=door.secret or None, key=door.key, trap=trap, note=door.note)
    if door.state != "shut":
        entry.state = door.state
    entry.sign = door.sign
    if door.sign_side is not None:
        entry.sign_side = bearing(door.at, door.sign_side)  # type: ignore[assignment]
    if door.is_gate:
        entry.state = "gate"
    elif door.bar_side is not None:
        entry.bar_side = bearing(door.at, door.bar_side)  # type: ignore[assignment]
    return entry


def _chest(chest: Chest, trap: str) -> form.ChestEntry:
    gold = None if chest.items and not chest.gold else chest.gold
    entry = form.ChestEntry(**asdict(chest))
    return replace(entry, at=xy(chest.at), gold=gold, locked=chest.locked or None, trap=trap)


def _person(person: Person) -> form.PersonEntry:
    fields = {name: getattr(person, name) for name in form.PersonEntry.__struct_fields__}
    return replace(form.PersonEntry(**fields), at=xy(person.at))


def _rooms(depth_map: DepthMap) -> tuple[form.RoomEntry, ...]:
    """Leaves out the rooms that the reader finds by itself, and points at those whose shape it would find."""
    doors, rooms = {door.at for door in depth_map.doors}, depth_map.rooms
    last_named = max((index for index, room in enumerate(rooms, 1) if room != Room(room.areas)), default=0)
    if find_rooms(depth_map.rows, doors, rooms[:last_named]) == rooms:
        rooms = rooms[:last_named]

    def shapes(outlined: tuple[Room, ...]) -> set[object]:
        return {room.areas for room in find_rooms(depth_map.rows, doors, outlined)[len(outlined) :]}

    natural = shapes(())
    natural &= shapes(tuple(room for room in rooms if room.areas not in natural))
    points = [_middle(depth_map, room) if room.areas in natural else None for room in rooms]
    pointed = [room.areas for room, point in zip(rooms, points, strict=True) if point]
    outlined = tuple(room for room, point in zip(rooms, points, strict=True) if not point)
    if len(set(pointed)) < len(pointed) or not shapes(outlined).issuperset(pointed):
        points = [None] * len(rooms)  # rooms overlap, and only outlines can say so
    return tuple(
        form.RoomEntry(room.key, room.name, point, () if point else room.areas, room.text, room.note)
        for room, point in zip(rooms, points, strict=True)
    )


def _middle(depth_map: DepthMap, room: Room) -> form.Position | None:
    """Of its biggest rectangle, unless a pillar stands there."""
    left, top, width, height = max(room.areas, key=lambda area: area[2] * area[3])
    x, y = left + width // 2, top + height // 2
    return (x, y) if depth_map.rows[y][x] in WALKABLE else None
