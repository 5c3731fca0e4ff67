"""What a walk should not run into without a word: monsters, signs of a lair and unsearched clues."""

from collections.abc import Callable

from crawler.model.chart import Chart, KnownDoor
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square, apart, beside
from crawler.rules.core import constants
from crawler.rules.doors import plans
from crawler.rules.moving import routes
from crawler.text.language import _

SIGNED = N_("The way leads through a door with signs of a lair. Nobody has listened at it.")


class Risks:
    def __init__(self) -> None:
        self.warned: set[tuple[int, Square]] = set()  # clues, chests and doors, by depth
        self._warned_of_lairs: set[tuple[int, Square]] = set()

    def forget_lairs(self) -> None:
        """After a meeting or a stay in town, a door that was once agreed to is a new question."""
        self._warned_of_lairs.clear()

    def ahead(
        self, known: Knowledge, path: Callable[[], list[Square] | None], clues: bool, goal: Square | None
    ) -> str:
        """Said once of each that lies on this turn's part of the path, which is found only if need be."""
        if known.encounter or known.pursuit or not known.depth:
            return ""
        chart = known.chart
        seen = _doors_to_monsters_seen(known, path)
        opening_now = (
            at
            for at in (*chart.obstructing, *seen)
            if apart(at, known.at) <= 1 or routes.in_stride(chart.doors[at])
        )
        lairs = {at for at in opening_now if at in seen or plans.is_heard(known, at)}
        signed = {at for at in beside(known.at) if at in chart.doors and hides_a_lair(chart.doors[at])}
        signed |= (passable := _opened_by_others(known))
        doubts = unsearched_clues(chart) | signed if clues else signed
        risks = {at for at in doubts - lairs if (known.depth, at) not in self.warned}
        risks |= {at for at in lairs if (known.depth, at) not in self._warned_of_lairs}
        if not risks:
            return ""
        walk = routes.by_turns(known, path() or ())[0]
        if opened := risks & lairs & set(walk):
            self._warned_of_lairs.update((known.depth, at) for at in opened)
            return _("Ahead is a door with monsters behind it. The same key again opens it.")
        if entered := risks & signed & {*walk[:1], *passable.intersection(walk)}:
            self.warned.update((known.depth, at) for at in entered)
            return _(SIGNED)
        crossed = {(known.depth, at) for at in walk if at in risks - signed - lairs and at != goal}
        self.warned |= crossed
        return _("The way leads over a clue that nobody has searched.") if crossed else ""


def hides_a_lair(door: KnownDoor) -> bool:
    """By its signs, and for all that the party knows."""
    return bool(door.sign) and door.heard is None and door.lock == "untried"


def _doors_to_monsters_seen(known: Knowledge, path: Callable[[], list[Square] | None]) -> set[Square]:
    """The shut doors of rooms where foes were last seen, and those just before foes on the path."""
    chart = known.chart
    foes = {band.at for band in chart.bands.values() if not band.peaceful and band.at in chart.floor}
    own = chart.room_of.get(known.at)
    rooms = {chart.room_of[at] for at in foes if chart.room_of.get(at, own) != own}
    near = {side for room in rooms for at in chart.room_floor[room] for side in beside(at)}
    if in_corridors := foes - chart.room_of.keys():
        way = path() or []
        for step, at in enumerate(way):
            if at in in_corridors:
                near.update(way[max(0, step - constants.EARSHOT) : step])
    return {at for at in near if (door := chart.doors.get(at)) and not (door.open or door.portcullis)}


def _opened_by_others(known: Knowledge) -> set[Square]:
    """Doors in reach with signs of a lair, which the party has not passed but would open in its stride."""
    chart = known.chart
    doors = chart.doors.items()
    signed = {at for at, it in doors if it.sign and it.heard is None and it.lock == "free" and not it.open}
    signed = signed - chart.familiar - chart.fresh
    return signed and signed & routes.in_reach(known).came_from.keys()


def unsearched_clues(chart: Chart) -> set[Square]:
    clues = chart.clues.keys() - chart.solved - chart.traps.keys() - chart.chests.keys()
    return {at for at in clues if not chart.has_tried("search.area", at)}
