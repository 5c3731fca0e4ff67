"""What makes sense here and now: the keys, the odds, and the marks on the map. All from what is known."""

from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, FEET, Square
from crawler.rules.campaign import follower
from crawler.rules.campaign.spiking import door_to_spike
from crawler.rules.finding import searching
from crawler.rules.moving import routes
from crawler.text.language import _, language, ngettext
from crawler.text.phrases import say
from crawler.ui.actions import Action
from crawler.ui.keys import Keymap
from crawler.ui.paint.map_pane import Mark
from crawler.ui.paint.rows import Row, width_of
from crawler.ui.play.advice import ADVISERS, SPIKE_BEHIND
from crawler.ui.play.fight_hints import in_a_fight
from crawler.ui.play.surroundings import Hint, Surroundings, Worded

ARROWS = {"north": " ↑", "south": " ↓", "west": "← ", "east": " →"}
ROUTE = Mark("∙ ", "key", 0.18)
LONGEST_WALK = 120

RUN = Worded((Action.HOME,), N_("run for town"))
SPIKE_NEXT = Worded((Action.SPIKE,), N_("spike the next door"))


class Hints(NamedTuple):
    actions: list[Hint]  # the most useful first
    odds: str
    marks: dict[Square, Mark]
    aims: dict[Action, Square]  # what a hinted key is meant for


def hints(
    known: Knowledge, looked_over: Container[tuple[int, Square]] = (), with_plans: bool = True
) -> Hints:
    """`looked_over` is the features, by depth and square, whose choices the player has seen."""
    if known.ending or not known.depth:
        return Hints([], "", {}, {})
    if known.encounter:
        return Hints(*in_a_fight(known), {}, {})
    return _with_the_lamp(known) if known.pursuit else _exploring(known, looked_over, with_plans)


def arrow_stops(known: Knowledge) -> dict[Square, Mark]:
    chart, marks, full = known.chart, {}, routes.allowance(known)
    for direction, step in DIRECTIONS.items():
        first = known.at + step
        if first in chart.floor and (first not in chart.doors or routes.in_stride(chart.doors[first])):
            walk = routes.by_turns(known, islice(routes.stride(chart, known.at, step), LONGEST_WALK), full)[0]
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


def _exploring(
    known: Knowledge, looked_over: Container[tuple[int, Square]] = (), with_plans: bool = True
) -> Hints:
    here = Surroundings(known, looked_over, with_plans)
    by_key: dict[tuple[Action, ...], Hint] = {}
    chance, aims = "", {}
    for adviser in ADVISERS:
        for hint, odds, at in adviser(here):
            chance = chance or odds
            if hint and (actions := hint.actions if isinstance(hint, Worded) else (hint,)) not in by_key:
                by_key[actions] = hint
                if at is not None:
                    aims[actions[0]] = at
    marks = search_marks(here.tasks, 0.3 if here.promising else 0.06) | arrow_stops(known)
    return Hints(list(by_key.values()), chance, marks, aims)


def _with_the_lamp(known: Knowledge) -> Hints:
    actions, chance, marks, aims = _exploring(known)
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
    return Hints([*first, *(it for it in actions if it not in reworded)], chance, marks, aims)


def worded(keys: Keymap, hint: Hint) -> Row:
    return keys.hint(hint) if isinstance(hint, Action) else keys.hint(*hint.actions, words=_(hint.words))


def key_rows(keys: Keymap, hints: list[Hint], width: int, height: int, overlay: bool = True) -> list[Row]:
    """As many keys as fit, with the overlay, if it is wanted, and help always last."""
    return _key_rows(keys, tuple(hints), width, height, overlay, language())


@lru_cache(64)
def _key_rows(
    keys: Keymap, hints: tuple[Hint, ...], width: int, height: int, overlay: bool, _language: str
) -> list[Row]:
    last = [*[*keys.hint(Action.OVERLAY), ("  ", "text")] * overlay, *keys.hint(Action.HELP)]
    return fitted((worded(keys, hint) for hint in hints), last, width, height)


def fitted(items: Iterable[Row], last: Row, width: int, height: int) -> list[Row]:
    """As many whole items as leave room for the last."""
    rows: list[Row] = [[(" ", "text")]]
    x, kept = 1, width_of(last) + 2
    for item in items:
        size = width_of(item)
        if len(rows) < height and x > 1 and x + size > width:
            rows.append([(" ", "text")])
            x = 1
        if len(rows) == height and x + size + kept > width:
            break
        rows[-1] += [*item, ("  ", "text")]
        x += size + 2
    if x + kept - 2 > width and len(rows) < height:
        rows.append([(" ", "text")])
    rows[-1] += [*last, ("  ", "text")]
    return [row[:-1] for row in rows] + [[]] * (height - len(rows))
