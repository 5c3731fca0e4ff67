"""A hook runs the handlers that are in force in the game that asks, whichever asked before."""

from crawler.rules.core.hooks import Hook
from tests.scenes import Scene

GRID = "####\n#<.#\n####"


def test_games_with_other_rules_may_take_turns():
    hook = Hook()
    hook.register("love")(lambda: "love")
    hook.register()(lambda: "always")
    on, off = Scene(GRID).known, Scene(GRID, love=False).known
    assert [hook(known) for known in (on, off, on)] == [["love", "always"], ["always"], ["love", "always"]]


def test_a_handler_that_is_registered_late_is_run():
    hook, known = Hook(), Scene(GRID).known
    assert hook(known) == []
    hook.register()(lambda: 1)
    assert hook(known) == [1]
