"""The next seven turns: each wandering check, the rest and the light's end, before they come."""

from functools import lru_cache

from rich.cells import set_cell_size

from crawler.model.knowledge import Knowledge
from crawler.rules.monsters.arrivals import check_due
from crawler.rules.time import light
from crawler.text.language import pgettext
from crawler.ui.paint.rows import Row, Span

COMING = 7
NAME_WIDTH = 6  # at least
_NOTHING: Span = ("·", "faint")


def coming_turns(known: Knowledge, width: int) -> list[Row]:
    step, first = min((width - NAME_WIDTH - 1) // COMING, 4), known.turn + 1
    turns = range(first, first + COMING)
    numbers_fit = len(str(turns[-1])) < step
    table: dict[str, list[Span]] = {
        pgettext("strip", "Next"): [
            (str(turn) if numbers_fit else f"+{turn - known.turn}", "dim") for turn in turns
        ],
        pgettext("strip", "check"): [("?", "bad") if check_due(known, turn) else _NOTHING for turn in turns],
        pgettext("strip", "rest"): [_rest(known, ahead) for ahead in range(COMING)],
        pgettext("strip", "light"): _light(known),
    }
    return [_row(name, (*cells,), step, width) for name, cells in table.items()]


@lru_cache(64)
def _row(name: str, cells: tuple[Span, ...], step: int, width: int) -> Row:
    heading = set_cell_size(name, max(width - 1 - COMING * step, 0))
    return [(heading, "dim"), *((sign.rjust(step), ink) for sign, ink in cells)]


def _rest(known: Knowledge, ahead: int) -> Span:
    overdue = known.party.active + ahead - known.options.rest_after
    if overdue < 0:
        return _NOTHING
    return ("−1", "danger") if overdue else ("Z", "rule")


def _light(known: Knowledge) -> list[Span]:
    """What is burning now, its last turn, what is in the pack, and then the dark."""
    if known.pursuit:
        return [("▮", "title")] * COMING
    now = light.burning(known)
    spare = light.turns_of_light(known) - now
    runs: list[tuple[Span, int]] = [
        (("▮", "title"), now - 1),
        (("▯", "bad"), bool(now)),
        (("▮", "faint"), spare),
        (("×", "danger"), COMING),
    ]
    return [sign for sign, count in runs for _ in range(min(count, COMING))][:COMING]
