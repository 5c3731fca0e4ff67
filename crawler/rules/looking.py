"""What the party sees becomes what it knows."""

from crawler.model.chart import Sighting
from crawler.model.events.bands import BandSeen
from crawler.model.events.doors import DoorSeen
from crawler.model.events.ground import ChestReached, ChestSeen, ClueSeen, RoomEntered, Seen, Stop, Walked
from crawler.model.plan import DOWN, UP
from crawler.model.squares import STEPS, Square
from crawler.model.world import Band
from crawler.rules import sight
from crawler.rules.chances import has_light
from crawler.rules.referee import Referee
from crawler.rules.strangers import meet


def look(ref: Referee) -> Stop | None:
    """Look round from where the party stands. Returns the most pressing thing newly seen."""
    lit = has_light(ref.known)
    view = sight.view(ref.world, lit, ref.known.at)
    new = sorted(view - ref.known.chart.seen)
    if new:
        ref.emit(Seen(new))
    return _notice(ref, view, new, lit)


def step_and_look(ref: Referee, to: Square, lit: bool) -> Stop | None:
    view = sight.view(ref.world, lit, to)
    new = sorted(view - ref.known.chart.seen)
    ref.emit_step(Walked([to], new))
    return _notice(ref, view, new, lit)


def bands_in_sight(ref: Referee) -> list[Band]:
    return ref.world.here.bands_on(sight.view(ref.world, has_light(ref.known), ref.known.at))


def _notice(ref: Referee, view: frozenset[Square], new: list[Square], lit: bool) -> Stop | None:
    world, known = ref.world, ref.known
    at, chart, here, ground = known.at, known.chart, world.here, world.ground
    news: Stop | None = None

    room = chart.room_of.get(at)
    if room is not None and room not in chart.entered:
        ref.emit(RoomEntered(room, ground.rooms[room].name, ground.rooms[room].text))
    for place in sorted(view & ground.door_squares):
        if (door := chart.doors.get(place)) and door.open != (place in here.open):
            ref.emit(DoorSeen(place, not door.open))
    for place in new:
        if place in chart.scenery and chart.scenery[place] in (UP, DOWN):
            news = "stairs"
    for place in sorted(view & ground.chest_squares):
        if place in here.chests and place not in here.hidden:
            if place not in chart.chests:
                ref.emit(ChestSeen(place, here.chests[place].loose))
                news = "chest"
            chest = chart.chests[place]
            if not (chest.visited or chest.loose) and (place - at in STEPS or place == at):
                ref.emit(ChestReached(place))
    for place in here.people:
        if place in view and place not in chart.people:
            meet(ref, here.people[place])
            news = "person"
    if lit:
        for place in sorted(view & ground.clue_squares):
            if place not in chart.clues and place - at in sight.IN_BRIGHT:
                ref.emit(ClueSeen(place, ground.clues[place]))
                news = "clue"
    return _notice_bands(ref, view) or news


def _notice_bands(ref: Referee, view: frozenset[Square]) -> Stop | None:
    bands, seen, encounter = ref.world.here.bands, ref.known.chart.bands, ref.known.encounter
    engaged = encounter.band if encounter else None
    news: Stop | None = None
    for band in ref.world.here.bands_on(view):
        if band.id != engaged:
            sighting = Sighting(band.at, band.kinds, band.aim == "peace")
            if seen.get(band.id) != sighting:
                ref.emit(BandSeen(band.id, sighting))
            if band.aim != "peace":
                news = "creature"
    if seen:
        for name in [name for name, last in seen.items() if last.at in view and name != engaged]:
            if name not in bands or bands[name].at not in view:
                ref.emit(BandSeen(name))
    return news
