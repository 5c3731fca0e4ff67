"""Monsters on the map, outside an encounter."""

from typing import Literal

from crawler.model.chart import Mood, Sighting
from crawler.model.creatures import Foe
from crawler.model.events import older_runs
from crawler.model.events.base import Event
from crawler.model.ids import MonsterId
from crawler.model.record import clone
from crawler.model.squares import Square
from crawler.model.world import Band, World


class BandAppeared(Event, tag="band-appeared"):
    secret = True
    band: int
    at: Square
    kinds: tuple[MonsterId, ...]
    placed: bool = False  # where the map has no lair

    def apply(self, world: World) -> None:
        wandering = self.band < 0
        world.wanderers += wandering
        if wandering or self.placed:
            world.here.roaming.add(self.band)
        world.here.bands[self.band] = Band(
            self.band,
            self.at,
            self.kinds,
            aim="hunt" if wandering else "lair",
            since=world.known.turn,
            placed=self.placed,
        )


class BandMustered(Event, tag="band-mustered"):
    """Its members, with their hit points as they now stand."""

    secret = True
    band: int
    foes: list[Foe]

    def apply(self, world: World) -> None:
        band = world.here.bands[self.band]
        band.foes = [clone(foe) for foe in self.foes]
        band.kinds = tuple(foe.kind for foe in self.foes)


class BandMoved(Event, tag="band-moved"):
    secret = True
    band: int
    at: Square
    route: tuple[Square, ...] = ()  # still to go
    shut_out: int = 0

    def apply(self, world: World) -> None:
        band = world.here.bands[self.band]
        band.at, band.route, band.shut_out = self.at, list(self.route), self.shut_out
        world.here.roaming.add(self.band)


class BandStirred(Event, tag="band-stirred"):
    secret = True
    band: int
    how: Literal["alert", "heard", "hunt", "lair", "robbed", "busy"]
    aim: Literal["lair", "hunt", "peace"] | None = None  # from now on, where `how` is only the reason
    mood: Mood | None = None

    def apply(self, world: World) -> None:
        band = world.here.bands[self.band]
        if self.how == "alert":
            band.alert = True
        elif self.how == "heard":
            band.heard = True
        elif self.how == "hunt" or self.how == "lair":
            band.aim = self.how
        elif self.aim:
            band.aim, band.mood = self.aim, self.mood or band.mood
        else:
            older_runs.band_stirred(band, self.how)
        if band.aim == "lair" and band.at == band.id and not band.placed:
            world.here.roaming.discard(self.band)
        else:
            world.here.roaming.add(self.band)


class BandLeft(Event, tag="band-left"):
    secret = True
    band: int

    def apply(self, world: World) -> None:
        world.here.remove_band(self.band)


class BandSeen(Event, tag="band-seen"):
    band: int
    sighting: Sighting | None = None  # none: they are no longer where they were
    sensed: bool = False  # by a spell or a nose

    def apply(self, world: World) -> None:
        if self.sighting:
            world.known.chart.bands[self.band] = self.sighting
        else:
            del world.known.chart.bands[self.band]


class AlarmRaised(Event, tag="alarm-raised"):
    pass
