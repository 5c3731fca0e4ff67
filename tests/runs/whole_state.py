"""What each event of a run changes in the world, field by field, with nothing left out."""

import json
import re
from hashlib import blake2b

import msgspec

from crawler.runs.playback import Playback

# Fields that no file holds may be renamed. The golden runs know them by their first names.
FIRST_NAMES = {"obstructing": "awkward", "roaming": "abroad"}
_AS_READ = ("setup", "content", "depth_maps")  # never changed by an event, and compared with the file itself
_LONGEST = 60  # characters of a value; a longer one is kept as a hash
_encode = msgspec.msgpack.Encoder().encode


def changes(path):
    """For each line, for each event: the places whose value it changed, and their new values."""
    playback, watch = Playback.open(path), _Watch()
    assert not playback.notices, [str(notice) for notice in playback.notices]
    world = type(playback.world).at_start(playback.setup)
    yield [watch.changed(world)]
    for position in range(len(playback)):
        changed = []
        for event in playback.line(position).events:
            event.apply(world)
            changed.append(watch.changed(world))
        yield changed


def field_of(place):
    """`known.people[h1].hp` is the field `known.people[].hp`."""
    return re.sub(r"\[.*?\]", "[]", place)


class _Watch:
    def __init__(self):
        self.values, self.encoded = {}, {}

    def changed(self, world):
        depth_maps = {
            "plans": _plain({depth: depth_map.name for depth, depth_map in world.depth_maps.items()})
        }
        now = depth_maps | dict(self._fields("", world))
        news = {place: value for place, value in now.items() if self.values.get(place, ...) != value}
        self.values |= news
        return news

    def _fields(self, place, record):
        for name in record.__struct_fields__:
            if name not in _AS_READ:
                yield from self._values(place + FIRST_NAMES.get(name, name), getattr(record, name))

    def _values(self, place, value):
        if place != "known":  # which holds all the lore, and so is slow to encode
            if self.encoded.get(place) == (encoded := _encode(value)):
                return
            self.encoded[place] = encoded
        parts = dict(enumerate(value)) if isinstance(value, list | tuple) else value
        if isinstance(value, msgspec.Struct):
            yield place, "record"
            yield from self._fields(f"{place}.", value)
        elif isinstance(parts, dict) and isinstance(next(iter(parts.values()), None), msgspec.Struct):
            yield place, _plain(list(parts))
            for key, part in parts.items():
                yield from self._values(f"{place}[{key}]", part)
        else:
            yield place, _plain(value)


def _plain(value):
    text = json.dumps(value, default=sorted)
    return (
        json.loads(text) if len(text) <= _LONGEST else "#" + blake2b(text.encode(), digest_size=6).hexdigest()
    )
