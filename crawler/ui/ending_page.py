"""The first page of the end screen: the picture and the tale, each hero's fate, and the score."""

from collections.abc import Iterator
from itertools import zip_longest

from crawler.text.endings.epilogue import Epilogue
from crawler.text.endings.fates import Fate
from crawler.text.language import _
from crawler.ui import ending_art
from crawler.ui.paint.rows import GLUE, Row, blank, centred, ends, fit, rule_off, wrap

WIDEST = 112
NARROWEST_TALE = 36  # that the picture leaves room for
NAMES = 24  # columns
SUM = 40  # columns


def page(told: Epilogue, living: int, width: int, height: int) -> list[Row]:
    """The roomiest layout that fits, or else the closest, which is then longer than `height`."""
    across = max(min(width - 2, WIDEST), 1)
    for rows in _layouts(told, living, across):
        if len(rows) <= height:
            break
    above: list[Row] = [[]] * max((height - len(rows)) // 2, 0)
    return above + [[*blank((width - across) // 2), *row] for row in rows]


def _layouts(told: Epilogue, living: int, width: int) -> Iterator[list[Row]]:
    head, rule = _head(told, living, width), rule_off(width)
    foot = [rule, *wrap([(told.totals, "dim")], width), *_sum_run_on(told, width)]
    if width >= NAMES + NARROWEST_TALE:
        spaced = [row for fate in told.fates for row in ([], *_fate_in_columns(fate, width))]
        yield [*head, [], rule, *spaced, [], rule, [], *_sum_in_rows(told, width)]
        yield [*head, rule, *spaced, [], *foot]
    spaced = [row for fate in told.fates for row in ([], *_fate_run_on(fate, width))]
    yield [*head, rule, *spaced[1:], *foot]
    yield [*head, rule, *filter(None, spaced), *foot]


def _head(told: Epilogue, living: int, width: int) -> list[Row]:
    gap = ending_art.WIDTH + 3
    beside = width - gap >= NARROWEST_TALE
    room = width - gap if beside else width
    ink = ending_art.ART[told.way].ink
    words: list[Row] = [[(told.title.upper(), ink)], []]
    words += [row for paragraph in told.tale for row in wrap([(paragraph, "text")], room)]
    if not beside:
        return words
    art = ending_art.picture(told.way, living)
    words[:0] = [[]] * ((len(art) - len(words)) // 2)
    return [[*fit(left or [], gap), *(right or [])] for left, right in zip_longest(art, words)]


def _name(fate: Fate) -> Row:
    return [(fate.name, "danger" if fate.lost else "title")]


def _fate_in_columns(fate: Fate, width: int) -> list[Row]:
    names = [*wrap(_name(fate), NAMES - 2), *wrap([(fate.title, "dim")], NAMES - 2)]
    story = wrap([(fate.story, "text")], width - NAMES)
    return [[*fit(left or [], NAMES), *(right or [])] for left, right in zip_longest(names, story)]


def _fate_run_on(fate: Fate, width: int) -> list[Row]:
    return wrap([*_name(fate), (f" {fate.title}. ", "dim"), (fate.story, "text")], width, 2)


def _sum_in_rows(told: Epilogue, width: int) -> list[Row]:
    rows = [ends([(name, "dim")], [(str(points), "text")], SUM) for name, points in told.parts]
    rows.append(ends([(_("Score"), "title")], [(str(told.score), "title")], SUM))
    return [centred(row, width) for row in (*rows, [], *wrap([(told.totals, "dim")], width))]


def _sum_run_on(told: Epilogue, width: int) -> list[Row]:
    row: Row = []
    for name, points in told.parts:
        row += [(" + " * bool(row) + f"{name} ".replace(" ", GLUE), "dim"), (str(points), "text")]
    if len(told.parts) > 1:
        row += [(f" ={GLUE}", "dim"), (str(told.score), "title")]
    return wrap(row, width) if row else []
