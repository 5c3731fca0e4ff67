"""What makes sense here and now: the keys, the odds, and the marks on the map. All from what is known."""

from itertools import islice
from typing import NamedTuple

from crawler.model.depth_map import DOWN, UP, WINCH
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.squares import DIRECTIONS, FEET, Square
from crawler.rules.campaign import follower, terms
from crawler.rules.combat import meeting
from crawler.rules.core import chances
from crawler.rules.doors import listening, locks, opening
from crawler.rules.finding import searching
from crawler.rules.moving import routes
from crawler.rules.party import people, wounds
from crawler.rules.verbs import allowed
from crawler.text import odds
from crawler.text.language import _, ngettext
from crawler.text.narration.campaign import toll_name
from crawler.text.phrases import say
from crawler.ui.actions import WALKS, Action
from crawler.ui.keys import Keymap
from crawler.ui.paint.map_pane import Mark
from crawler.ui.paint.rows import Row, flow, width_of
from crawler.ui.play.alarm import shortage
from crawler.ui.play.spiking import door_to_spike

ARROWS = {"north": " ↑", "south": " ↓", "west": "← ", "east": " →"}
ROUTE = Mark("∙ ", "key", 0.18)
LONGEST_WALK = 120
FIRST_TURNS = 12  # in which the arrows are still worth naming


class Worded(NamedTuple):
    """A hint in other words than its actions' own."""

    actions: tuple[Action, ...]
    words: str


WALK, STAND = Worded(WALKS, N_("walk")), Worded((Action.WAIT,), N_("stand ground"))
FREE, RIDE = Worded((Action.STAIRS,), N_("free the winch")), Worded((Action.STAIRS,), N_("winch up"))
LEAVE, RUN = Worded((Action.STAIRS,), N_("up to town")), Worded((Action.HOME,), N_("run for town"))
SPIKE_BEHIND = Worded((Action.SPIKE,), N_("spike the door behind"))
SPIKE_NEXT = Worded((Action.SPIKE,), N_("spike the next door"))
PAY = Worded((Action.TALK,), N_("pay"))
Hint = Action | Worded


class Hints(NamedTuple):
    actions: list[Hint]  # the most useful first
    odds: str
    marks: dict[Square, Mark]


def hints(known: Knowledge) -> Hints:
    if known.ending or not known.depth:
        return Hints([], "", {})
    if known.encounter:
        return _in_a_fight(known)
    return _with_the_lamp(known) if known.pursuit else _exploring(known)


def arrow_stops(known: Knowledge) -> dict[Square, Mark]:
    chart, marks = known.chart, {}
    for direction, step in DIRECTIONS.items():
        first = known.at + step
        if first in chart.floor and (first not in chart.doors or routes.in_stride(chart.doors[first])):
            walk = routes.by_turns(known, islice(routes.stride(chart, known.at, step), LONGEST_WALK))[0]
            marks[walk[-1]] = Mark(ARROWS[direction], "key")
    return marks


def search_marks(tasks: list[searching.Task], tint: float) -> dict[Square, Mark]:
    return {task.at: Mark(": ", "rule", tint) for task in tasks}


def route_preview(known: Knowledge, path: list[Square]) -> tuple[dict[Square, Mark], str]:
    """A route with the end of each turn numbered, and how many turns it takes."""
    turns = routes.by_turns(known, path)
    marks = dict.fromkeys(path, ROUTE)
    marks |= {
        turn[-1]: Mark(f"{number % 100:<2}", "key", 0.3) for number, turn in enumerate(turns, 1) if turn
    }
    return marks, ngettext("{turns} turn away.", "{turns} turns away.", len(turns)).format(turns=len(turns))


def odds_at(known: Knowledge, action: Action, at: Square) -> str:
    door = known.chart.doors.get(at)
    if action == Action.LISTEN:
        return odds.listening(known, at)
    if action == Action.PICK:
        return odds.picking(known, at)
    return (
        odds.forcing(known) if action in (Action.OPEN, Action.WEDGE) and door and door.lock == "stuck" else ""
    )


