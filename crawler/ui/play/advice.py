"""What a sensible player would do out of a fight. To add a hint, enter an adviser in ADVISERS."""

from collections.abc import Callable, Iterator

from crawler.model.depth_map import DOWN, UP, WINCH
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.squares import Square, apart
from crawler.rules.campaign import pacts, terms
from crawler.rules.combat import meeting
from crawler.rules.core import chances
from crawler.rules.doors import listening, locks, opening, spikes
from crawler.rules.party import people
from crawler.rules.verbs import allowed
from crawler.text import odds
from crawler.text.language import _
from crawler.ui.actions import WALKS, Action
from crawler.ui.paint import gauge
from crawler.ui.play import means
from crawler.ui.play.alarm import shortage
from crawler.ui.play.feature_advice import at_a_farther_feature, at_a_feature
from crawler.ui.play.relic_advice import with_a_relic
from crawler.ui.play.risks import unsearched_clues
from crawler.ui.play.surroundings import Advice, Surroundings, Worded

FIRST_TURNS = 12  # in which the arrows are still worth naming

WALK = Worded(WALKS, N_("walk"))
FREE, RIDE = Worded((Action.STAIRS,), N_("free the winch")), Worded((Action.STAIRS,), N_("winch up"))
LEAVE = Worded((Action.STAIRS,), N_("up to town"))
SPIKE_BEHIND = Worded((Action.SPIKE,), N_("spike the door behind"))
DISARM = Worded((Action.PICK,), N_("disarm"))
PLANS = Worded((Action.OPEN,), N_("plans"))
EQUIP = Worded((Action.PACK,), N_("better gear"))
SEARCH_CLUE = Worded((Action.SEARCH_AT,), N_("search the clue"))


def odds_at(known: Knowledge, action: Action, at: Square) -> str:
    if action == Action.LISTEN:
        return odds.listening(known, at)
    if action == Action.PICK:
        return odds.picking(known, at)
    return odds.forcing(known) if action in (Action.OPEN, Action.WEDGE) and _is_stuck(known, at) else ""


