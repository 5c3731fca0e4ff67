"""A web page's pictures, as SVG: the course of the run, and the route on each depth."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

from crawler.model.squares import Square, xy
from crawler.runs.route_maps import RouteMap


def course(depths: Sequence[int], health: Sequence[float]) -> str:
    """For each frame, how deep the party is and its share of hit points. It is stretched to its box."""
    last, deepest = max(len(depths) - 1, 1), max(*depths, 1)
    pit = "".join(f"H{x}V{100 * depth // deepest}" for x, depth in _changes(depths))
    line = "".join(f"H{x}V{y}" for x, y in _changes([round(96 - 92 * share) for share in health]))
    return (
        f'<svg viewBox="0 0 {last} 100" preserveAspectRatio="none" aria-hidden="true">'
        f'<path class="depth" d="M0 0{pit}H{last}V0Z"/><path class="health" d="M0 4{line}H{last}"/></svg>'
    )


def _changes(values: Sequence[int]) -> list[tuple[int, int]]:
    return [next(run) for _value, run in groupby(enumerate(values), lambda it: it[1])]


def route(chart: RouteMap, frames: dict[int, int]) -> str:
    """`frames` says where each numbered passage begins."""
    xs, ys = chart.bounds()
    walks = "".join("M" + " ".join("{} {}".format(*xy(at)) for at in walk) for walk in chart.walks)
    signs = "".join(_text(at, sign) for at, sign in chart.signs.items())
    numbers = "".join(
        '<g data-frame="{}"><circle cx="{}" cy="{}" r=".85"/>{}</g>'.format(
            frames[number], *xy(at), _text(at, str(number))
        )
        for at, number in chart.numbers.items()
    )
    return (
        f'<svg viewBox="{xs[0] - 1} {ys[0] - 1} {len(xs) + 1} {len(ys) + 1}" role="img" '
        f'aria-label="{escape(chart.title)}" style="max-width:{(len(xs) + 1) * 12}px">'
        f'<path class="walls" d="{_squares(chart.walls)}"/><path class="floor" d="{_squares(chart.floor)}"/>'
        f'<path class="walk" d="{walks}"/>{signs}{numbers}</svg>'
    )


def _text(at: Square, words: str) -> str:
    return '<text x="{}" y="{}">{}</text>'.format(*xy(at), escape(words))


def _squares(squares: Iterable[Square]) -> str:
    """One stroke, a square wide, for each run of them from west to east."""
    runs = (
        [at for _n, at in run] for _key, run in groupby(enumerate(sorted(squares)), lambda it: it[1] - it[0])
    )
    return "".join(f"M{xy(run[0])[0] - 0.5} {xy(run[0])[1]}h{len(run)}" for run in runs)
