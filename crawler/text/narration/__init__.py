"""The log: one command's events as a referee would say them. It never sees what is secret or hidden."""

from collections.abc import Sequence

from msgspec.structs import replace

from crawler.model.events import bands, doors, exploring, fights, house, time
from crawler.model.events.base import Event
from crawler.model.events.campaign import DescentEnded, FollowerMoved, LairChanged, LairMoved, LightConjured
from crawler.model.events.changes import SquaresChanged
from crawler.model.events.features import EventRolled, TriggerSprung
from crawler.model.events.keepers import Aimed, Foiled
from crawler.model.events.lairs import BandParted, StanceTaken
from crawler.model.events.spells import SpellsOffered
from crawler.model.events.table import BandPlaced, CheckSkipped, ReactionSet
from crawler.model.knowledge import Knowledge
from crawler.text.language import _
from crawler.text.narration import (
    abilities,
    blows,
    campaign,
    changes,
    dog,
    doorways,
    encounters,
    factions,
    features,
    house_rules,
    keepers,
    lairs,
    lives,
    party,
    relics,
    spells,
    table,
    threats,
    turns,
    walks,
)
from crawler.text.narration.log import TELLERS, Entry, Log, Tone

__all__ = ["UNSPOKEN", "Entry", "Tone", "before_its_dog", "brings_a_dog", "narrate"]

# Each of these enters its tellers in TELLERS as it is imported.
_CHAPTERS = (
    abilities,
    blows,
    campaign,
    changes,
    dog,
    doorways,
    encounters,
    factions,
    features,
    house_rules,
    keepers,
    lairs,
    lives,
    spells,
    party,
    relics,
    table,
    threats,
    turns,
    walks,
)

_SECRET = (
    EventRolled, TriggerSprung, BandPlaced, CheckSkipped, ReactionSet,
    LairChanged, LairMoved, FollowerMoved, StanceTaken,
    time.DieTaken, exploring.DepthMade, SquaresChanged, doors.DoorSwung,
    bands.BandAppeared, bands.BandMustered, bands.BandMoved, bands.BandStirred, bands.BandLeft,
)  # fmt: skip
_BOOKKEEPING = (
    SpellsOffered,
    DescentEnded, LightConjured, Aimed, Foiled, BandParted,
    time.TurnBegan, time.TurnStep, time.TimePassed, time.LightBurned,
    exploring.Seen, exploring.Tried, exploring.ChestReached, exploring.PileLeft,
    fights.RoundEnded, fights.StoodDown,
    house.DebtCleared, house.SeenAgain, house.DogXp, house.Practised, house.WeaponUsed, house.SideFavoured,
)  # fmt: skip
UNSPOKEN: frozenset[type[Event]] = frozenset((*_SECRET, *_BOOKKEEPING))


def narrate(known: Knowledge, events: Sequence[Event]) -> list[Entry]:
    """`known` may be from any later time, so it is used only for names and content."""
    log = Log(known, [event for event in events if _is_told(event)], events)
    while log.told < len(log.events):
        event = log.events[log.told]
        log.told += 1
        TELLERS[type(event)](log, event)
    if not log.entries and log.running is not None:
        log.say(_("A round passes, and no blow is struck."), "quiet", "combat.initiative")
    elif not log.entries and not all(it.secret for it in events) and not _under_way(events):
        log.say(_("Nothing comes of it."), "quiet")
    return log.finished()


def before_its_dog(known: Knowledge) -> Knowledge:
    """For commands from before the party's dog joined it, so that an earlier dog does not take its name."""
    return replace(known, party=replace(known.party, dog=None))


def brings_a_dog(events: Sequence[Event]) -> bool:
    return house.DogJoined in map(type, events)


def _is_told(event: Event) -> bool:
    """Of the dice only the initiative is, which is thrown in the open."""
    if isinstance(event, time.Roll):
        return event.rule == encounters.INITIATIVE and not event.hidden
    return type(event) in TELLERS


def _under_way(events: Sequence[Event]) -> bool:
    """A demonstration narrates a turn that has not reached its last step."""
    return isinstance(events[0], time.TurnBegan) and time.TurnStep(4) not in events
