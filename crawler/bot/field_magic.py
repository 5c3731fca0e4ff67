"""Spells, potions and scrolls between fights: what to use before, or in place of, the next command."""

from collections.abc import Callable
from typing import NamedTuple

from crawler.bot import magic
from crawler.bot.choice import Choice, Choices
from crawler.bot.magic import Source
from crawler.bot.threat import health
from crawler.model.commands import Command
from crawler.model.depth_map import DOWN, UP
from crawler.model.dice import average
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, Flood, Square
from crawler.rules.core import chances, constants
from crawler.rules.magic import choosing, marks
from crawler.rules.magic.kinds import ways
from crawler.rules.moving import routes
from crawler.rules.time import light

AMPLE_LIGHT = 24  # turns, with fewer of which none is spent on getting ready
NEAR = 3  # turns behind
WORN = 0.75  # of the party's hit points
FAR = 10**4  # squares


class Moment(NamedTuple):
    known: Knowledge
    verb: str  # of what the bot would otherwise do
    homeward: bool

    @property
    def at_leisure(self) -> bool:
        known = self.known
        return not (self.homeward or known.pursuit) and light.turns_of_light(known) >= AMPLE_LIGHT


def _camp(now: Moment, source: Source) -> bool:
    healed = average(source.spell.dice)
    return now.verb == "rest" and sum(min(it.max_hp - it.hp, healed) for it in now.known.heroes) >= 2 * healed


def _boon(now: Moment, source: Source) -> bool:
    bonuses = source.spell.bonuses
    if "move.explore" in bonuses:
        return bool(now.known.pursuit) or (now.verb == "go" and now.homeward and not source.caster)
    if "door.listen" in bonuses:
        return now.verb == "listen" and now.at_leisure
    return now.verb == "search" and "search.secret-door" in bonuses


def _scout(now: Moment, source: Source) -> bool:
    return now.at_leisure and now.verb in ("go", "explore") and not now.known.chart.stairs(DOWN)


def _snare(now: Moment, source: Source) -> bool:
    known = now.known
    if now.verb not in ("open", "force") or not now.at_leisure:
        return False
    near = Flood(known.at, known.chart.floor).within(constants.REACH)
    return any(door.heard and not door.open and at in near for at, door in known.chart.doors.items())


def _hide(now: Moment, source: Source) -> bool:
    """When a fight would cost most: hurt, short of mags or in the dark."""
    known = now.known
    spent = health(known) < WORN or 3 * sum(it.mags for it in known.heroes) < sum(
        it.max_mags for it in known.heroes
    )
    return now.verb == "go" and (spent or not chances.has_light(known)) and not marks.on_party(known, "camp")


def _is_close(now: Moment, source: Source) -> bool:
    return bool(now.known.pursuit and now.known.pursuit.turns <= NEAR)


def _refresh(now: Moment, source: Source) -> bool:
    return not now.known.pursuit and sum(chances.fatigue_penalty(it) for it in now.known.heroes) < 0


_WHEN: dict[str, tuple[Callable[[Moment, Source], bool], str]] = {
    "camp": (_camp, N_("A spell makes more of the rest.")),
    "boon": (_boon, N_("Magic will help with what comes next.")),
    "reveal": (lambda now, _: now.verb == "search", N_("Magic finds what a search may miss.")),
    "sense": (lambda now, _: now.verb == "listen", N_("Magic hears what ears may miss.")),
    "map": (_scout, N_("Finding the way by magic saves light.")),
    "guide": (_scout, N_("Finding the way by magic saves light.")),
    "snare": (_snare, N_("Making ready for those whom we heard.")),
    "hide": (_hide, N_("We are in no state to meet wanderers.")),
    "delay": (_is_close, N_("Leading it astray.")),
    "refresh": (_refresh, N_("Shaking off fatigue.")),
}
_ONCE_A_DEPTH = ("boon", "reveal", "sense", "map", "guide", "hide")
_EFFECTS = (*_WHEN, "tunnel", "lock")


class FieldMagic:
    def __init__(self) -> None:
        self._spent: dict[tuple[int, int, str], int] = {}  # descent, depth and spell -> the turn of trying it

    def instead_of(self, known: Knowledge, command: Command, homeward: bool) -> Choices:
        now = Moment(known, command.verb, homeward)
        for source in magic.sources(known, *_EFFECTS):
            effect, caster = source.spell.effect, source.caster
            if source.name in known.party.spells:
                continue
            if effect in ("tunnel", "lock"):
                yield from (_tunnel if effect == "tunnel" else _bar)(now, source)
                continue
            kept_for_fights = caster and 3 * (caster.mags - source.spell.mags) < caster.max_mags
            if kept_for_fights and effect not in ("camp", "delay", "hide", "refresh"):
                continue
            wanted, why = _WHEN[effect]
            if wanted(now, source) and (effect not in _ONCE_A_DEPTH or self._is_first_try(known, source)):
                yield source.used(why)

    def _is_first_try(self, known: Knowledge, source: Source) -> bool:
        return self._spent.setdefault((known.descent, known.depth, source.name), known.turn) == known.turn


def _at(source: Source, why: str, at: Square) -> Choice:
    verb, said = source.used(why).command
    return Choice(Command.at(verb, at, *said), why)


def _tunnel(now: Moment, source: Source) -> Choices:
    """On the way out, where it saves more than the turn that it takes."""
    known = now.known
    if now.verb != "go" or not (now.homeward or known.pursuit):
        return
    ways_out = {*known.chart.stairs(UP), *([] if known.pursuit else [known.winches.get(known.depth, 0)])}

    way = routes.route(known, ways_out) or []
    a_turn = chances.rate(known) // FEET * known.options.known_speed
    if len(way) <= a_turn:
        return
    far = {at: steps for steps, ring in enumerate(Flood(way[-1], known.chart.floor)) for at in ring}
    for start in (known.at, *way[:a_turn]):
        for end in ways.tunnels(known, source.spell, start):
            if far.get(start, 0) - far.get(end, FAR) > a_turn * (1 if start == known.at else 1.5):
                why = N_("A tunnel will shorten the way out.")
                yield _at(source, why, end) if start == known.at else Choice(Command.at("go", start), why)


def _bar(now: Moment, source: Source) -> Choices:
    """A door that the party has left behind, with the follower close."""
    known = now.known
    if not _is_close(now, source) or now.verb not in ("go", "spike"):
        return
    way = routes.route(known, known.chart.stairs(UP)) or []
    for at, approach in choosing.places(known, source.spell):
        behind = at not in way and at != known.at and known.at - known.facing in (at, *approach)
        if behind and not known.chart.doors[at].spiked:
            yield _at(source, N_("A held door will keep it back for a while."), at)