def _is_stuck(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return door is not None and door.lock == "stuck" and not door.open


def _exploring(known: Knowledge) -> Hints:
    chart = known.chart
    near = list(routes.nearby(known).came_from)
    things = [at for at in near if at in chart.doors or at in chart.chests]
    tasks = searching.tasks(known) if chances.has_light(known) else []
    promising = any(task.at in chart.clues or task.rule == searching.OBJECT for task in tasks)
    actions: list[Hint] = [Action.REST] * chances.rest_due(known)
    chance = ""
    for action, suits in (
        (Action.PICK, locks.needs_thief),
        (Action.OPEN, _is_stuck),
        (Action.LISTEN, listening.can_listen),
        (Action.OPEN, opening.can_open),
    ):
        if (at := next((at for at in things if suits(known, at)), None)) is not None:
            actions.append(action)
            chance = chance or odds_at(known, action, at)
    if promising:
        actions.append(Action.SEARCH)
        chance = odds.searching(known, tasks)
    ways = {chart.scenery.get(at) for at in near}
    if WINCH in ways and not known.pursuit:
        freed = known.winches.get(known.depth) in near
        actions.append(RIDE if freed else FREE)
    actions += [Action.STAIRS] * (DOWN in ways)
    if short := shortage(known):
        # Going up from the last descent is giving up.
        actions, chance = [*[Action.HOME] * (not terms.is_last_descent(known)), *actions], short.warning
    peaceful = meeting.peaceful_near(known) is not None
    actions += [Action.TALK] * bool(people.at_hand(known) or (peaceful and allowed(known, "talk")))
    actions += [Action.HOME] * (known.goal in known.party.pack)
    actions += [WALK] * (known.turn < FIRST_TURNS) + [Action.EXPLORE, Action.KEEP_GOING, Action.SEARCH]
    actions += [LEAVE if known.depth == known.first_depth else Action.STAIRS] * (UP in ways)
    actions += [Action.FIGHT] * peaceful
    if SPIKE in known.party.pack and any(at in chart.doors for at in things):
        actions += [Action.SPIKE, Action.WEDGE]
    actions += [Action.DELVE] * (known.depth < known.deepest and DOWN in chart.scenery.values())
    actions += [
        Action.HOME,
        Action.REST,
        Action.GO,
        Action.CAST,
        Action.USE,
        Action.LOOK,
        Action.PARTY,
        Action.PACK,
        *[Action.DOG] * bool(known.party.dog),
    ]
    marks = search_marks(tasks, 0.3 if promising else 0.06) | arrow_stops(known)
    return Hints(list(dict.fromkeys(actions)), chance, marks)


def _with_the_lamp(known: Knowledge) -> Hints:
    actions, chance, marks = _exploring(known)
    first: list[Hint] = [RUN, Worded((Action.ONWARD,), N_("one turn"))]
    if door := door_to_spike(known):
        first.insert(1, SPIKE_NEXT if door.run else SPIKE_BEHIND)
        words = (
            _("There is a door {feet} ft on. Spiked shut, it holds for about {turns} {turns:turn/turns}.")
            if door.run
            else _("Spiked shut, the door behind you holds for about {turns} {turns:turn/turns}.")
        )
        chance = say(known, words, feet=len(door.run[1:]) * FEET, turns=follower.HELD_DOOR // follower.A_TURN)
        marks = dict.fromkeys(door.run, ROUTE) | arrow_stops(known) | {door.at: Mark("", "key", 0.3)}
    reworded = (Action.HOME, Action.SPIKE if door else None)
    return Hints([*first, *(it for it in actions if it not in reworded)], chance, marks)


def _in_a_fight(known: Knowledge) -> Hints:
    dying = wounds.dying(known.heroes)
    toll = known.encounter.toll if known.encounter and not known.encounter.blows else None
    chance = odds.tending(known, dying[0]) if dying else odds.fight(known, brief=bool(toll))
    if toll:
        chance = f"{_('Their price: {price}.').format(price=toll_name(known, toll))} {chance}"
    actions: list[Hint] = [Action.TEND] * bool(dying)
    actions += [PAY if toll else Action.TALK] * (allowed(known, "talk") or allowed(known, "bribe"))
    actions += [
        Action.FIGHT,
        Action.FIGHT_ON,
        Action.CAST,
        Action.FLEE,
        Action.USE,
        Action.ORDERS,
        STAND,
        Action.TARGET,
    ]
    return Hints([*actions, *[Action.DOG] * bool(known.party.dog), Action.LOOK], chance, {})


def worded(keys: Keymap, hint: Hint) -> Row:
    return keys.hint(hint) if isinstance(hint, Action) else keys.hint(*hint.actions, words=_(hint.words))


def key_rows(keys: Keymap, hints: list[Hint], width: int, height: int) -> list[Row]:
    """As many keys as fit, with the overlay and help always last."""
    last = [*keys.hint(Action.OVERLAY), ("  ", "text"), *keys.hint(Action.HELP)]
    return fitted([worded(keys, hint) for hint in hints], last, width, height)


def fitted(items: list[Row], last: Row, width: int, height: int) -> list[Row]:
    rows = flow(items, width - 1)[:height]
    while rows[-1] and len(rows) == height and width_of(rows[-1]) + width_of(last) + 3 > width:
        del rows[-1][-3:]  # a gap, a key and its word
    rows[-1:] = flow([rows[-1], last] if rows[-1] else [last], width - 1)
    return [[(" ", "text"), *row] for row in rows] + [[]] * (height - len(rows))
