from crawler.runs import challenge_codes, saves_folder
from crawler.ui.menus.tables import highest_open
from crawler.ui.title import Banner
from tests.rules.test_challenge import quiet_challenge
from tests.ui.sitting import playing, sitting


def test_todays_is_on_the_main_menu_and_says_how_it_is_scored(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.choose("Today's challenge")
        assert sat.known.challenge == challenge_codes.of_today()
        assert "counts double" in sat.words and "Treasure 0" in sat.words and "LAST" not in sat.words


def test_a_code_is_typed_on_the_new_game_screen_and_can_be_corrected(tmp_path):
    code = challenge_codes.fresh()
    with sitting(Banner, tmp_path) as sat:
        sat.choose("New game").choose("A challenge").type(code[:-1].lower()).press("enter")
        assert "mistyped" in sat.words
        sat.press("end", code[-1], "enter")
        assert sat.known.challenge == code


def test_the_end_gives_a_line_to_send_which_owns_up_to_marks_and_earlier_tries(tmp_path):
    line = "Six Turns of Light BBB-CCC-DDD: 3000 [@@@@] out with light, turn 1"
    for keys, notes in (((), ""), (("d", "d"), " (try 2, secrets shown)")):
        with playing(quiet_challenge(), tmp_path) as sat:
            sat.known.party.haul = 1000
            sat.press(*keys, "t")
            assert "Going up ends the challenge. Treasure: 1000 gold." in sat.words
            sat.choose("Go up").press("c")
            assert line + notes in sat.words and sat.app.clipboard == line + notes
            assert line + notes in sat.ui.top.read_out() and line + notes in sat.ui.exit_messages
        (tmp_path / "run.jsonl").rename(saves_folder.free_path(tmp_path, "earlier"))
    assert highest_open(tmp_path) == 0
