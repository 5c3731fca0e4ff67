"""Two maps that differ only in undiscovered secrets give the same screen until one is found or sprung."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.runs.run import Run
from crawler.ui.keys import ACTIONS
from crawler.ui.play.screen import PlayView
from crawler.ui.settings import Settings
from crawler.ui.view import Desk
from tests.random_play import gives_a_secret_away, twin_setup

LIFT_THE_SCREEN = ("overlay", "rolls", "present", "quit")
KEYS = [action.keys[0] for name, action in ACTIONS.items() if name not in LIFT_THE_SCREEN]
KEYS += ["x", "f", "up", "down", "left", "right", "escape", "enter"] * 5


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6))
def test_the_players_screen_gives_no_secret_away(tmp_path_factory, seed):
    dice, desks, runs = random.Random(seed), [], []
    for secrets in (False, True):
        desks.append(Desk(Settings(), tmp_path_factory.getbasetemp()))
        runs.append(Run.start(twin_setup(seed, secrets), None))
        desks[-1].open(PlayView(desks[-1], runs[-1]))
    for _ in range(80):
        key, pointer = dice.choice(KEYS), (dice.randrange(50), dice.randrange(18))
        for desk in desks:
            desk.top.press(key)
        over = any(run.known.ending or not run.known.depth for run in runs)
        if over or any(gives_a_secret_away(run.recent[-1].events) for run in runs):
            return
        for desk in desks:
            desk.top.hover(*pointer)
        assert desks[0].top.draw(80, 24) == desks[1].top.draw(80, 24)
