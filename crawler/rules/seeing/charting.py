"""What the party sees becomes what it knows."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import cast

from crawler.model.chart import Sighting
from crawler.model.depth_map import WINCH, Material
from crawler.model.events.bands import BandSeen
from crawler.model.events.changes import ChangeSeen
from crawler.model.events.doors import DoorSeen
from crawler.model.events.exploring import (
    ChestReached,
    ChestSeen,
    ClueSeen,
    RoomEntered,
    Seen,
    Stop,
    Stopped,
    Walked,
)
from crawler.model.events.features import FeatureSeen
from crawler.model.events.lairs import SignSeen
from crawler.model.events.time import Roll, TurnStep
from crawler.model.squares import STEPS, Square
from crawler.model.world import Band
from crawler.rules.campaign import foreshadowing
from crawler.rules.core.chances import has_light
from crawler.rules.core.referee import Referee
from crawler.rules.party.strangers import meet
from crawler.rules.seeing import field_of_view

PRESSING: tuple[Stop, ...] = ("clue", "feature", "person", "winch", "chest", "stairs")  # after creatures
_INVISIBLE = frozenset({Roll, TurnStep, Stopped})


def look(ref: Referee) -> Stop | None:
    """Look round from where the party stands. Returns the most pressing thing newly seen."""
    return Lookout(ref).look()


def look_again(ref: Referee) -> None:
    """Unless nothing that could be seen has happened since the party last looked."""
    if ref.looked is None or not _INVISIBLE.issuperset(map(type, ref.events[ref.looked :])):
        look(ref)


def correct_chart(ref: Referee, squares: Iterable[Square]) -> bool:
    """Put right those of these squares that have changed since they were charted. True if any have."""
    chart, changed = ref.known.chart, ref.world.here.changed
    wrong: dict[tuple[Material, Material], list[Square]] = {}
    for at in sorted(changed.keys() & squares):
        if ref.world.is_misdrawn(at):
            wrong.setdefault((cast(Material, chart.mark(at)), changed[at]), []).append(at)
    for (was, now), places in wrong.items():
        ref.emit(ChangeSeen(places, was, now))
    return bool(wrong)


def bands_in_sight(ref: Referee) -> list[Band]:
    here = ref.world.here
    view = field_of_view.view(ref.world, has_light(ref.known), ref.known.at)
    return here.bands_within(view, view.features)


class Lookout:
    """The party's eyes on one depth and by one light. A walk keeps the same one for all its steps."""

    def __init__(self, ref: Referee) -> None:
        world, known = ref.world, ref.known
        self.ref, self.known, self.lit = ref, known, has_light(known)
        self.chart, self.here, terrain = known.chart, world.here, world.terrain
        self.clues, self.fixtures = terrain.clues, terrain.fixtures

    def look(self, step_to: Square | None = None) -> Stop | None:
        """After a step, if one is given."""
        ref, chart, here = self.ref, self.chart, self.here
        at = self.known.at if step_to is None else step_to
        view = field_of_view.view(ref.world, self.lit, at)
        new = [] if view.charted_on is chart else [*filterfalse(chart.seen.__contains__, view.squares)]
        if step_to is not None:
            ref.emit_step(Walked([at], new))
        elif new:
            ref.emit(Seen(new))
        if here.changed and view.charted_on is not chart:
            correct_chart(ref, view.squares)
        view.charted_on = chart
        room = chart.room_of.get(at)
        if room is not None and room not in chart.entered:
            drawn = ref.world.terrain.rooms[room]
            ref.emit(RoomEntered(room, drawn.name, drawn.text, drawn.name_id, drawn.text_ids))
            foreshadowing.in_room(ref, room)
        news = self._notice_features(view.features, new) if view.features else None
        if here.changed:
            self._miss_walls()
        bands = here.bands_within(view, view.features)
        danger = self._notice_bands(bands) if bands else False
        if chart.bands:
            self._miss_bands(bands, view)
        ref.looked = len(ref.events)
        if danger:
            return "creature"
        return min(news, key=PRESSING.index) if news else None

    def _notice_features(self, places: list[Square], new: list[Square]) -> list[Stop]:
        ref, chart, here, clues, at = self.ref, self.chart, self.here, self.clues, self.known.at
        news: list[Stop] = []
        for place in places:
            if door := chart.doors.get(place):
                if door.open != (place in here.open):
                    ref.emit(DoorSeen(place, not door.open))
                if self.lit and not door.sign and place not in here.open:
                    self._notice_sign(place)
                if place not in clues:
                    continue
            if new and place in chart.stairways and place in new:
                news.append("winch" if chart.stairways[place] == WINCH else "stairs")
            if place in here.chests and place not in here.hidden:
                if place not in chart.chests:
                    ref.emit(ChestSeen(place, here.chests[place].loose))
                    news.append("chest")
                chest = chart.chests[place]
                if not (chest.visited or chest.loose) and (place - at in STEPS or place == at):
                    ref.emit(ChestReached(place))
            if place in self.fixtures and place not in chart.features:
                feature = self.fixtures[place]
                if not (feature.hidden and place in here.concealed):
                    ref.emit(
                        FeatureSeen(
                            place,
                            feature.name,
                            feature.text,
                            feature.name_id,
                            feature.text_id,
                            feature.is_dressing,
                        )
                    )
                    if not feature.is_dressing:
                        news.append("feature")
            # A captured hero may lie on any square, and is among these only if it holds something else.
            if place in here.people and chart.people.get(place) not in self.known.captives:
                if place not in chart.people:
                    meet(ref, here.people[place])
                    news.append("person")
                ref.sighted.append(chart.people[place])
            if (
                place in clues
                and place not in chart.clues
                and self.lit
                and place - at in field_of_view.IN_BRIGHT
            ):
                ref.emit(ClueSeen(place, clues[place].text, clues[place].text_id))
                news.append("clue")
        return news

    def _notice_sign(self, at: Square) -> None:
        door = self.ref.world.terrain.doors[at]
        if door.sign and (
            door.sign_side is None
            or door.sign_side in field_of_view.view(self.ref.world, True, self.known.at)
        ):
            self.ref.emit(SignSeen(at, door.sign, door.sign_id))

    def _miss_walls(self) -> None:
        """A wall shows at a slant at which the floor in its place does not, so its absence shows too."""
        near = self.here.changed.keys() & map(self.known.at.__add__, field_of_view.IN_SIGHT)
        while any(map(self.ref.world.is_misdrawn, near)):
            if not correct_chart(self.ref, field_of_view.view_on_chart(self.known)):
                break

    def _notice_bands(self, bands: list[Band]) -> bool:
        """True if any in sight are not at peace with the party."""
        danger = False
        for band in bands:
            if not self._is_engaged(band.id):
                sighting = Sighting(band.at, band.kinds, band.aim == "peace")
                if self.chart.bands.get(band.id) != sighting:
                    self.ref.emit(BandSeen(band.id, sighting))
                danger = danger or not sighting.peaceful
        return danger

    def _miss_bands(self, present: list[Band], view: field_of_view.FieldOfView) -> None:
        """Strike off the chart those who are seen not to be where they were."""
        at, gone = self.known.at, []
        for name, last in self.chart.bands.items():
            if last.at - at not in field_of_view.IN_SIGHT or self.here.bands.get(name) in present:
                continue
            if last.at in view and not self._is_engaged(name):
                gone.append(name)
        for name in gone:
            self.ref.emit(BandSeen(name))

    def _is_engaged(self, band: int) -> bool:
        encounter = self.known.encounter
        return encounter is not None and encounter.band == band
