"""Sitting at the real Textual app, headless: keys, clicks and resizes go in, and screens come out."""

import asyncio
from contextlib import contextmanager
from functools import partial
from time import monotonic

from textual import events

from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.run import Run
from crawler.ui.app import CrawlerApp
from crawler.ui.paint.rows import GLUE, text_of, width_of
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.replay import ReplayScreen
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings


class Sitting:
    def __init__(self, app, pilot, runner):
        self.app, self.ui, self.pilot, self._run = app, app.ui, pilot, runner
        self._clock = monotonic() + 3600  # a patient player, whose every key comes well after the last

    def send(self, event, at=None):
        self._clock += 1
        event.time = at or self._clock
        self._run(self.app.on_event(event))

    def press(self, *keys, at=None):
        for key in keys:
            self.send(events.Key(key, key if len(key) == 1 else None), at)
        return self

    def type(self, text):
        return self.press(*text)

    def mouse(self, kind, x, y):
        self.send(kind(None, x, y, 0, 0, 1, False, False, False))
        return self

    def click(self, x, y):
        return self.mouse(events.MouseDown, x, y)

    def resize(self, width, height):
        self._run(self.pilot.resize_terminal(width, height))
        return self

    def choose(self, label):
        """Take the menu's first choice that holds this text, by arrows and Enter."""
        screen = self.ui.top
        labels = [choice.label for choice in screen.menu.choices]
        index = next((n for n, it in enumerate(labels) if label in it), None)
        assert index is not None, f"{label!r} is not among {labels}"
        return self.press(*["down"] * ((index - screen.index) % len(labels)), "enter")

    def let_it_run(self, most=500):
        """Tick whatever is going on by itself until it stops."""
        for _ in range(most):
            if not self.ui.screens or self.ui.top.pace is None:
                break
            self._run(self.app.tick())
        return self

    @property
    def rows(self):
        rows = self.app.canvas.rows
        assert {width_of(row) for row in rows} == {self.app.size.width}, (self.app.size, self.ui.screens)
        assert len(rows) == self.app.size.height
        return [text_of(row).replace(GLUE, " ") for row in rows]

    @property
    def screen(self):
        return "\n".join(self.rows)

    @property
    def words(self):
        """The screen's text with its wrapping and frames undone."""
        return " ".join(self.screen.replace("│", " ").split())

    def find(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        return row.index(text), y

    @property
    def play(self):
        return next(screen for screen in reversed(self.ui.screens) if isinstance(screen, PlayScreen))

    @property
    def known(self):
        return self.play.known


@contextmanager
def sitting(first, saves, size=(80, 24), settings=None):
    """`first` makes the first screen from the ui."""
    ui = Ui(settings or Settings(tips=False), saves)
    ui.open(first(ui))
    app = CrawlerApp(ui)
    with asyncio.Runner() as runner:
        session = app.run_test(size=size)
        pilot = runner.run(session.__aenter__())
        try:
            runner.run(pilot.pause())
            yield Sitting(app, pilot, runner.run)
        finally:
            runner.run(session.__aexit__(None, None, None))
            ui.quit()


def playing(setup, saves, size=(80, 24), settings=None):
    return sitting(
        lambda ui: PlayScreen(ui, PlayerRun(Run.start(setup, saves / "run.jsonl"))), saves, size, settings
    )


def replay_screen(ui, path, **how):
    return ReplayScreen(ui, PlayerReplay.open(path), partial(PlayScreen, ui), **how)


def watching(path, **how):
    return sitting(partial(replay_screen, path=path, **how), path.parent)
