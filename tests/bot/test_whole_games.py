import random
from contextlib import suppress
from pathlib import Path

import pytest

from crawler.bot.habits import RECKLESS, USUAL
from crawler.bot.player import Bot
from crawler.bot.sim import trial
from crawler.bot.sim.report import interval
from crawler.bot.sim.trial import play_out
from crawler.dungeons.loading import load_map, shipped_maps
from crawler.model.commands import Command
from crawler.model.errors import Refused
from crawler.model.record import clone
from crawler.rules import game
from crawler.rules.preparing import prepare
from tests.bot.playing import play, verbs
from tests.random_play import random_command

SAMPLES = sorted((Path(__file__).parents[3] / "shared" / "maps").glob("*/*"))


def begin(seed, **more):
    return game.begin(prepare(seed, **more))[0]


def test_it_can_win_the_whole_game():
    games = (play_out(prepare(f"whole {number}"), USUAL, 5000) for number in range(40))
    first = next(it for it in games if it.outcome not in ("wiped", "late"))
    assert (first.outcome, first.deepest) == ("won", 6)


@pytest.mark.parametrize("name", shipped_maps())
def test_it_can_win_a_shipped_map(name):
    """With seasoned heroes, so that it shows a way to the goal and not how hard the map is."""
    games = (play_out(prepare(seed, load_map(name, seed).dungeon, level=6), USUAL, 2000) for seed in "abcdef")
    assert next(it for it in games if it.outcome != "wiped").outcome == "won"


@pytest.mark.parametrize(
    "path", SAMPLES or [pytest.param(None, marks=pytest.mark.skip)], ids=lambda it: it and it.name
)
def test_it_plays_each_sample_for_300_turns_or_to_its_end(path):
    played = play_out(prepare("sample", load_map(str(path), "sample").dungeon), USUAL, 300)
    assert played.trouble == ""
    assert played.outcome in ("won", "wiped") or played.turns == 300


@pytest.mark.parametrize("level", [6, 11, 16])
def test_it_plays_veterans(level):
    played = play_out(prepare("veterans", level=level), USUAL, 80)
    assert played.outcome in ("unfinished", "wiped", "won")
    assert played.commands > played.turns > 0


def test_choosing_changes_nothing_and_gives_the_same_answer_twice():
    world, bot = begin("twice"), Bot()
    for _ in range(150):
        before, command = clone(world.known), bot.choose(world.known)
        assert (bot.choose(world.known), world.known) == (command, before)
        game.play(world, command)


def test_the_reckless_bot_never_listens_searches_spikes_or_rests():
    care = {"listen", "search", "spike", "wedge", "rest"}
    reckless = play(begin("care"), Bot(RECKLESS), 150)[0]
    assert care.isdisjoint(word for command in reckless for word in command.split())
    assert {"listen", "search", "rest"} <= set(verbs(play(begin("care"), turns=60)[0]))


@pytest.mark.parametrize("seed", "abcd")
def test_it_takes_over_from_a_player_who_has_done_anything(seed):
    world, dice = begin(seed, level=6), random.Random(seed)
    for _ in range(6):
        for _ in range(40):
            with suppress(Refused):
                game.play(world, random_command(world.known, dice))
        play(world, turns=world.known.turn + 10)


@pytest.mark.parametrize(("command", "outcome"), [("wait", "stuck"), ("retire", "stuck"), (None, "crashed")])
def test_circling_a_refusal_and_a_crash_are_told_from_running_out_of_turns(command, outcome, monkeypatch):
    setup = prepare("trouble", rules={"wandering_chance": 0})
    assert play_out(setup, USUAL, 10).outcome == "unfinished"
    monkeypatch.setattr(trial, "PATIENCE", 20)
    monkeypatch.setattr(Bot, "choose", lambda bot, known: Command.parse(command))
    assert play_out(setup, USUAL, 1000).outcome == outcome


def test_the_confidence_interval_is_wilsons():
    assert interval(50, 100) == (0.4038, 0.5962)
    assert interval(0, 10) == (0, 0.2775)
