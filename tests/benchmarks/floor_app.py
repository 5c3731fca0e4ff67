"""The baseline for screen speed: the least a Textual and tcod crawler does on a key.

It has no rules. Left and right move an `@`, recompute sight, and redraw only the lit
squares, one status line and the log. Run it under keytime.py beside the game.
"""

from itertools import pairwise

import numpy as np
import tcod.constants
import tcod.map
from rich.segment import Segment
from rich.style import Style
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Footer

WIDTH, HEIGHT, ROW, SIGHT = 42, 28, 14, 6
FLOOR = np.random.default_rng(1).random((HEIGHT, WIDTH)) > 0.2
STYLES = (Style(color="grey30"), Style(color="yellow", bgcolor="grey11"))


class MapView(Widget):
    x = 20
    lit = np.zeros_like(FLOOR)

    def move(self, step: int) -> None:
        self.x += step
        self.lit = tcod.map.compute_fov(
            FLOOR, (ROW, self.x), SIGHT, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
        )
        self.refresh(Region(2 * (self.x - SIGHT - 1), ROW - SIGHT, 4 * SIGHT + 6, 2 * SIGHT + 1))

    def render_line(self, y: int) -> Strip:
        squares = np.where(FLOOR[y], ". ", "##").tolist()
        if y == ROW:
            squares[self.x] = "@ "
        lit = self.lit[y].tolist()
        cuts = [0, *(x for x in range(1, WIDTH) if lit[x] != lit[x - 1]), WIDTH]
        runs = pairwise(cuts)
        return Strip([Segment("".join(squares[a:b]), STYLES[lit[a]]) for a, b in runs], 2 * WIDTH)


class Lines(Widget):
    lines: list[str] = []

    def show(self, lines: list[str]) -> None:
        self.lines = lines
        self.refresh()

    def render_line(self, y: int) -> Strip:
        text = self.lines[y] if y < len(self.lines) else ""
        return Strip([Segment(text.ljust(self.size.width), STYLES[1])])


class Floor(App[None]):
    CSS = f"#status {{height: 1}} MapView {{width: {2 * WIDTH}; height: {HEIGHT}}} #log {{height: 8}}"
    BINDINGS = [("right", "go(1)", "East"), ("left", "go(-1)", "West")]
    turn = 0

    def compose(self) -> ComposeResult:
        yield from (Lines(id="status"), MapView(), Lines(id="log"), Footer())

    def action_go(self, step: int) -> None:
        self.turn += 1
        self.query_one(MapView).move(step)
        self.query_one("#status", Lines).show([f"Turn {self.turn}"])
        self.query_one("#log", Lines).show([f"Turn {self.turn - n}: you walk." for n in range(8)])


if __name__ == "__main__":
    Floor().run()
