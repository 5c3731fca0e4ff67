"""Each depth's winch: in a lair's room, behind a lock, or behind a secret door."""

from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.site import Site
from crawler.model.depth_map import WINCH
from crawler.model.squares import Flood


def place(site: Site) -> None:
    """Of the rooms of its sort it takes the nearest to the stairs down, for the next descent."""
    sort = site.dice.pick([sort for sort, share in tuning().winch.items() for _ in range(share)])
    steps = Flood(site.route[-1], site.floor).within(len(site.floor))
    for rooms in (site.rooms_for(sort), site.lair_rooms, site.rooms_for("vault"), site.rooms_for("")):
        for room in sorted(rooms, key=lambda room: min(map(steps.__getitem__, room.floor))):
            if (at := site.claim(site.nooks(room))) is not None:
                site.marks[at] = WINCH
                return
