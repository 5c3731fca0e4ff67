"""One line on each rule, the first time that it matters. All from what the party knows."""

from collections.abc import Callable
from typing import NamedTuple

from crawler.model.depth_map import WINCH
from crawler.model.errors import N_
from crawler.model.events.base import Event
from crawler.model.events.doors import DoorHeld, DoorSeen, Listened
from crawler.model.events.exploring import ChestOpened, ChestSeen, ClueSeen, Searched, TrapSprung
from crawler.model.events.features import FeatureSeen
from crawler.model.events.fights import Surprised
from crawler.model.events.lairs import SignSeen
from crawler.model.events.time import LightLit
from crawler.model.knowledge import Knowledge
from crawler.rules.combat.threats import answers, pending
from crawler.rules.core import chances
from crawler.rules.party import wounds
from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.keys import Keymap
from crawler.ui.paint import gauge
from crawler.ui.paint.rows import Row
from crawler.ui.play import answering
from crawler.ui.screen import Ui
from crawler.ui.settings import remember

Matters = Callable[[Knowledge, list[Event]], object]  # given the events since the player last looked


class Tip(NamedTuple):
    id: str  # the settings store it, so it never changes
    matters: Matters
    words: str
    action: Action | None = None  # its key fills {key}


def _after(kind: type[Event], **fields: object) -> Matters:
    def matters(known: Knowledge, events: list[Event]) -> bool:
        return any(
            type(event) is kind and all(getattr(event, name) == it for name, it in fields.items())
            for event in events
        )

    return matters


def _answer(known: Knowledge) -> Action | None:
    """The key of the first hero who could answer a threat."""
    able = known.able if pending.every(known) else ()
    return next((answering.key_of(hero) for hero in able if answers.open_to(known, hero)), None)


def _party_surprised(known: Knowledge, events: list[Event]) -> bool:
    return any(isinstance(event, Surprised) and "party" in event.sides for event in events)


def _hurt(known: Knowledge, events: list[Event]) -> bool:
    return any(2 * hero.hp <= hero.max_hp for hero in known.heroes)


def _undecided(known: Knowledge, events: list[Event]) -> bool:
    return bool(known.encounter and known.encounter.mood == "unsure" and not known.encounter.blows)


def _heard(known: Knowledge, events: list[Event]) -> bool:
    return any(isinstance(event, Listened) and event.heard for event in events)


def _gold(known: Knowledge, events: list[Event]) -> bool:
    return any(isinstance(event, ChestOpened) and event.gold and not event.dropped for event in events)


def _items(known: Knowledge, events: list[Event]) -> bool:
    return any(isinstance(event, ChestOpened) and event.items and not event.dropped for event in events)


def _low(known: Knowledge, events: list[Event]) -> bool:
    return bool(gauge.turns_out(known) and gauge.is_low(known))


def _winch(known: Knowledge, events: list[Event]) -> bool:
    return not known.pursuit and known.depth not in known.winches and WINCH in known.chart.stairways.values()


