"""Signs at doors, plans against a lair, and what changes a fight from outside it."""

from typing import Literal

from crawler.model.chart import Sighting
from crawler.model.creatures import Foe
from crawler.model.events.base import Event
from crawler.model.ids import CreatureId, ItemId
from crawler.model.knowledge import Circumstance
from crawler.model.record import clone
from crawler.model.squares import Square
from crawler.model.world import Stance, World

Plan = Literal["ambush", "lure", "bait", "smoke", "hail"]


class SignSeen(Event, tag="sign-seen"):
    at: Square
    text: str
    text_id: str = ""

    def apply(self, world: World) -> None:
        world.known.chart.mark_door(self.at, sign=self.text, sign_id=self.text_id)


class PlanTried(Event, tag="plan-tried"):
    """On those behind a door. Whatever it does to them is in the events that follow."""

    at: Square
    plan: Plan
    result: Literal["worked", "failed", "gone", "nobody"] = "worked"

    def apply(self, world: World) -> None:
        chart = world.known.chart
        if self.result in ("gone", "nobody"):
            chart.mark_door(self.at, heard=(), warned=True)
        elif self.result == "worked" and self.plan in ("lure", "hail"):
            chart.mark_door(self.at, heard=None)
        elif self.plan != "ambush":
            chart.mark_door(self.at, warned=True)


class StanceTaken(Event, tag="stance-taken"):
    secret = True
    band: int
    stance: Stance = ""

    def apply(self, world: World) -> None:
        band = world.here.bands[self.band]
        band.stance, band.stance_since = self.stance, world.known.clock


class FightChanged(Event, tag="fight-changed"):
    how: Circumstance
    way: Literal["", "north", "south", "west", "east"] = ""  # from which help is heard

    def apply(self, world: World) -> None:
        encounter = world.known.encounter
        assert encounter
        encounter.changes[self.how] = encounter.round
        if self.how == "waylaid":
            encounter.surprised = ("party",)


class BandJoined(Event, tag="band-joined"):
    """It is off the map until the encounter ends."""

    band: int
    foes: list[Foe]  # numbered after those already there

    def apply(self, world: World) -> None:
        known, here = world.known, world.here
        assert known.encounter
        here.joined[self.band] = here.bands[self.band]
        here.remove_band(self.band)
        known.chart.bands.pop(self.band, None)
        known.encounter.foes += map(clone, self.foes)
        kinds = tuple(foe.kind for foe in known.encounter.present)
        known.chart.bands[known.encounter.band] = Sighting(known.encounter.at, kinds)


class BandParted(Event, tag="band-parted"):
    """One that had joined takes back its survivors, if it has any, where the others stand."""

    band: int

    def apply(self, world: World) -> None:
        encounter, here = world.known.encounter, world.here
        assert encounter
        band = here.joined.pop(self.band)
        band.foes = [foe for foe in encounter.present if foe.band == self.band]
        encounter.foes = [foe for foe in encounter.foes if foe.band != self.band]
        if band.foes:
            for foe in band.foes:
                foe.band = 0
            band.kinds, band.at = tuple(foe.kind for foe in band.foes), here.bands[encounter.band].at
            band.mood, band.alert, band.route = encounter.mood, True, []
            here.bands[self.band] = band
            here.roaming.add(self.band)


class FireUsed(Event, tag="fire-used"):
    """Oil thrown at them all, or a torch thrust at one."""

    who: CreatureId
    item: ItemId
    target: CreatureId = ""

    def apply(self, world: World) -> None:
        encounter = world.known.encounter
        assert encounter
        if self.target:
            encounter.scorched.append(self.target)
        else:
            encounter.changes["burning"] = encounter.round
