import pytest

from crawler.bot.habits import USUAL
from crawler.bot.player import Bot
from crawler.bot.sim import variety
from crawler.bot.sim.measures import is_commuting, shortcuts_opened
from crawler.bot.sim.report import LOW_LIGHT, report
from crawler.bot.sim.trial import Trial, play_out
from crawler.bot.sim.variety import Things
from crawler.cli.sim_tables import show
from crawler.content import loader
from crawler.model.commands import Command
from crawler.model.party import SPIKE
from crawler.model.setup import PRIZE
from crawler.rules import game
from crawler.rules.preparing import prepare
from tests.scenes import Scene

CORRIDOR = f"{'#' * 42}\n#<{'.' * 39}#\n{'#' * 42}"
LOOP = """
    #######
    #.<S..#
    #.###.#
    #.....#
    #######
"""
GAMES = [
    Trial("a", "won", commands=500, before_the_lamp=470, encounters=40, took_the_lamp=True, spikes=2,
          shortcuts=1, scars=1, commuting=50,
          levels=[1, 3, 5], light_left=[LOW_LIGHT, LOW_LIGHT + 1]),
    Trial("b", "won", commands=700, before_the_lamp=650, encounters=60, took_the_lamp=True, spikes=1,
          deaths=["ogre"], levels=[1, 2]),
    Trial("c", "wiped", commands=300, before_the_lamp=280, took_the_lamp=True, shortcuts=2, levels=[1, 2],
          deaths=["snuffer"], light_left=[0]),
    Trial("d", "wiped", commands=50, before_the_lamp=50, commuting=10, levels=[1]),
    Trial("e", "unfinished", commands=60, before_the_lamp=50, took_the_lamp=True, levels=[1]),
]  # fmt: skip


def commutes(scene, line):
    return is_commuting(scene.known, Command.parse(line), scene.do(line).events)


def scripted(monkeypatch, setup, *lines):
    """Plays the lines, and then waits out three turns."""
    left = list(lines)
    monkeypatch.setattr(Bot, "choose", lambda bot, known: Command.parse(left.pop(0) if left else "wait"))
    return play_out(setup, USUAL, len(lines) + 3)


def test_new_ground_and_standing_still_are_not_commuting_but_the_way_back_and_the_stairs_are():
    scene = Scene(CORRIDOR)
    lines = ("explore", "wait", "go 2 1", "stairs")
    assert [commutes(scene, line) for line in lines] == [False, False, True, True]


def test_a_long_walk_over_known_ground_is_commuting_though_it_ends_on_something_new():
    scene = Scene(CORRIDOR).do("explore")
    far = scene.at[0]
    scene.do("go 2 1")
    seen = len(scene.known.chart.seen)
    assert commutes(scene, f"go {far + 1} 1")
    assert len(scene.known.chart.seen) > seen


@pytest.mark.parametrize(
    ("grid", "count"), [(LOOP, 1), (LOOP.replace("#.....#", "#..#..#"), 0)], ids=["loop", "none"]
)
def test_a_secret_door_is_a_shortcut_once_opened_if_there_is_a_way_round(grid, count):
    scene = Scene(grid).load("search.secret-door", 1).do("search 3 1")
    assert scene.door(3, 1).secret
    assert shortcuts_opened(scene.world) == 0
    scene.do("open")
    assert shortcuts_opened(scene.world) == count


def test_each_trip_from_town_is_a_descent_even_where_they_are_not_limited(monkeypatch):
    trial = scripted(monkeypatch, Scene(CORRIDOR).setup, "stairs", "stairs", "stairs", "stairs")
    assert (trial.levels, trial.commuting, trial.before_the_lamp) == ([1, 1, 1], 2, trial.commands)


def test_the_flight_is_counted_from_the_command_after_the_lamp_is_taken(monkeypatch):
    setup, play = prepare("flight", rules={"wandering_chance": 0}), game.play

    def finding_the_lamp(world, command):
        if world.known.turn == 1:
            world.known.party.pack |= {PRIZE: 1, SPIKE: 5}
        return play(world, command)

    monkeypatch.setattr(game, "play", finding_the_lamp)
    trial = scripted(monkeypatch, setup, "wait", "wait", "stairs")
    assert (trial.outcome, trial.before_the_lamp, trial.commands, trial.spikes) == ("won", 2, 3, 5)
    assert (trial.commuting, trial.light_left) == (0, [])


def test_the_report_adds_the_games_up():
    figures = report(GAMES)
    assert figures["wiped_in_first_descent"] == 1
    assert [figures["winners"][key] for key in ("commands", "encounters", "lost_a_hero")] == [600, 50, 1]
    assert figures["commuting"] == {"count": 60, "of": 1500}
    assert figures["low_light"] == {"count": 2, "of": 3}
    assert [tuple(row.values()) for row in figures["descents"]] == [(1, 5, 1), (2, 3, 2), (3, 1, 5)]


def test_a_flight_cut_short_by_the_turn_limit_is_neither_lost_nor_won():
    assert report(GAMES)["lamp"] == {
        "lost": {"count": 1, "of": 3},
        "lost_with_spikes": {"count": 0, "of": 2},
        "lost_without_spikes": {"count": 1, "of": 1},
        "lost_with_more_shortcuts": {"count": 1, "of": 1},
        "lost_with_fewer_shortcuts": {"count": 0, "of": 1},
        "commands": 40,
    }


def test_the_tables_show_each_figure(capsys):
    show({"seed": "s", "habit": "never-rest", **report(GAMES)}, loader.content())
    shown = " ".join(capsys.readouterr().out.split())
    for row in (
        "habit: never-rest.",
        "Encounters in the median win: 50.",
        "got the Lamp out: 40.",
        "first descent 1 5 20.0%",
        "before the Lamp 60 1500 4.0%",
        "light or fewer 2 3 66.7%",
        "did not get out 1 3 33.3%",
        "more shortcuts than most 1 1 100.0%",
        "a hero died 1 2 50.0%",
        "lost or scarred 2 2 100.0%",
        "at its start 1 5 1 2 3 2 3 1 5",
    ):
        assert row in shown


def test_what_two_wins_share_is_counted_over_every_pair():
    wins = [Things({("relic", name) for name in names}) for names in ("ab", "ac", "de")]
    assert variety.shared(wins) == {"monster": 0, "spell": 0, "relic": round(2 / 12, 4), "set_piece": 0}


def test_a_thing_is_unused_once_twenty_games_have_had_it_in_vain():
    idle, busy, rare = (("spell", name) for name in ("idle", "busy", "rare"))
    games = [Things({idle, busy, rare}, {busy}), *(Things({idle, busy}) for _ in range(19))]
    assert variety.unused(games) == ["idle"]


def test_a_game_notes_what_it_meets_has_and_uses():
    scene, things = Scene(CORRIDOR, 'lair = [{ at = [3, 1], monsters = "zombie" }]'), Things()
    scene.known.party.pack |= {"healing-potion": 1, "scroll-of-light": 1}
    scene.known.heroes[0].hp = 1
    things.note(scene.known, [])
    things.note(scene.known, scene.do("use healing-potion", "wait").events)
    things.close(scene.known)
    assert things.had >= {("monster", "zombie"), ("potion", "healing-potion"), ("scroll", "scroll-of-light")}
    assert things.used == {("potion", "healing-potion")}
