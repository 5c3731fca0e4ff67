"""The game screen, played through the real app."""

from time import monotonic

import pytest
from textual import events

from crawler.model.squares import square, xy
from crawler.runs.access import PlayerRun
from crawler.runs.run import Run
from crawler.ui.ending import EndScreen
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.settings import Settings
from tests.scenes import Scene
from tests.ui.sitting import playing, sitting

HALL = """
    ##################################
    #<...............................#
    ##################################
"""
DOORS = """
    ###########
    #..+.<.%.$#
    ###########
"""
LAIR = """
    ###########
    #<+.......#
    ###.......#
    ###########
"""
BRUTES = """
    lair = [{ at = [6, 1], monsters = "2 brute" }]
    [lore.monsters.brute]
    name = "brute"
    plural = "brutes"
    glyph = "B"
    vitality = 3
    attack = -9
    defence = 1
    morale = 12
    xp = 10
    traits = ["fierce"]
"""


def commands(sat):
    return [line.command for line in sat.play.run.recent][1:]


def test_one_key_is_one_turn_and_free_keys_are_free(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        assert "Turn 0" in sat.rows[0]
        sat.press("right", "shift+right", "w", "r")
        assert "Turn 4" in sat.rows[0]
        sat.press(
            "d", "d", "v", "escape", "c", "escape", "i", "escape", "m", "escape", "?", "escape", "left_shift"
        )
        assert commands(sat) == ["east", "step east", "wait", "rest"]


def test_a_refusal_is_explained_and_costs_nothing(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        sat.press("up")
        assert "no way through" in sat.screen
        assert sat.known.turn == 0


def test_the_map_marks_where_an_arrow_would_stop(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        sat.press("right")
        sat.press(*["shift+right"] * 3)
        stop = sat.play.layout.square_at(*sat.find("←"))
        sat.press("left")
        assert sat.known.at == stop


def test_the_strip_shows_checks_the_rest_and_the_torch_ahead(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        sat.press("w")
        strip = [row.split("│")[1].split()[1:] for row in sat.rows[1:5]]
    assert strip == [list("2345678"), list("?·?·?·?"), [*"·····", "Z", "−1"], list("▮▮▮▮▯▮▮")]


def test_with_several_doors_a_free_prompt_asks_which(tmp_path):
    with playing(Scene(DOORS).setup, tmp_path) as sat:
        sat.press("l")
        assert "Which one?" in sat.screen
        assert "% to hear" in sat.words
        sat.press("escape", "l", "right")
        assert commands(sat) == ["listen 7 1"]


def test_a_click_travels_and_enter_spends_each_further_turn(tmp_path):
    with playing(Scene(HALL, known_speed=1).setup, tmp_path, (120, 40)) as sat:
        sat.press("right", "right", "right")
        far = next(
            (x, y) for y in range(1, 28) for x in range(80) if sat.play.layout.square_at(x, y) == square(3, 1)
        )
        sat.mouse(events.MouseMove, *far)
        assert "3 turns away" in sat.screen
        sat.click(*far)
        assert "2 turns away" in sat.screen
        sat.press("enter", "enter", "enter")
        assert (xy(sat.known.at), sat.known.turn) == ((3, 1), 6)


def test_keep_going_rests_when_due_and_any_key_stops_it(tmp_path):
    with playing(Scene(HALL, rest_after=2).setup, tmp_path) as sat:
        sat.press("G", "w")
        assert commands(sat) == ["explore"]
        sat.press("G").let_it_run()
        assert commands(sat)[:4] == ["explore", "explore", "rest", "explore"]
        assert "All explored" in sat.screen


def test_heading_home_stops_once_before_an_unsearched_clue(tmp_path):
    with playing(Scene(HALL, 'clue = [{ at = [4, 1], text = "A wire glints." }]').setup, tmp_path) as sat:
        sat.press("right", "right", "h").let_it_run()
        assert "a clue that nobody has searched" in sat.screen
        assert sat.known.turn == 2
        assert not sat.press("h").let_it_run().known.depth


def test_keys_queued_before_danger_showed_are_dropped(tmp_path):
    with playing(Scene(LAIR, BRUTES).setup, tmp_path) as sat:
        sat.press("right", "right", "w", "f", at=monotonic())
        assert sat.known.encounter
        assert commands(sat) == ["east"]
        sat.press("f")
        assert commands(sat) == ["east", "fight"]


def test_a_held_arrow_stops_when_it_is_let_go(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        sat.press(*["shift+right"] * 20, at=monotonic() - 1)
        assert commands(sat) == ["step east"]


def test_fight_on_runs_to_the_end_of_the_fight(tmp_path):
    with playing(Scene(LAIR, BRUTES).setup, tmp_path) as sat:
        sat.press("right")
        assert "brute 1" in sat.screen
        sat.press("F").let_it_run()
        assert (sat.known.encounter, sat.known.overcome, sat.known.turn) == (None, 2, 1)


def test_the_overlay_shows_secrets_and_rolls_and_changes_none(tmp_path):
    secret = "#######\n#<.^.S$\n#######"
    files = []
    for name, keys in (("plain", "sww"), ("peeked", "dswdwd")):
        with playing(Scene(secret).setup, tmp_path / name, (120, 40)) as sat:
            sat.type(keys)
            assert ("search.secret-door" in sat.screen, "S " in sat.screen) == (name == "peeked",) * 2
            assert ("overlay" in sat.play.run.file.marks) == (name == "peeked")
        files.append([line for line in (tmp_path / name / "run.jsonl").open() if '"command"' in line])
    assert files[0] == files[1]


def test_a_roll_in_the_overlay_opens_its_rule(tmp_path):
    with playing(Scene(DOORS).setup, tmp_path, (120, 40)) as sat:
        sat.press("d", "l", "enter")
        sat.click(*sat.find("door.listen"))
        assert "(door.listen)" in sat.screen
        sat.press("escape", "D", "enter")
        assert "(door.listen)" in sat.screen


def test_a_map_note_is_text_and_only_the_referee_reads_it(tmp_path):
    room = r'room = [{ at = [4, 1], name = "[bold]x[/", text = "<script>", note = "[/] hush" }]'
    with playing(Scene(LAIR, room).setup, tmp_path) as sat:
        sat.press("right", "v")
        assert "[bold]x[/" in sat.screen
        assert "<script>" in sat.screen
        assert "hush" not in sat.screen
        sat.press("escape", "d", "v")
        assert "[/] hush" in sat.screen


@pytest.mark.parametrize("overlay", ["", "d"])
def test_any_size_is_filled_exactly(tmp_path, overlay):
    with playing(Scene(LAIR, BRUTES).setup, tmp_path) as sat:
        sat.press("right", *overlay)
        for size in [(1, 1), (19, 7), (20, 8), (55, 13), (66, 20), (81, 25), (240, 70), (300, 9), (80, 24)]:
            assert sat.resize(*size).rows
        assert "@" in sat.screen


def test_the_town_and_back_down(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        sat.press(*"wwwwww", "h").let_it_run()
        assert "Sleep at the inn" in sat.screen
        sat.press("r", "s", "b").choose("Supplies").choose("posy").press("escape", "escape", "g")
        assert commands(sat)[-4:] == ["restock", "sleep", "buy posy", "stairs"]
        assert sat.ui.top is sat.play
        assert "Day 2" in sat.rows[0]


def test_the_end_screen_tells_what_was_walked_past(tmp_path):
    with playing(Scene("########\n#<>..S$#\n########").setup, tmp_path) as sat:
        sat.press("shift+right", "t")
        assert isinstance(sat.ui.top, EndScreen)
        assert "Victory" in sat.rows[0]
        assert "secret doors 1" in sat.press("tab").words
        assert "wandering" in sat.press("e").screen.lower()


def test_a_run_that_cannot_be_saved_says_so_and_can_be_rescued(tmp_path):
    (tmp_path / "in-the-way").write_text("")
    setup, rescue = Scene(HALL).setup, tmp_path / "rescued.jsonl"
    with sitting(
        lambda ui: PlayScreen(ui, PlayerRun(Run.start(setup, tmp_path / "in-the-way" / "run.jsonl"))),
        tmp_path,
    ) as sat:
        assert "not being saved" in sat.screen
        sat.press("escape", "right")
        assert "NOT SAVED" in sat.rows[0]
        sat.press("q").choose("Save elsewhere").press("ctrl+u").type(str(rescue)).press("enter")
        assert "NOT SAVED" not in sat.screen
    resumed = Run.resume(rescue)
    resumed.close()
    assert resumed.known.turn == 1


def test_the_vi_preset_moves_and_the_hints_follow(tmp_path):
    with playing(Scene(DOORS).setup, tmp_path, settings=Settings(preset="vi")) as sat:
        assert "y listen" in sat.screen
        sat.press("L")
        assert commands(sat) == ["step east"]


def test_a_demonstration_steps_through_the_turn_with_a_typed_die(tmp_path):
    with playing(Scene(DOORS).setup, tmp_path, (120, 40)) as sat:
        sat.press("shift+right", "P", "s", "d", "escape", "right", "+", "enter")
        assert commands(sat)[-1] == "east" and sat.play.run.file.marks == {"typed-dice"}
        steps = []
        for _ in range(4):
            steps.append((sat.play.guide.stepper.step, "forces it open" in sat.words))
            if sat.play.guide.stepper.is_behind:
                sat.press(" ")
        assert steps == [(1, False), (2, False), (3, True), (4, True)]
    assert '"typed":1' in (tmp_path / "run.jsonl").read_text()


def test_the_bot_plays_with_captions_until_a_key(tmp_path):
    with playing(Scene(DOORS).setup, tmp_path) as sat:
        sat.press("P", "b").let_it_run(2)
        assert "The bot:" in sat.screen
        played = len(commands(sat))
        sat.press("x").let_it_run()
        assert len(commands(sat)) == played == 3


def test_the_one_door_right_beside_the_party_needs_no_prompt(tmp_path):
    with playing(Scene(DOORS).setup, tmp_path) as sat:
        sat.press("shift+right", "l")
        assert commands(sat) == ["step east", "listen 7 1"]
