"""What a Watabou note puts in its room: something to see, treasure, a key or a person."""

import re

from crawler.dungeons.importers.draft import Draft, Hoard, Mention
from crawler.dungeons.importers.wording import divide, joined
from crawler.model.depth_map import Room


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})s?\b", re.I)


_KEY = _any_of("key")
_HIDDEN = _any_of("hidden|hides|concealed|conceals|buried")
_LOCKED = _any_of("locked")
_BOXES = "chest|coffin|sarcophagus|locker|strongbox|safe|crate|trunk|casket|coffer|reliquary"
_LIDDED = _any_of(_BOXES)
_TREASURE = _any_of(
    "holds|containing|contains|hides|hidden|locked in|belongings|in (?:his|her|its|their) hands"
    "|close (?:by|to it)|nearby|gold|gem|key|potion|treasure|hovering|among rubble|on a pedestal|on an altar"
    f"|(?:{_BOXES}|box|basket|sack|bag) with|in an? [\\w -]{{0,20}}(?:{_BOXES})"
)
_SCENERY = re.compile(r"An? [\w ,-]*\b(?:door|gate)s?\b.*\b(?:north|south|east|west)|.*\b(?:when|if)\b", re.I)
_PERSON = re.compile(
    r"An? (?!dying|dead )(?:[\w-]+ ){0,2}"
    r"(?:man|woman|girl|boy|human|elf|dwarf|halfling|gnome|knight|monk|thief|bard|wizard|priest|ranger"
    r"|merchant|adventurer|explorer|hermit|warrior|scholar|pirate)[,.]",
    re.I,
)


def add_room(draft: Draft, area: tuple[int, int, int, int], key: str, notes: list[str]) -> Room:
    treasures = [note for note in notes if _TREASURE.search(note) and not _SCENERY.match(note)]
    people = [note for note in notes if _PERSON.match(note) and note not in treasures]
    # A treasure's words go with its chest.
    divided = [((), note) if note in people else divide(note) for note in notes if note not in treasures]
    room = Room(
        (area,),
        key,
        text=tuple(sentence for told, _kept in divided for sentence in told),
        note=joined(*(kept for _told, kept in divided)),
    )
    draft.rooms.append(room)
    draft.people += [Mention(room, note) for note in people]
    draft.hoards += [
        Hoard(
            room,
            note,
            note,
            locked=bool(_LOCKED.search(note)),
            hidden=bool(_HIDDEN.search(note)),
            loose=not (_LIDDED.search(note) or _LOCKED.search(note)),
            has_key=bool(_KEY.search(note)),
        )
        for note in treasures
    ]
    return room
