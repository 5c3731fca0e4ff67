"""turn.sequence: the wandering check, the party's action, the outcome, and the bookkeeping."""

from crawler.model.events.time import Step, TurnBegan
from crawler.rules import (
    arrivals,
    calendar,
    chances,
    figures,
    light,
    points,
    rest,
    spikes,
    walking,
    wandering,
)
from crawler.rules.combat import meeting, rounds
from crawler.rules.looking import look, look_again
from crawler.rules.magic import lasting
from crawler.rules.referee import Intent, Referee


def play_turn(ref: Referee, intent: Intent) -> None:
    _begin(ref, resting=intent.kind == "rest")
    intent.act(ref)
    _outcome(ref)
    _see_it_through(ref)


def play_round(ref: Referee, intent: Intent) -> None:
    rounds.play(ref, intent)
    _see_it_through(ref)


def _begin(ref: Referee, resting: bool = False) -> None:
    ref.emit(TurnBegan(resting))
    arrivals.wandering_check(ref)
    ref.emit(Step(2))


def _outcome(ref: Referee) -> None:
    ref.emit(Step(3))
    if ref.known.depth:
        ref.burst_in = walking.burst_upon(ref)
        wandering.move_hunters(ref)
        look_again(ref)


def _see_it_through(ref: Referee) -> None:
    """Step 3 lasts as long as there is an encounter, up to the 60 rounds that a turn holds."""
    known = ref.known
    while known.encounter or (known.depth and meeting.begin_next(ref)):
        if not known.encounter:
            continue  # it ended as soon as it began, in peace
        if known.rounds >= figures.ROUNDS_A_TURN:
            _keep_books(ref)
            _begin(ref)
            _outcome(ref)
        if "party" not in known.encounter.surprised:
            return
        rounds.play(ref, None)
    _keep_books(ref)


def _keep_books(ref: Referee) -> None:
    ref.emit(Step(4))
    known = ref.known
    lit = chances.has_light(known)
    lasting.run_down(ref, "turns")
    if known.depth:
        light.burn(ref)
        rest.keep_count(ref)
        if spikes.swing_doors(ref) or chances.has_light(known) != lit:
            look(ref)
    points.TURN_ENDED(known.options, ref)
    calendar.strike_the_hour(ref)