def _is_stuck(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return door is not None and door.lock == "stuck" and not door.open


def _is_worth_listening_at(known: Knowledge, at: Square) -> bool:
    return listening.can_listen(known, at) and (
        known.chart.doors[at].lock != "barred" or opening.can_open(known, at)
    )


def _was_listened_at(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return door is not None and door.heard is not None and opening.can_open(known, at)


def _turning_back(here: Surroundings) -> Iterator[Advice]:
    if short := shortage(here.known):
        # Going up from the last descent is giving up.
        yield Advice(None if terms.is_last_chance(here.known) else Action.HOME, short.warning)


def _after_fleeing(here: Surroundings) -> Iterator[Advice]:
    known = here.known
    if not here.fled or known.pursuit:
        return
    behind = [
        at
        for at in here.things
        if here.leads_back_to_foes(at) and any(apart(at, foe) <= apart(known.at, foe) for foe in here.fled)
    ]
    warning = _("What you fled from is still near.")
    if behind and SPIKE in known.party.pack and spikes.can_spike(known, behind[0]):
        yield Advice(SPIKE_BEHIND, warning, behind[0])
    battered = 2 * sum(hero.hp for hero in known.heroes) <= sum(hero.max_hp for hero in known.heroes)
    yield Advice(Action.HOME if battered and not terms.is_last_chance(known) else Action.EXPLORE, warning)


def _resting(here: Surroundings) -> Iterator[Advice]:
    if chances.rest_due(here.known):
        yield Advice(Action.REST)
    elif not here.known.pursuit and any(
        it.fresh_wounds and 2 * it.hp <= it.max_hp for it in here.known.heroes
    ):
        yield Advice(Action.REST, _("A rest would bind fresh wounds."))


def _at(here: Surroundings, things: list[Square]) -> Iterator[Advice]:
    known, worthy = here.known, [at for at in things if here.is_worth_a_turn(at)]
    if not worthy:
        return
    if (at := next((at for at in worthy if here.has_plans(at)), None)) is not None:
        yield Advice(PLANS, _("You have heard them: ambush, lure, smoke, bait, hail, or shut them in."), at)
    signed = (at for at in worthy if _is_worth_listening_at(known, at) and known.chart.doors[at].sign)
    if (at := next(signed, None)) is not None:
        yield Advice(Action.LISTEN, f"{_('Signs of a lair.')} {odds.listening(known, at)}", at)
    listen, go_in = (Action.LISTEN, _is_worth_listening_at), (Action.OPEN, opening.can_open)
    for action, suits in (
        (Action.PICK, locks.needs_thief),
        (Action.OPEN, _is_stuck),
        (Action.OPEN, _was_listened_at),
        *((go_in, listen) if gauge.is_low(known) or terms.is_campaign(known) else (listen, go_in)),
    ):
        if (at := next((at for at in worthy if suits(known, at)), None)) is not None:
            hint = DISARM if action == Action.PICK and locks.disarmer(known, at) else action
            yield Advice(hint, odds_at(known, action, at), at)


def _clues(here: Surroundings) -> Iterator[Advice]:
    if here.promising:
        yield Advice(Action.SEARCH, odds.searching(here.known, here.tasks))


def _doors_and_chests(here: Surroundings) -> Iterator[Advice]:
    return _at(here, here.things)


def _ways_on(here: Surroundings) -> Iterator[Advice]:
    known = here.known
    for at in here.chart.stairways.keys() & here.near:
        mark = here.chart.stairways[at]
        if mark == DOWN:
            yield Advice(Action.STAIRS)
        elif mark == WINCH and not known.pursuit and known.depth not in known.winches:
            yield Advice(FREE)
        elif mark == WINCH and not known.pursuit and gauge.is_low(known):
            yield Advice(RIDE)


def _company(here: Surroundings) -> Iterator[Advice]:
    known = here.known
    if people.at_hand(known) or pacts.at_hand(known):
        yield Advice(Action.TALK)
    if known.goal in known.party.pack:
        yield Advice(Action.HOME)


def _farther_off(here: Surroundings) -> Iterator[Advice]:
    """Acting from afar saves the turn that walking up would take."""
    known, chart = here.known, here.chart
    if known.pursuit or here.promising or any(map(here.is_worth_a_turn, _shut(here, here.things))):
        return
    if known.depth not in known.winches:
        yield from (Advice(FREE, at=at) for at in here.farther(set(chart.stairs(WINCH))))
    yield from _at(here, here.farther(_shut(here, [*chart.obstructing, *chart.chests])))
    if chances.has_light(known):
        yield from (Advice(SEARCH_CLUE, at=at) for at in here.farther(unsearched_clues(chart))[:1])


def _shut(here: Surroundings, things: list[Square]) -> set[Square]:
    return {at for at in things if opening.is_shut(here.known, at)}


def _moving_on(here: Surroundings) -> Iterator[Advice]:
    known = here.known
    yield from map(Advice, [WALK] * (known.turn < FIRST_TURNS) + [Action.EXPLORE, Action.KEEP_GOING])
    if means.better_gear(known):
        yield Advice(EQUIP)
    yield from (Advice(Action.STAIRS, at=at) for at in here.farther(set(here.chart.stairs(DOWN))))
    if not known.pursuit and known.winches.get(known.depth) in here.near:
        yield Advice(RIDE)
    yield Advice(Action.SEARCH)
    if any(here.chart.stairways.get(at) == UP for at in here.near):
        yield Advice(LEAVE if known.depth == known.first_depth else Action.STAIRS)


def _the_rest(here: Surroundings) -> Iterator[Advice]:
    known, chart = here.known, here.chart
    actions = []
    if meeting.peaceful_near(known) is not None:
        actions += [*[Action.TALK] * allowed(known, "talk"), Action.FIGHT]
    if SPIKE in known.party.pack and any(at in chart.doors for at in here.things):
        actions += [Action.SPIKE, Action.WEDGE]
    actions += [Action.DELVE] * (known.depth < known.last_depth and DOWN in chart.stairways.values())
    actions += [
        Action.HOME,
        Action.REST,
        Action.GO,
        *[Action.CAST] * any(hero.spells for hero in known.heroes),
    ]
    actions += [Action.USE, Action.LOOK]
    return map(Advice, [*actions, Action.PARTY, Action.PACK, *[Action.DOG] * bool(known.party.dog)])


# The most urgent first. A key is hinted once, in the words of the first to advise it.
ADVISERS: list[Callable[[Surroundings], Iterator[Advice]]] = [
    _turning_back,
    _after_fleeing,
    with_a_relic,
    _resting,
    at_a_feature,
    _clues,
    _doors_and_chests,
    at_a_farther_feature,
    _ways_on,
    _company,
    _farther_off,
    _moving_on,
    _the_rest,
]
