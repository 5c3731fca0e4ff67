"""The few moments of a run that are worth playing again, and the ways to try at each. It rolls nothing."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from crawler.bot import encounter, needs
from crawler.bot.review import ways
from crawler.bot.review.playing_out import Outcome, hit_points, outcome_of
from crawler.bot.review.ways import Manner, Place, Way
from crawler.bot.threat import badly_hurt, health, with_magic
from crawler.model.commands import REFEREE, TRY, Command
from crawler.model.errors import Refused
from crawler.model.events.base import Event
from crawler.model.events.exploring import TrapSprung
from crawler.model.events.fights import EncounterBegan, RoundBegan
from crawler.model.events.time import TurnBegan
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.world import World
from crawler.rules.campaign.terms import is_last_descent
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import chances
from crawler.runs.playback import Playback
from crawler.runs.work import Work

Kind = Literal["approach", "encounter", "crisis", "flight", "last descent", "giving up"]

MOST_EPISODES = 3
A_HERO, A_FALL = 2, 0.4  # in gravity, where all the party's hit points are 1
GRAVE, FATAL = 0.35, float("inf")
_NO_CHOICE = ("die", "reseed", REFEREE, TRY)
_TACTICS = ("order", "cast", "use", "shift", "cry", "target")
_ALTERNATIVES: tuple[Manner, ...] = ("run", "spike", "bait", "leave", "talk", "pay", "wait")


class Moment(NamedTuple):
    kind: Kind
    position: int  # the choice is the next command
    known: Knowledge  # as it was then
    events: list[Event]  # of the stretch, as the run has it
    foes: tuple[str, ...]  # one kind for each
    ways: tuple[Way, ...]  # the chosen one first, unless no way stands for what was done
    has_chosen: bool = True
    forced: bool = False  # to keep away from them was to lose the run

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.events, hit_points(self.known))


class _Step(NamedTuple):
    """One command of the run, with how things stood before it."""

    command: Command | None  # none if the party did not choose it
    events: list[Event]
    place: Place
    hp: dict[str, int]
    in_encounter: bool
    in_flight: bool
    danger: float  # what a fight that it begins should cost, up to 1

    @property
    def takes_time(self) -> bool:
        return any(isinstance(it, TurnBegan | RoundBegan) for it in self.events)


def world_at(playback: Playback, position: int) -> World:
    return playback.world_within(position, len(playback.line(position).events))


def moments_of(playback: Playback) -> Work[list[list[Moment]]]:
    """In the run's order. Those of one encounter are listed together."""
    record = _Record(playback)
    yield from record.reading()
    return record.moments()


def _choice_in(text: str) -> Command | None:
    try:
        command = Command.parse(text).as_seen()
    except Refused:
        return None
    return None if command.verb in _NO_CHOICE else command


def _danger(known: Knowledge) -> float:
    return min(with_magic(known, Estimate(known).cost(known.encounter)), 1) if known.encounter else 0


