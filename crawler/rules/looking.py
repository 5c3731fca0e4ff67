"""What the party sees becomes what it knows."""

from itertools import filterfalse

from crawler.model.chart import Sighting
from crawler.model.events.bands import BandSeen
from crawler.model.events.doors import DoorSeen
from crawler.model.events.ground import ChestReached, ChestSeen, ClueSeen, RoomEntered, Seen, Stop, Walked
from crawler.model.squares import STEPS, Square
from crawler.model.world import Band
from crawler.rules import sight
from crawler.rules.chances import has_light
from crawler.rules.referee import Referee
from crawler.rules.strangers import meet

PRESSING: tuple[Stop, ...] = ("clue", "person", "chest", "stairs")  # after creatures


def look(ref: Referee) -> Stop | None:
    """Look round from where the party stands. Returns the most pressing thing newly seen."""
    return Lookout(ref).look()


def bands_in_sight(ref: Referee) -> list[Band]:
    world, here = ref.world, ref.world.here
    return here.bands_on(*sight.outlook(world.ground, here, has_light(ref.known), ref.known.at))


class Lookout:
    """The party's eyes on one depth and by one light. A walk keeps the same one for all its steps."""

    def __init__(self, ref: Referee) -> None:
        world, known = ref.world, ref.known
        self.ref, self.known, self.lit = ref, known, has_light(known)
        self.chart, self.here, self.ground = known.chart, world.here, world.ground

    def look(self, step_to: Square | None = None) -> Stop | None:
        """After a step, if one is given."""
        ref, chart = self.ref, self.chart
        at = self.known.at if step_to is None else step_to
        squares, features = sight.outlook(self.ground, self.here, self.lit, at)
        new = [] if chart.seen.issuperset(squares) else [*filterfalse(chart.seen.__contains__, squares)]
        if step_to is not None:
            ref.emit_step(Walked([at], new))
        elif new:
            ref.emit(Seen(new))
        room = chart.room_of.get(at)
        if room is not None and room not in chart.entered:
            ref.emit(RoomEntered(room, self.ground.rooms[room].name, self.ground.rooms[room].text))
        news: list[Stop] = []
        for place in features:
            door = chart.doors.get(place)
            if door and door.open != (place in self.here.open):
                ref.emit(DoorSeen(place, not door.open))
            if not door or place in self.ground.clues:
                self._notice(place, place in new, news)
        bands = self.here.bands_on(squares, features)
        if (bands or chart.bands) and self._notice_bands(bands, squares):
            return "creature"
        return min(news, key=PRESSING.index) if news else None

    def _notice(self, place: Square, is_new: bool, news: list[Stop]) -> None:
        ref, chart, here, offset = self.ref, self.chart, self.here, place - self.known.at
        if is_new and place in chart.stairways:
            news.append("stairs")
        if place in here.chests and place not in here.hidden:
            if place not in chart.chests:
                ref.emit(ChestSeen(place, here.chests[place].loose))
                news.append("chest")
            chest = chart.chests[place]
            if not (chest.visited or chest.loose) and (offset in STEPS or not offset):
                ref.emit(ChestReached(place))
        if place in here.people and place not in chart.people:
            meet(ref, here.people[place])
            news.append("person")
        if place in self.ground.clues and place not in chart.clues and self.lit and offset in sight.IN_BRIGHT:
            ref.emit(ClueSeen(place, self.ground.clues[place]))
            news.append("clue")

    def _notice_bands(self, bands: list[Band], squares: tuple[Square, ...]) -> bool:
        """True if any in sight are not at peace with the party."""
        charted, encounter, at = self.chart.bands, self.known.encounter, self.known.at
        engaged = encounter.band if encounter else None
        present, danger = {engaged}, False
        for band in bands:
            if band.id != engaged:
                present.add(band.id)
                sighting = Sighting(band.at, band.kinds, band.aim == "peace")
                if charted.get(band.id) != sighting:
                    self.ref.emit(BandSeen(band.id, sighting))
                danger = danger or not sighting.peaceful
        for name, last in tuple(charted.items()) if charted else ():
            if last.at - at in sight.IN_SIGHT and name not in present and last.at in squares:
                self.ref.emit(BandSeen(name))
        return danger
