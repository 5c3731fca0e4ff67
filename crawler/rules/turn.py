"""turn.sequence: the wandering check, the party's action, the outcome, and the bookkeeping."""

from crawler.model.events.exploring import Stopped, Tried, Walked
from crawler.model.events.house import DogCommanded, DogDoes
from crawler.model.events.time import Roll, TurnBegan, TurnStep, Waited
from crawler.rules.campaign import answers, follower
from crawler.rules.combat import meeting, rounds
from crawler.rules.core import chances, constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import closing
from crawler.rules.features import triggers
from crawler.rules.magic import lasting
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.moving import walking
from crawler.rules.seeing.charting import look, look_again
from crawler.rules.time import calendar, light, rest
from crawler.rules.town import homecoming

# The events of an action under way. With the first of any other kind, the referee is telling its outcome.
_ACTING = frozenset({Roll, Walked, Stopped, Tried, Waited, DogCommanded, DogDoes})


def play_turn(ref: Referee, intent: Intent) -> None:
    ref.in_turn = True
    _begin(ref, resting=intent.kind == "rest")
    began = len(ref.events)
    intent.act(ref)
    _outcome(ref, began)
    finish(ref)


def play_round(ref: Referee, intent: Intent) -> None:
    ref.in_turn = True
    rounds.play(ref, intent)
    finish(ref)


def _begin(ref: Referee, resting: bool = False) -> None:
    ref.emit(TurnBegan(resting))
    arrivals.wandering_check(ref)
    ref.emit(TurnStep(2))


def _outcome(ref: Referee, action_began: int) -> None:
    events, told = ref.events, action_began
    while told < len(events) and (type(events[told]) in _ACTING or events[told].secret):
        told += 1
    events.insert(told, TurnStep(3))  # a step changes nothing, so it can be put in afterwards
    if ref.looked is not None and ref.looked > told:
        ref.looked += 1
    if ref.known.depth:
        ref.burst_in = walking.burst_upon(ref)
        if (row := ref.world.here.event_due) is not None:
            triggers.bring_about(ref, row)
        follower.take_its_turn(ref)
        wandering.move_hunters(ref)
        look_again(ref)
        answers.notice(ref)


def finish(ref: Referee) -> None:
    """Step 3 lasts as long as there is an encounter, up to the 60 rounds that a turn holds."""
    known = ref.known
    if known.depth:
        hooks.SIGHTED(known, ref)
    while known.encounter or (known.depth and meeting.begin_next(ref)):
        if not known.encounter:
            continue  # it ended as soon as it began, in peace
        if known.rounds >= constants.ROUNDS_A_TURN:
            _end_turn(ref)
            _begin(ref)
            _outcome(ref, len(ref.events))
        if "party" not in known.encounter.surprised:
            return
        rounds.play(ref, None)
    _end_turn(ref)


def _end_turn(ref: Referee) -> None:
    ref.emit(TurnStep(4))
    known = ref.known
    lit = chances.has_light(known)
    lasting.run_down(ref, "turns")
    light.burn(ref)
    swung = closing.swing_doors(ref)
    if known.depth:
        rest.keep_count(ref)
        if swung or chances.has_light(known) != lit:
            look(ref)
    hooks.TURN_ENDED(known, ref)
    calendar.apply_the_hour(ref)
    if not known.depth:
        homecoming.settle_in(ref)
