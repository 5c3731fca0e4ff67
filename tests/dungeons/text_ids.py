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
        doors=tuple(replace(door, sign_id="") for door in depth_map.doors),
        features=tuple(map(_feature, depth_map.features)),
    )


def _feature(feature):
    choices = tuple(
        replace(it, name_id="", then=replace(it.then, say_id=""), otherwise=replace(it.otherwise, say_id=""))
        for it in feature.choices
    )
    return replace(feature, name_id="", text_id="", choices=choices)


def in_words(dungeon):
    return replace(dungeon, depths=tuple(map(without_ids, dungeon.depths)))
