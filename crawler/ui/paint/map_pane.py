"""The map pane: a window on the party's chart, or with the overlay on, on the truth."""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from crawler.model.chart import Chart
from crawler.model.depth_map import FLOOR, ROCK
from crawler.model.knowledge import Knowledge
from crawler.model.squares import ROW, Square, bounds, offset, square, xy
from crawler.rules.core.chances import has_light
from crawler.rules.seeing import field_of_view
from crawler.runs.secrets import Secrets
from crawler.ui.overlay import true_map
from crawler.ui.paint import bands, features, lights, tiles
from crawler.ui.paint.rows import Row
from crawler.ui.paint.themes import Theme, mix
from crawler.ui.paint.tiles import Cell
from crawler.ui.paint.traces import Traces

MARGIN = 6  # squares kept between the party and the pane's edge before it scrolls
SLACK = 3  # and more after it has, so that it does not scroll again at once
SMALL_CHART = 2500  # squares; past this, finding its bounds would be felt
NO_TRACES = Traces()


class Mark(NamedTuple):
    """A hint in a square's second column: where an arrow stops, a route, what a search would cover."""

    glyph: str
    role: str
    tint: float = 0.0


class _Cells(dict[Square, Cell]):
    def __init__(self, paint: Callable[[Square], Cell]) -> None:
        self.paint = paint

    def __missing__(self, at: Square) -> Cell:
        cell = self[at] = self.paint(at)
        return cell


def _mark_on(chart: Chart, at: Square) -> str:
    return chart.scenery.get(at) or (FLOOR if at in chart.floor and at not in chart.doors else ROCK)


def _changes(chart: Chart, secrets: Secrets | None) -> object:
    """Differs whenever a painted square may have changed. Until one has, every point of a run agrees."""
    here = secrets.world.here if secrets else None
    return (
        (chart.cache, chart.corrections) if chart.corrections else None,
        (here.cache, here.cache.revision) if here and here.changed else None,
    )


