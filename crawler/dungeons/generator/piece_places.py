"""The places that a set piece names, which give a depth's loops their purpose."""

from crawler.dungeons.generator.shapes import AROUND
from crawler.dungeons.generator.site import Place, Site
from crawler.model.depth_map import Door
from crawler.model.features import Squares
from crawler.model.squares import Flood, Square, apart


def guard_the_short_way(site: Site) -> None:
    """Make a lair of a room that the way between the stairs crosses, and that a loop goes round."""
    crossed = [room for room in site.rooms_for("") if not room.floor.isdisjoint(site.route)]
    for room in sorted(crossed, key=lambda room: room not in site.lair_rooms):
        way = Flood(site.route[0], site.open_ground() - room.floor).path_to(site.route[-1])
        if way and site.out_of_sight(room):
            if room not in site.lair_rooms:
                site.lair_rooms[-1:] = [room]
            site.guarded, site.way_round = room, way
            return


class Places:
    """As seen from one feature. Asking for the gate hangs it."""

    def __init__(self, site: Site, room: Place, at: Square) -> None:
        self.site, self.room, self.at = site, room, at

    def named(self, name: str) -> Squares:
        site = self.site
        match name:
            case "here":
                return self.at, *(self.at + step for step in AROUND if self.at + step in self.room.floor)
            case "lair":
                return self._lairs()[:1]
            case "rival":
                return self._lairs()[1:2]
            case "guard":
                guards = (it.at for it in site.lairs if site.guarded and it.at in site.guarded.floor)
                return tuple(guards) or self._lairs()[:1]
            case "round":
                way, short = site.way_round or site.route, set(site.route)
                return tuple(sorted(way, key=lambda at: at in short))
            case "shortcut":
                return tuple(self._shortcut().path)
            case "gate":
                return self._gate()
            case "vault" | "secret":
                rooms = sorted(site.rooms_for(name), key=lambda room: apart(min(room.floor), self.at))
                return tuple(rooms[0].links[0].path) if rooms else ()
        raise KeyError(name)

    def _lairs(self) -> Squares:
        """Those in open rooms, nearest first. A leader's comes last."""
        site = self.site
        lairs = [it for it in site.lairs if any(it.at in room.floor for room in site.lair_rooms)]
        monsters = site.content.monsters
        lairs.sort(key=lambda it: (not any(monsters[it.groups[0].monster].depths), apart(it.at, self.at)))
        return tuple(it.at for it in lairs)

    def _shortcut(self) -> Place:
        """The first dug, which saves the most, and which no key opens."""
        return next(passage for passage in self.site.passages if passage.role == "shortcut")

    def _gate(self) -> Squares:
        """In place of the shortcut's door, and at its other end, which is nearer the stairs up."""
        doors, path = self.site.doors, self._shortcut().path
        door = doors.pop(path[0], None) or doors.pop(path[-1])
        at = door.at if door.is_gate else path[-1] if door.at == path[0] else path[0]
        doors[at] = Door(at, "portcullis", bar_side=at)
        self.site.marks.pop(at, None)
        self.site.taken.add(at)
        return tuple(path if at == path[0] else reversed(path))
