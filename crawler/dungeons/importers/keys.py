"""A key for every locked door, lying where the party can get it first and without luck."""

from msgspec.structs import replace

from crawler.dungeons.importers.site import Site
from crawler.model.depth_map import Chest
from crawler.model.errors import N_
from crawler.model.squares import Square


def add_keys(site: Site, start: Square, written: list[Square]) -> None:
    """`written` are the chests in which the file itself puts a key."""
    doors, zones = site.draft.doors, site.zones
    ring = _KeyRing(site, written)
    for zone in zones.sure_from(start):
        if zone in zones.gates:
            doors[zone] = replace(doors[zone], key=ring.key())
        else:
            ring.near += zones.squares[zone]
    for at, door in doors.items():
        if door.state == "locked" and not door.key:
            doors[at] = replace(door, key=ring.key())
    for at, chest in list(site.chests.items()):
        if chest.locked and site.dice.chance(2, 3):
            key = ring.key()
            site.chests[at] = replace(site.chests[at], key=key)
    site.draft.tell(N_("Stocked: keys, each on the near side of its locks ({count})."), ring.dropped)


class _KeyRing:
    """There may be more locks than kinds of key, so a key is kept, and may fit several."""

    def __init__(self, site: Site, written: list[Square]) -> None:
        self.site = site
        self.near: list[Square] = []  # what the party can have reached by now
        self.unused = site.dice.shuffled(
            [kind for kind, item in site.content.items.items() if item.kind == "key"]
        )
        self.placed: list[str] = []
        self.dropped = 0
        self.written = written
        for at in written:
            site.chests[at] = replace(site.chests[at], items=(*site.chests[at].items, self.unused[-1]))
            self._keep(self.unused[-1])

    def key(self) -> str:
        if self.unused and (self._is_written_nearby() or self._drop(self.unused[-1])):
            self.placed.append(self.unused.pop())
            return self.placed[-1]
        return self.site.dice.pick(self.placed) if self.placed else ""

    def _is_written_nearby(self) -> bool:
        if self.placed:
            return False
        chests = [self.site.chests[at] for at in set(self.written).intersection(self.near)]
        return any(not chest.hidden and not chest.locked for chest in chests)

    def _drop(self, key: str) -> bool:
        if (at := self.site.take(self.near)) is None:
            return False
        self.site.chests[at] = Chest(at, items=(key,), loose=True)
        self._keep(key)
        self.dropped += 1
        return True

    def _keep(self, key: str) -> None:
        self.site.items[key] = replace(self.site.content.items[key], once=False)