class MapPane:
    """Keeps the camera, and each remembered square once it has been painted."""

    def __init__(self) -> None:
        self.left = self.top = 0
        self._showing: object = None
        self._painted: object = None
        self._ground: tuple[object, list[Row]] = None, []
        self._remembered = self._unseen = _Cells(lambda at: ("  ", ("", "", False)))

    def square_at(self, x: int, y: int) -> Square:
        return square(self.left + x // 2, self.top + y)

    def draw(
        self,
        known: Knowledge,
        theme: Theme,
        width: int,
        height: int,
        marks: Mapping[Square, Mark],
        cursor: Square | None = None,
        secrets: Secrets | None = None,
        traces: Traces = NO_TRACES,
    ) -> list[Row]:
        across, chart = width // 2, known.chart
        focus = _middle_of_things(known) if cursor is None else cursor
        showing = (known.depth, theme, across, height, secrets is None)
        if showing != self._showing:
            self._showing = showing
            self._aim(known, focus, across, height, secrets)
        if (painted := (showing, _changes(chart, secrets))) != self._painted:
            self._painted = painted
            self._remembered, self._unseen = _Cells(self._remembered.paint), _Cells(self._unseen.paint)
        x, y = xy(focus)
        if _near_edge(x - self.left, across) or _near_edge(y - self.top, height):
            self._aim(known, focus, across, height, secrets)
        palette = tiles.palette(theme, chart.theme)
        self._remembered.paint = lambda at: palette[_mark_on(chart, at), tiles.REMEMBERED, tiles.mottle(at)]
        nothing: Cell = ("  ", (theme.faint, theme.paper, False))
        if secrets:
            self._unseen.paint = lambda at: true_map.unseen_cell(secrets.world, palette, at) or nothing
        corner = square(self.left, self.top)
        window = _squares(corner, across, height)
        top = self._top_layer(known, theme, window, marks, cursor, secrets, nothing, traces)

        rows = [*map(list.copy, self._ground_rows(chart, across, height, nothing, secrets is not None))]
        for at, cell in top.items():
            y, x = divmod(at - corner, ROW)
            if x < across and 0 <= y < height:
                rows[y][x] = cell
        return [[*row, (" ", "text")] for row in rows] if width % 2 else rows

    def _ground_rows(self, chart: Chart, across: int, down: int, nothing: Cell, whole: bool) -> list[Row]:
        """What lies under the light and the things, kept until the camera moves or the chart changes."""
        key = (self._painted, self.left, self.top, chart.cache, chart.cache.revision)
        if key != self._ground[0]:
            seen, remembered, unseen = chart.seen, self._remembered, self._unseen
            starts = range(square(self.left, self.top), square(self.left, self.top + down), ROW)
            self._ground = (
                key,
                [
                    [
                        remembered[at] if at in seen else unseen[at] if whole else nothing
                        for at in range(start, start + across)
                    ]
                    for start in starts
                ],
            )
        return self._ground[1]

    def _aim(self, known: Knowledge, focus: Square, across: int, down: int, secrets: Secrets | None) -> None:
        """Centre on the focus, but waste no room on nothing while there is more to show."""
        x, y = xy(focus)
        if secrets:
            xs, ys = (0, secrets.world.depth_map.terrain.width), (0, len(secrets.world.depth_map.rows))
        elif len(known.chart.seen) <= SMALL_CHART:
            xs, ys = bounds([focus, *known.chart.seen])
        else:
            xs, ys = (x, x), (y, y)
        slack = -MARGIN if secrets else SLACK  # nothing lies past the true map's edge
        self.left = _window(x, across, *xs, slack)
        self.top = _window(y, down, *ys, slack)

    def _top_layer(
        self,
        known: Knowledge,
        theme: Theme,
        window: Set[Square],
        marks: Mapping[Square, Mark],
        cursor: Square | None,
        secrets: Secrets | None,
        nothing: Cell,
        traces: Traces,
    ) -> dict[Square, Cell]:
        chart, here, lit = known.chart, known.at, has_light(known)
        source = lights.carried(known) if lit else "torch"
        palette, levels = tiles.palette(theme, chart.theme, source), tiles.levels(source)
        top = {
            at: palette[
                FLOOR if at in chart.doors else _mark_on(chart, at),
                levels[at - here] if lit else 0,
                tiles.mottle(at),
            ]
            for at in field_of_view.view_on_chart(known)
        }
        in_view = set(top)
        for at, glow in lights.glows(known, in_view).items():
            top[at] = tiles.glowing(theme, top[at], glow)

        def under(at: Square) -> Cell:
            if at in top:
                return top[at]
            if at in chart.floor:
                return palette[FLOOR, tiles.REMEMBERED, 0] if at in chart.doors else self._remembered[at]
            return self._remembered[at] if at in chart.seen else self._unseen[at] if secrets else nothing

        def put(found: Iterable[features.Feature], fade: float) -> None:
            for at, glyph, colour in found:
                background = under(at)[1][1]
                top[at] = (
                    glyph,
                    (colour if at in in_view else mix(colour, background, fade), background, True),
                )

        for at in traces.walked:
            _glyph, (_colour, background, _bold) = under(at)
            top[at] = "∙ ", (theme.title, mix(background, theme.title, 0.12), False)
        for at, who in features.within(window, chart.tried.get("search.area", {})):
            if at in chart.floor:
                glyph, ink = under(at)
                top[at] = glyph[0] + ("×" if len(who) >= len(known.party.order) else "'"), ink
        groups = [*bands.groups(known)]
        put(features.known_features(known, theme, window), 0.25)
        put(features.known_monsters(known, theme, groups), 0.25)
        if secrets:
            put(true_map.true_features(secrets.world, theme, window), 0)
        for at, mark in features.within(window, marks):
            glyph, (colour, background, bold) = under(at)
            tint = getattr(theme, mark.role)
            if not bold and mark.glyph:
                glyph, colour = mark.glyph, tint
            elif glyph[1] == " " and len(sign := mark.glyph.strip()) == 1:
                glyph = glyph[0] + sign  # beside the thing that stands there
            top[at] = glyph, (colour, mix(background, tint, mark.tint), bold)
        alarm = 0.45 if theme.colours == 16 else 0.35  # with so few, a weaker one rounds to nothing
        threats = [group.at for group in groups if not group.band.peaceful]
        if known.pursuit and known.pursuit.at is not None:
            threats.append(known.pursuit.at)
        for at in threats:
            if at in in_view:
                glyph, (colour, background, bold) = top[at]
                top[at] = (
                    glyph,
                    (mix(colour, theme.hero, 0.4), mix(background, theme.danger, alarm), bold),
                )
        put([(here, "@ ", theme.hero)], 0)
        for at in traces.struck:
            top[at] = under(at)[0], (theme.paper, theme.danger if at == here else theme.text, True)
        if cursor is not None:
            top[cursor] = under(cursor)[0], (theme.paper, theme.text, True)
        return top


@lru_cache(2)
def _squares(corner: Square, across: int, down: int) -> set[Square]:
    """A plain set, since a dict's keys are intersected quickly with no other kind."""
    return set(chain.from_iterable(range(at, at + across) for at in range(corner, corner + down * ROW, ROW)))


def _margin(size: int) -> int:
    return min(MARGIN, size // 4)


def _near_edge(place: int, size: int) -> bool:
    return not _margin(size) <= place < size - _margin(size)


def _middle_of_things(known: Knowledge) -> Square:
    """The party, or in a fight halfway to the foes."""
    if not known.encounter:
        return known.at
    east, south = (max(-SLACK, min(int(far / 2), SLACK)) for far in offset(known.at, known.encounter.at))
    return known.at + east + south * ROW


def _window(focus: int, size: int, low: int, high: int, slack: int) -> int:
    """Where a window starts along one axis, with the focus well clear of its edges."""
    first, last = sorted((low - 1, high + 2 - size))
    start = (first + last) // 2 if high - low + 3 <= size else max(first, min(focus - size // 2, last))
    clear = min(max(_margin(size) + slack, 0), (size - 1) // 2)
    return max(focus + clear + 1 - size, min(start, focus - clear))