# The most urgent first.
IN_A_FIGHT = (
    Tip(
        "dying",
        lambda known, events: wounds.dying(known.heroes),
        N_("A fallen hero dies in ten rounds unless tended. Tend them: {key}"),
        Action.TEND,
    ),
    Tip(
        "surprise",
        _party_surprised,
        N_("The surprised lose a round. What you have heard cannot surprise you."),
    ),
    Tip(
        "threat",
        lambda known, events: _answer(known),
        N_("A foe shows its next move. Answer it ({key}), then fight the round."),
    ),
    Tip(
        "flee",
        _hurt,
        N_("You need not win every fight. Run, and spike a door behind you: {key}"),
        Action.FLEE,
    ),
    Tip(
        "talk", _undecided, N_("They have not made up their minds. Talk may save a fight: {key}"), Action.TALK
    ),
    Tip(
        "fight",
        lambda known, events: True,
        N_("One key is one round. Read the odds below, then fight: {key}"),
        Action.FIGHT,
    ),
    Tip(
        "spells",
        lambda known, events: any(hero.spells and hero.mags for hero in known.able),
        N_("Spells cost mags, which a night in town restores. Cast one: {key}"),
        Action.CAST,
    ),
)
EXPLORING = (
    Tip(
        "lamp",
        lambda known, events: known.pursuit,
        N_("The Snuffer cannot be fought. Run, and spike doors behind you: {key}"),
        Action.SPIKE,
    ),
    Tip(
        "dark",
        lambda known, events: not chances.has_light(known),
        N_("In the dark you cannot search, and attack at −2. Head home: {key}"),
        Action.HOME,
    ),
    Tip("way-out", _low, N_("Head home ({key}) before Light, at the top, falls to Way out."), Action.HOME),
    Tip("heard", _heard, N_("What you have heard cannot surprise you. Choose a plan: {key}"), Action.OPEN),
    Tip(
        "sign",
        _after(SignSeen),
        N_("A sign on a door often means a lair. Listen before you open: {key}"),
        Action.LISTEN,
    ),
    Tip(
        "trap",
        _after(TrapSprung),
        N_("Most traps show a clue. A search can miss, so walk round it if you can."),
    ),
    Tip(
        "stuck",
        _after(DoorHeld, lock="stuck"),
        N_("Shove again if you like ({key}), but whatever is inside has heard you."),
        Action.OPEN,
    ),
    Tip(
        "locked",
        _after(DoorHeld, lock="locked"),
        N_("A lock needs its key, a spell, or a thief, who has one try: {key}"),
        Action.PICK,
    ),
    Tip(
        "silence",
        _after(Listened, heard=()),
        N_("Silence proves nothing: ears fail, and the dead make no sound."),
    ),
    Tip(
        "search",
        _after(Searched, found=False),
        N_("Finding nothing proves nothing, but each hero has one try at a place."),
    ),
    Tip("gold", _gold, N_("Gold becomes experience only when you carry it up to town.")),
    Tip(
        "rest",
        lambda known, events: chances.rest_due(known),
        N_("Rest after each hour ({key}), or attack and damage are at −1."),
        Action.REST,
    ),
    Tip(
        "clue",
        _after(ClueSeen),
        N_("A clue (?) may mark a trap or a secret, or be false. Search it: {key}"),
        Action.SEARCH,
    ),
    Tip(
        "feature",
        _after(FeatureSeen, dressing=False),
        N_("A thing marked ! may offer a choice. See its price first: {key}"),
        Action.OPEN,
    ),
    Tip(
        "chest",
        _after(ChestSeen, loose=False),
        N_("Chests can be trapped, and only a thief can check one: {key}"),
        Action.SEARCH,
    ),
    Tip("winch", _winch, N_("Free the winch (W) for a quick way up, and down again: {key}"), Action.STAIRS),
    Tip(
        "door",
        _after(DoorSeen, open=False),
        N_("Doors swing shut, and monsters open them. A spike holds one: {key}"),
        Action.SPIKE,
    ),
    Tip(
        "pack", _items, N_("What you find goes in the pack. See what it does, or use it: {key}"), Action.PACK
    ),
    Tip("light", _after(LightLit), N_("Every turn burns light, and may bring wandering monsters.")),
    Tip(
        "dog",
        lambda known, events: known.party.dog,
        N_("One of your party is a dog. See what it has been taught: {key}"),
        Action.DOG,
    ),
)


class Tips:
    """Give it each command's events. A tip is chosen when the player can read it, and lasts one command."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._news: list[Event] = []
        self._rows: list[Row] = []

    def note(self, events: list[Event]) -> None:
        self._rows = []
        if self.ui.settings.tips:
            self._news += events

    def rows(self, known: Knowledge, keys: Keymap) -> list[Row]:
        settings, news, self._news = self.ui.settings, self._news, []
        if news and known.depth and not known.ending:
            unseen = (
                it for it in (IN_A_FIGHT if known.encounter else EXPLORING) if it.id not in settings.tips_seen
            )
            if tip := next((it for it in unseen if it.matters(known, news)), None):
                self._rows = [self._row(tip, known, keys)]
                if not settings.tips_seen:
                    where = _("Each tip shows once. The settings, under help, can turn them off.")
                    self._rows.append([(f" {where}", "dim")])
                remember(settings, "tips_seen", tip.id)
        return self._rows if settings.tips else []

    def _row(self, tip: Tip, known: Knowledge, keys: Keymap) -> Row:
        action = tip.action or _answer(known)
        key = keys.written(action, self.ui.spoken) if action else ""
        return [(f" {_('Tip:')} ", "key"), (_(tip.words).format(key=key), "story")]
