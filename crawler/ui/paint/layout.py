"""The whole game screen, laid out for any size: status, map, side, log and the rows at the foot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from crawler.model.events.time import Roll
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.runs.lines import Line
from crawler.runs.secrets import Secrets
from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.keys import shown as key_name
from crawler.ui.paint import fight_panel, scenery, side, traces
from crawler.ui.paint.log_pane import LogPane
from crawler.ui.paint.log_rows import Linked
from crawler.ui.paint.map_pane import MapPane, Mark
from crawler.ui.paint.rows import Row, blank, cut, fit, key_hint, pane, rule_off, wrap
from crawler.ui.paint.status import status
from crawler.ui.paint.themes import Theme

SMALLEST = 20, 8
FIGHT_PANEL, LEAST_MAP = 54, 22  # columns
TOWN_MENU, TOWN_MENU_ROWS = 50, 18


@dataclass
class Frame:
    """What there is to show. Only `secrets` holds anything that the party does not know."""

    known: Knowledge
    lines: Sequence[Line]
    secrets: Secrets | None = None  # with them, the rolls take the party's pane
    marks: Mapping[Square, Mark] = field(default_factory=dict)
    cursor: Square | None = None
    badge: str = ""
    caption: Sequence[Row] = ()  # a lesson's words or a note, between the map and the log
    instead_of_log: Sequence[Row] = ()
    foot: Sequence[Row] = ()
    scrolled: int = 0  # rows back through the overlay's rolls
    swift: bool = False  # the last commands were a whole fight, played on one key
    numbers: bool = True  # of the foes


def side_width(width: int, rolls: bool, fight: bool = False) -> int:
    if rolls:
        return min(max(width * 9 // 20, 46), 72) if width >= 66 else 0
    if fight and width >= FIGHT_PANEL + LEAST_MAP:
        return min(FIGHT_PANEL + max(width - 80, 0) // 2, 84)
    return 0 if width < 56 else 30 if width < 110 else 38


class Layout:
    def __init__(self) -> None:
        self.map_pane, self.log_pane = MapPane(), LogPane()
        self.map_size = 0, 0
        self.foes_at: tuple[int, int] | None = (
            None  # the column where they begin, and the first row free for a menu
        )
        self.has_traces = False  # of the last command; the app clears it after a moment
        self._moment: object = None
        self._links: list[tuple[int, int, Sequence[Linked]]] = []  # left, top, rows

    def square_at(self, x: int, y: int) -> Square | None:
        width, height = self.map_size
        return self.map_pane.square_at(x, y - 1) if x < width and 0 < y <= height else None

    def rule_at(self, x: int, y: int) -> str:
        return self._link_at(x, y).rule

    def roll_at(self, x: int, y: int) -> Roll | None:
        return self._link_at(x, y).roll

    def _link_at(self, x: int, y: int) -> Linked:
        found = (rows[y - top] for left, top, rows in self._links if x >= left and 0 <= y - top < len(rows))
        return next(found, Linked([]))

    def draw(self, frame: Frame, theme: Theme, width: int, height: int) -> list[Row]:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return pane(wrap([(_("The window is too small."), "dim")], width), width, height)
        known, foot = frame.known, [fit(row, width) for row in frame.foot[: height // 4]]
        log_height = min(max((height - 8) // 4, 1), 10)
        caption = [fit(row, width) for text in frame.caption for row in wrap(text, width - 1, 1)][
            : height // 3
        ]
        if caption:
            caption.insert(0, rule_off(width))
        if frame.secrets or caption:
            log_height = max(log_height - (len(caption) + 1) // 2 - bool(frame.secrets), min(log_height, 2))
        if not known.depth:
            log_height += max(2 - len(foot), 0)  # no keys are listed in town
        fight = bool(known.encounter) and not frame.secrets
        log_height += 2 * (fight and height >= 24 and not caption)
        body = max(height - 2 - len(foot) - log_height - len(caption), 1)
        right, spare = side_width(width, bool(frame.secrets), fight), body // 4 if known.depth else 0
        self.foes_at, panel = None, list[Row]()
        if fight and right:
            panel, needed = fight_panel.panel(known, frame.lines, right - 2, body, frame.numbers)
            self.foes_at = (
                width - fight_panel.foes_width(right - 2),
                height if caption or frame.instead_of_log else min(needed, body) + 1,
            )
            spare = max(min(spare, body - needed), 0)
        log = self.log_pane.log(known, frame.lines, width, log_height, log_height + spare, frame.swift)
        if frame.instead_of_log:
            rows_wanted = min(max(len(frame.instead_of_log), log_height), log_height + body // 2)
            log = [Linked(row) for row in pane(frame.instead_of_log, width, rows_wanted)]

        # A long paragraph borrows rows from the foot of the map, which keeps its camera meanwhile.
        shown = body - (len(log) - log_height)
        self.map_size = width - right, shown
        self._links = [(0, shown + 2 + len(caption), log)]
        rows = self._map(frame, theme, width - right, body)[:shown]
        if right:
            if frame.secrets:
                panel = self._rolls(frame, frame.secrets, right - 2, shown, width)
            else:
                panel = pane(panel, right - 2, shown) if fight else side.side(known, right - 2, shown)
            rows = [[*row, ("│ ", "faint"), *beside] for row, beside in zip(rows, panel, strict=True)]
        rows = [
            status(known, width, frame.badge),
            *rows,
            *caption,
            rule_off(width),
            *(it.row for it in log),
            *foot,
        ]
        return rows[:height] + [blank(width)] * (height - len(rows))

    def _traces(self, frame: Frame) -> traces.Traces:
        known = frame.known
        moment = known.turn, known.rounds
        fresh, self._moment = self.has_traces or moment != self._moment, moment
        left = traces.of(known, frame.lines[-1].events if fresh and frame.lines else ())
        self.has_traces = any(left)
        return left

    def _map(self, frame: Frame, theme: Theme, width: int, height: int) -> list[Row]:
        if frame.known.depth:
            return self.map_pane.draw(
                frame.known,
                theme,
                width,
                height,
                frame.marks,
                frame.cursor,
                frame.secrets,
                self._traces(frame),
            )
        beside_menu = TOWN_MENU if width >= TOWN_MENU + scenery.TOWN_WIDTH else 0
        picture = [[*blank(beside_menu), *cut(row, 0, width)] for row in scenery.town(width - beside_menu)]
        if not beside_menu and height < TOWN_MENU_ROWS + len(picture):
            picture = []
        return pane([[]] * max(height - len(picture) - 1, 0) + picture, width, height)

    def _rolls(self, frame: Frame, secrets: Secrets, width: int, height: int, screen_width: int) -> list[Row]:
        party = side.company(frame.known, width, roomy=False)[1:] if height >= 24 else []
        room = height - len(party)
        rolls = self.log_pane.rolls(frame.known, secrets.recent, width, room + frame.scrolled)
        end = max(len(rolls) - frame.scrolled, min(room, len(rolls)))
        rolls = rolls[max(end - room, 0) : end]
        if end > room and not any(it.heading for it in rolls):
            rolls = [
                Linked(
                    [("▲ ", "key"), *key_hint(key_name(Action.PAGE_UP.keys), _("more"), Action.PAGE_UP.keys)]
                ),
                *rolls[1:],
            ]
        self._links.insert(0, (screen_width - width, 1 + len(party), rolls))
        rows = [it.row for it in rolls] or wrap([(_("The referee's rolls will appear here."), "dim")], width)
        return pane([*party, *rows], width, height)
