"""From the main menu: new games, parties, map files, the hall of fame and settings."""

from functools import partial

import pytest

from crawler.runs.challenge_codes import of_today
from crawler.text.language import language
from crawler.ui.actions import Scope
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, line
from crawler.ui.menus.rulebook import Index
from crawler.ui.paint.rows import text_of
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings, load_settings
from crawler.ui.title import Banner
from tests.ui.sitting import sitting


def first_choice(sat):
    return sat.ui.top.menu.choices[0].label


def test_a_new_player_is_offered_the_lessons_and_an_old_one_their_run(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        assert first_choice(sat) == "Learn to play"
        sat.press("d", "w")
        assert sat.known.challenge == of_today()
        sat.press("q")
        assert first_choice(sat) == "Continue"
        assert sat.press("c").known.turn == 1


def test_a_new_game_takes_a_seed_a_level_and_each_house_rules_switch(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("n", "s").type("žluť [/").press("enter", "e", "r")
        assert len(sat.ui.top.menu.choices) == 7
        sat.choose("Love").press("escape", "b")
        setup = sat.play.run.secrets().world.setup
        assert (setup.seed, setup.company.heroes[0].level) == ("žluť [/", 2)
        assert (setup.options.love, setup.options.dog) == (False, True)


def test_a_party_of_ones_own_can_be_played_and_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with sitting(Banner, tmp_path) as sat:
        sat.press("n", "p", "o", "a", "escape", "o", "down", "enter", "c", "n").type("Žofie").press(
            "enter", "escape"
        )
        sat.press("s", "enter", "escape", "t", "b")
        leader = sat.known.heroes[0]
        assert (len(sat.known.heroes), leader.name, leader.calling) == (5, "Žofie", "ranger")
        sat.press("q", "n", "p", "f").choose("party.toml").press("b")
        assert sat.known.heroes[0].scores == leader.scores


def test_the_menu_picks_a_map_file_and_names_what_is_wrong_with_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.toml").write_text('name = "Bad"\ngrid = "#.#"')
    (tmp_path / "my map.toml").write_text('name = "Mine"\ngrid = "#<>#"')
    with sitting(Banner, tmp_path) as sat:
        sat.press("n", "d").choose("A map file").choose("bad.toml")
        assert "That did not work" in sat.screen
        sat.press("escape").choose("A map file").choose("my map.toml").press("b")
        assert "Mine" in sat.rows[0]


def test_the_hall_of_fame_notes_the_overlay(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("d", "d", "t", "y", "q", "f")
        assert "Hall of fame" in sat.words and "secrets shown" in sat.words


def test_settings_show_at_once_and_persist(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.press("s").choose("Theme").choose("Plain ASCII").choose("Change a key").choose("Rest for").press(
            "w"
        )
        assert [sat.ui.keymap(Scope.GAME).action[key].id for key in "wr"] == ["rest", "wait"]
        assert all(strip.text.isascii() for strip in sat.app.canvas.strips)
        sat.press("escape").choose("Language").press("right")
        assert language() == "cs"
    saved = load_settings()
    assert (saved.theme, saved.ascii, saved.language, saved.keys["rest"]) == ("light", True, "cs", "w")


def test_a_guest_in_a_browser_reaches_no_files(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAWLER_GUEST", "1")
    with sitting(Banner, tmp_path) as sat:
        assert "cannot be chosen" in sat.press("r").choose("Open a run file").words


@pytest.mark.parametrize("size", [(80, 24), (81, 25), (120, 40)])
def test_a_long_list_under_a_field_leaves_room_for_the_keys(tmp_path, size):
    with sitting(Banner, tmp_path, size) as sat:
        assert "Type to search" in sat.press("b").words and "Enter choose Esc back" in sat.words


@pytest.mark.parametrize("choices", [0, 1, 6, 30])
@pytest.mark.parametrize("lines", [0, 12, 40])
def test_a_menu_of_any_shape_shows_its_last_key(tmp_path, choices, lines):
    ui = Ui(Settings(), tmp_path)
    listed = [Choice("choice", detail=[line("about")] * 12, turn=print)] * choices
    for width in range(24, 80, 3):
        screen = MenuScreen(ui, partial(Menu, "", listed, [line("text")] * lines, width))
        assert any("Esc back" in text_of(row) for row in screen.draw(120, 24)), width


@pytest.mark.parametrize("height", range(8, 14))
def test_in_a_low_box_the_details_give_way_to_the_keys(tmp_path, height):
    index = Index(Ui(Settings(), tmp_path), None)
    assert any("Esc back" in text_of(row) for row in index.draw(80, height))
