"""What makes sense here and now: the keys, the odds, and the marks on the map. All from what is known."""

from itertools import islice
from typing import NamedTuple

from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.plan import DOWN, UP
from crawler.model.squares import DIRECTIONS, Square
from crawler.rules import chances, doors, listening, locks, people, routes, searching, wounds
from crawler.rules.combat import meeting
from crawler.rules.verbs import allowed
from crawler.text import odds
from crawler.text.language import _, ngettext
from crawler.ui.keys import ACTIONS, Keymap
from crawler.ui.paint.atlas import Mark
from crawler.ui.paint.rows import Row, flow, key_hint, width_of

ARROWS = {"north": " ↑", "south": " ↓", "west": "← ", "east": " →"}
# A key whose hint depends on the moment.
_IN_OTHER_WORDS = {
    "stand": ("wait", N_("stand ground")),
    "keep going up": ("keep going", N_("on to town")),
    "keep going down": ("keep going", N_("on downward")),
    "keep going there": ("keep going", N_("all the way")),
}
LONGEST_WALK = 120
FIRST_TURNS = 12  # in which the arrows are still worth naming


class Hints(NamedTuple):
    actions: list[str]  # the most useful first
    odds: str
    marks: dict[Square, Mark]


def hints(known: Knowledge) -> Hints:
    if known.ending or not known.depth:
        return Hints([], "", {})
    return _in_a_fight(known) if known.encounter else _exploring(known)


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
    marks = dict.fromkeys(path, Mark("∙ ", "key", 0.18))
    marks |= {
        turn[-1]: Mark(f"{number % 100:<2}", "key", 0.3) for number, turn in enumerate(turns, 1) if turn
    }
    return marks, ngettext("{turns} turn away.", "{turns} turns away.", len(turns)).format(turns=len(turns))


def odds_at(known: Knowledge, action: str, at: Square) -> str:
    door = known.chart.doors.get(at)
    if action == "listen":
        return odds.listening(known, at)
    if action == "pick":
        return odds.picking(known, at)
    return odds.forcing(known) if action in ("open", "wedge") and door and door.lock == "stuck" else ""


def _is_stuck(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return door is not None and door.lock == "stuck" and not door.open


def _exploring(known: Knowledge) -> Hints:
    chart = known.chart
    near = list(routes.nearby(known).came_from)
    things = [at for at in near if at in chart.doors or at in chart.chests]
    tasks = searching.tasks(known) if chances.has_light(known) else []
    promising = any(task.at in chart.clues or task.rule == searching.OBJECT for task in tasks)
    actions, chance = ["rest"] * chances.rest_due(known), ""
    for action, suits in (
        ("pick", locks.needs_thief),
        ("open", _is_stuck),
        ("listen", listening.can_listen),
        ("open", doors.can_open),
    ):
        if (at := next((at for at in things if suits(known, at)), None)) is not None:
            actions.append(action)
            chance = chance or odds_at(known, action, at)
    if promising:
        actions.append("search")
        chance = odds.searching(known, tasks)
    ways = {chart.scenery.get(at) for at in near}
    actions += ["stairs"] * (DOWN in ways)
    peaceful = meeting.peaceful_near(known) is not None
    actions += ["talk"] * bool(people.at_hand(known) or (peaceful and allowed(known, "talk")))
    actions += ["home"] * (known.goal in known.party.pack)
    actions += ["walk"] * (known.turn < FIRST_TURNS) + ["explore", "keep going", "search"]
    actions += ["stairs"] * (UP in ways) + ["fight"] * peaceful
    if SPIKE in known.party.pack and any(at in chart.doors for at in things):
        actions += ["spike", "wedge"]
    actions += ["delve"] * (known.depth < known.deepest and DOWN in chart.scenery.values())
    actions += [
        "home",
        "rest",
        "go",
        "cast",
        "use",
        "look",
        "party",
        "pack",
        *["dog"] * bool(known.party.dog),
    ]
    marks = search_marks(tasks, 0.3 if promising else 0.06) | arrow_stops(known)
    return Hints(list(dict.fromkeys(actions)), chance, marks)


def _in_a_fight(known: Knowledge) -> Hints:
    dying = wounds.dying(known.heroes)
    chance = odds.tending(known, dying[0]) if dying else odds.fight(known)
    actions = ["tend"] * bool(dying)
    actions += ["talk"] * (allowed(known, "talk") or allowed(known, "bribe"))
    actions += ["fight", "fight on", "cast", "flee", "use", "orders", "stand", "target"]
    return Hints([*actions, *["dog"] * bool(known.party.dog), "look"], chance, {})


def key_rows(keys: Keymap, actions: list[str], width: int, height: int) -> list[Row]:
    """As many keys as fit, with the overlay and help always last."""

    def hint(action: str) -> Row:
        if action == "walk":
            return key_hint(keys.arrows(), _("walk"))
        action, words = _IN_OTHER_WORDS.get(action) or (action, ACTIONS[action].hint)
        return key_hint(keys.key(action), _(words))

    return fitted(list(map(hint, actions)), [*hint("overlay"), ("  ", "text"), *hint("help")], width, height)


def fitted(items: list[Row], last: Row, width: int, height: int) -> list[Row]:
    rows = flow(items, width - 1)[:height]
    while rows[-1] and len(rows) == height and width_of(rows[-1]) + width_of(last) + 3 > width:
        del rows[-1][-3:]  # a gap, a key and its word
    rows[-1:] = flow([rows[-1], last] if rows[-1] else [last], width - 1)
    return [[(" ", "text"), *row] for row in rows] + [[]] * (height - len(rows))