class _Record:
    """Step N is the command given at position N."""

    def __init__(self, playback: Playback) -> None:
        self.playback, self.steps = playback, list[_Step]()

    def reading(self) -> Work[None]:
        playback = self.playback
        for position in range(len(playback) - 1):
            yield position / len(playback)
            playback.seek(position)
            known, line = playback.world.known, playback.line(position + 1)
            before = (known.depth, known.at), hit_points(known), bool(known.encounter), bool(known.pursuit)
            begins = bool(self.steps) and not self.steps[-1].in_encounter
            danger = _danger(known) if begins else 0
            self.steps.append(_Step(_choice_in(line.command), line.events, *before, danger))

    def moments(self) -> list[list[Moment]]:
        ranked = sorted(((self._gravity(it), it) for it in self._episodes()), key=lambda it: -it[0])
        grave = [it for rank, (gravity, it) in enumerate(ranked) if gravity >= GRAVE or gravity > 0 == rank]
        if ranked and ranked[0][0] == FATAL:  # beside that, only the loss of a hero matters
            grave = [it for it in grave if self._outcome(it).lost]
        found = [list(self._in_an_episode(it)) for it in grave[:MOST_EPISODES]]
        found += [list(self._flight()), list(self._short_of_the_goal())]
        return sorted(filter(None, found), key=lambda moments: moments[-1].position)

    def _events(self, span: range) -> list[Event]:
        return [event for at in span for event in self.steps[at].events]

    def _outcome(self, span: range) -> Outcome:
        return outcome_of(self._events(span), self.steps[span.start].hp)

    def _known(self, position: int) -> Knowledge:
        return world_at(self.playback, position).known

    def _episodes(self) -> Iterator[range]:
        """A command, with the encounter that it led to."""
        starts = [at for at, step in enumerate(self.steps) if not (at and step.in_encounter)]
        return map(range, starts, [*starts[1:], len(self.steps)])

    def _gravity(self, span: range) -> float:
        first, outcome = self.steps[span.start], self._outcome(span)
        if not outcome.lived:
            return FATAL
        if first.in_flight and len(span) == 1:  # the flight is a moment of its own
            return 0
        after = self.steps[span.start + 1 : span.stop + 1]
        fallen = {who for step in after for who, hp in step.hp.items() if not hp and first.hp.get(who)}
        wounds = outcome.wounds / max(sum(first.hp.values()), 1)
        braved = after[0].danger if outcome.beat_them and after else 0
        return A_HERO * len(outcome.lost) + A_FALL * len(fallen) + wounds + braved

    def _in_an_episode(self, span: range) -> Iterator[Moment]:
        steps, first, outcome = self.steps, self.steps[span.start], self._outcome(span)
        rounds = [at for at in span if steps[at].in_encounter and steps[at].takes_time and steps[at].command]
        if (outcome.lost or not rounds) and first.command and first.place[0] and not first.in_encounter:
            yield self._approach(span, first.command, rounds)
        if rounds:
            yield self._encounter(
                "encounter", range(span.start + (not first.in_encounter), span.stop), rounds
            )
        for index, at in enumerate(rounds[:-1] if outcome.lost else ()):
            then, now = steps[rounds[0]].hp, steps[at + 1].hp
            if 2 * sum(now.values()) <= sum(then.values()):
                yield self._encounter("crisis", range(at + 1, span.stop), rounds[index + 1 :])
                break

    def _manners(self, span: range, rounds: list[int]) -> tuple[Manner, ...]:
        given = [it for at in span if self.steps[at].in_encounter and (it := self.steps[at].command)]
        fighting: Manner = "fight" if any(it.verb in _TACTICS for it in given) else "plain"
        manners: list[Manner] = []
        for at in rounds:
            command = self.steps[at].command
            assert command
            manner = ways.manner_of(command)
            if command.verb == "wait" and (known := self._known(at)).encounter:
                if not known.able and manners:  # it was no choice
                    manner = manners[-1]
                elif known.encounter.mood != "attack":
                    manner = "wait"
            manners.append(fighting if manner == "fight" else manner)
        return tuple(manners) or ("bot",)

    def _encounter(self, kind: Kind, span: range, rounds: list[int]) -> Moment:
        known, manners = self._known(span.start), self._manners(span, rounds)
        assert known.encounter
        first = tuple(it for at in range(span.start, rounds[0] + 1) if (it := self.steps[at].command))
        openings = {manner: ways.opening(known, manner) for manner in _ALTERNATIVES}
        others: list[Manner] = ["fight", *(manner for manner, command in openings.items() if command)]
        others = [it for it in others if {it} != set(manners) or openings.get(it) not in (None, first[-1])]
        tried = Way("encounter", manners, first), *(Way("encounter", (it,)) for it in others)
        foes = tuple(foe.kind for foe in known.encounter.present)
        forced = _is_forced(known, known.encounter.band)
        return Moment(kind, span.start, known, self._events(span), foes, tried, forced=forced)

    def _approach(self, span: range, command: Command, rounds: list[int]) -> Moment:
        known, events = self._known(span.start), self._events(span)
        met = next((it for it in events if isinstance(it, EncounterBegan)), None)
        chosen = Way("go on", self._manners(span, rounds), (command,))
        tried = [chosen]
        if met and met.band > 0 and ways.precaution(known, "listen", command):
            tried.append(chosen._replace(plan="listen"))
        if any(isinstance(it, TrapSprung) for it in events) and ways.precaution(known, "search", command):
            tried.append(chosen._replace(plan="search"))
        if not known.pursuit:
            if ways.mending(known) not in (None, command):
                tried.append(chosen._replace(plan="mend"))
            going_home = command.verb == "go" and command.words in (("out",), ("up",))
            if _was_warned(known, met) and not (going_home or is_last_descent(known)):
                tried.append(Way("home"))
        forced = bool(met and _is_forced(known, met.band))
        return Moment(
            "approach", span.start, known, events, met.kinds if met else (), tuple(tried), forced=forced
        )

    def _flight(self) -> Iterator[Moment]:
        start = next((at for at, it in enumerate(self.steps) if it.in_flight and not it.in_encounter), None)
        if start is None:
            return
        span, known = range(start, len(self.steps)), self._known(start)
        trail: dict[Place, list[Command]] = defaultdict(list)
        for step in self.steps[start:]:
            if step.command and not step.in_encounter:
                trail[step.place].append(step.command)
        spiked = any(it.verb == "spike" for done in trail.values() for it in done)
        tried = [Way("retrace", trail=dict(trail), spikes=spiked), Way("dash", spikes=False)]
        tried += [Way("bar")] * (SPIKE in known.party.pack)
        yield Moment("flight", start, known, self._events(span), (), tuple(tried))

    def _short_of_the_goal(self) -> Iterator[Moment]:
        """For a party that retired, or came up from its last descent with nothing."""
        ending, steps = self.playback.last_known.ending, self.steps
        if not ending or ending.outcome not in ("retired", "late") or not steps:
            return
        last = len(steps) - 1
        while ending.outcome == "late" and last and _heads_out(steps[last - 1]):
            last -= 1
        began = max((at + 1 for at, step in enumerate(steps) if not step.place[0]), default=0)
        began = min(began, last) if ending.outcome == "late" else last
        places: dict[int, Kind] = {began: "last descent", last: "giving up"}
        for at, kind in places.items():
            events = self._events(range(at, len(steps)))
            yield Moment(kind, at, self._known(at), events, (), (Way("descent"),), has_chosen=False)


def _is_forced(known: Knowledge, band: int) -> bool:
    return not known.pursuit and encounter.is_the_last_chance(known, band)


def _heads_out(step: _Step) -> bool:
    return bool(step.place[0]) and (step.in_encounter or str(step.command) in ("go out", "go up"))


def _was_warned(known: Knowledge, met: EncounterBegan | None) -> bool:
    """Whether the party had a reason to turn back. Without one, to suggest it would be hindsight."""
    if health(known) < needs.WORN or any(map(badly_hurt, known.heroes)) or not chances.has_light(known):
        return True
    doors = known.chart.doors.values()
    return bool(
        met and (met.band in known.chart.bands or any(set(it.heard or ()) & set(met.kinds) for it in doors))
    )
