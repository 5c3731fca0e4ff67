"""A map file holds words alone, so a plan is compared with one without the ids of its texts."""

from msgspec.structs import replace


def without_ids(depth_map):
    return replace(
        depth_map,
        name_id="",
        text_id="",
        rooms=tuple(replace(room, name_id="", text_ids=()) for room in depth_map.rooms),
        clues=tuple(replace(clue, text_id="") for clue in depth_map.clues),
        people=tuple(replace(person, text_id="") for person in depth_map.people),
        features=tuple(replace(feature, name_id="", text_id="") for feature in depth_map.features),
    )


def in_words(dungeon):
    return replace(dungeon, depths=tuple(map(without_ids, dungeon.depths)))
