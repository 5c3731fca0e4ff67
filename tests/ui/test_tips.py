"""Tips, met in the games that the lessons set up."""

import pytest
from click.testing import CliRunner

from crawler.cli.main import main
from crawler.dungeons.map_file import parse_map
from crawler.lessons.lesson_file import LessonReader
from crawler.lessons.loaded_run import LoadedRun
from crawler.rules.preparing import prepare
from crawler.runs.access import PlayerRun
from crawler.ui.lessons.captions import KEY_NAMES
from crawler.ui.lessons.lesson_screen import lesson_screen
from crawler.ui.menus.menu import show
from crawler.ui.menus.preferences import preferences
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.play.tips import EXPLORING, IN_A_FIGHT
from crawler.ui.settings import Settings, load_settings, save_settings
from tests.ui.sitting import playing, sitting

TIPS = {tip.id: tip for tip in (*IN_A_FIGHT, *EXPLORING)}


def game(name, saves, settings):
    lesson = LessonReader(name, KEY_NAMES).lesson()
    run = LoadedRun.begin(lesson.setup, lesson.dice if name == "dying" else lesson.steps[0].dice)
    if name in ("dying", "light-and-rest"):
        run.play(lesson.before[0])
    return sitting(lambda ui: PlayScreen(ui, PlayerRun(run)), saves, settings=settings)


@pytest.mark.parametrize(
    ("tip", "name", "keys"),
    [
        ("dying", "dying", "o f"),
        ("surprise", "listening", "o"),
        ("threat", "threats", "o"),
        ("flee", "running", "x o f"),
        ("fight", "fight", "o"),
        ("door", "spikes", "o right"),
        ("talk", "wandering", "w w w"),
        ("dark", "threats", "w w w w w w"),
        ("way-out", "way-out", "x"),
        ("heard", "lairs", "l"),
        ("stuck", "doors", "o"),
        ("silence", "doors", "l"),
        ("search", "turn", "s"),
        ("gold", "treasure-traps", "o"),
        ("rest", "light-and-rest", "w w w w w"),
        ("clue", "room-traps", "right"),
        ("trap", "handedness", "right"),
        ("light", "light-and-rest", "w w w w w"),
    ],
)
def test_a_tip_comes_when_its_rule_first_matters(tip, name, keys, tmp_path):
    *before, last = keys.split()
    settings = Settings(tips_seen=[other for other in TIPS if other != tip])
    with game(name, tmp_path, settings) as seat:
        assert "Tip:" not in seat.press(*before).words
        assert f"Tip: {TIPS[tip].words.partition('{')[0]}".strip() in seat.press(last).words
        assert load_settings().tips_seen == [tip]


HALL = """
name = "Hall"
wandering = []
grid = '''
##############
#<...........#
##########{}###
##########.###
##############
'''
"""


@pytest.mark.parametrize(
    ("tip", "glyph", "entry", "keys"),
    [
        ("sign", "+", '[[door]]\nat = [10, 2]\nsign = "Claw marks."', "right"),
        ("locked", "L", "", "right o"),
        ("chest", "$", "", "right"),
        ("winch", "W", "", "right"),
        ("feature", ".", '[[feature]]\nat = [10, 2]\nname = "Idol"\ntext = "It grins."', "right"),
        ("pack", "$", '[[chest]]\nat = [10, 2]\nitems = ["torch"]', "right o"),
    ],
)
def test_a_tip_comes_with_the_thing_that_it_is_about(tip, glyph, entry, keys, tmp_path):
    setup = prepare("1", parse_map(HALL.format(glyph) + entry, "hall"))
    settings = Settings(tips_seen=[other for other in TIPS if other != tip])
    with playing(setup, tmp_path, settings=settings) as seat:
        assert "Tip:" not in seat.press("w").words
        assert TIPS[tip].words.partition("{")[0].strip() in seat.press(*keys.split()).words


def test_dressing_has_no_mark_and_so_no_tip(tmp_path):
    setup = prepare("1", parse_map(HALL.format(".") + '[[feature]]\nat = [10, 2]\nname = "Idol"', "hall"))
    settings = Settings(tips_seen=[other for other in TIPS if other != "feature"])
    with playing(setup, tmp_path, settings=settings) as seat:
        assert "Tip:" not in seat.press("right").words and seat.known.chart.features


@pytest.mark.parametrize(("tip", "keys"), [("dog", "w"), ("spells", "right o")])
def test_what_the_course_leaves_out_of_the_ready_party_has_a_tip(tip, keys, tmp_path):
    lair = '[[lair]]\nat = [10, 3]\nmonsters = "skeleton"'
    setup = prepare("1", parse_map(HALL.format("+") + lair, "hall"))
    settings = Settings(tips_seen=[other for other in TIPS if other != tip])
    with playing(setup, tmp_path, settings=settings) as seat:
        assert TIPS[tip].words.partition("{")[0].strip() in seat.press(*keys.split()).words


def test_every_tip_has_its_own_id_and_fits_one_line():
    assert len(TIPS) == len(IN_A_FIGHT) + len(EXPLORING)
    assert all(len(f" Tip: {tip.words.format(key='x')}") < 80 for tip in TIPS.values())


def test_a_tip_lasts_one_command_names_the_players_key_and_never_comes_again(tmp_path):
    with game("doors", tmp_path, Settings(keys={"open": "n"})) as seat:
        assert "Shove again if you like (n)" in seat.press("n").words and "can turn them off" in seat.words
        assert "Shove again" not in seat.press("n").words
    with game("doors", tmp_path, load_settings()) as seat:
        assert "Shove again" not in seat.press("o").words


def test_the_switch_turns_tips_off_and_starts_them_afresh(tmp_path):
    with game("doors", tmp_path, Settings()) as seat:
        for on in (False, True):
            seat.press("o")
            show(seat.ui, lambda: preferences(seat.ui))
            seat.choose("Tips").press("escape")
            assert load_settings().tips is on
            if not on:
                assert "Tip:" not in seat.words + seat.press("s").words
                assert load_settings().tips_seen == ["stuck"]
        assert load_settings().tips_seen == []


def test_a_tip_leaves_alone_what_another_game_has_saved(tmp_path):
    with game("doors", tmp_path, Settings()) as seat:
        save_settings(Settings(theme="light"))
        seat.press("o")
    assert load_settings() == Settings(theme="light", tips_seen=["stuck"])


def test_a_lesson_uses_up_no_tips(tmp_path):
    with sitting(lambda ui: lesson_screen(ui, "doors"), tmp_path, settings=Settings()) as seat:
        assert "Tip:" not in seat.press("o").words and not seat.ui.settings.tips_seen


def test_text_mode_reads_a_tip_out_once(tmp_path):
    (tmp_path / "hall.toml").write_text(HALL.format("."))
    words = ["--text", "--map", str(tmp_path / "hall.toml"), "--saves", str(tmp_path)]
    outputs = [CliRunner().invoke(main, words, input="search\nlook\nsearch\n").output for _ in range(2)]
    assert [output.count("Tip: Finding nothing proves nothing") for output in outputs] == [1, 0]
