import pytest

from crawler.bot.player import Bot
from crawler.model.commands import Command
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from crawler.ui.play.play_screen import PlayScreen
from tests.ui.sitting import watching


@pytest.fixture
def path(tmp_path):
    run, bot = Run.start(prepare("replayed"), tmp_path / "run.jsonl"), Bot()
    while run.known.turn < 60 or run.known.encounter or not run.known.depth:
        run.play(bot.choose(run.known))
    run.close()
    return run.path


def test_stepping_by_command_by_turn_and_to_a_turn(path):
    with watching(path) as sat:
        playback = sat.ui.top.replay
        sat.press("right", "right", "right", "left")
        assert playback.position() == 2
        sat.press("g", *"ěé", "enter")  # 20, on a Czech keyboard
        assert "turn 20 of" in sat.screen
        assert "turn 21 of" in sat.press("down").screen
        assert "turn 19 of" in sat.press("up", "up").screen


def test_going_back_shows_the_log_and_the_party_as_they_were(path):
    def beside_the_map(sat):
        return [row[50:] for row in sat.rows[:-3]]

    with watching(path) as sat:
        then = beside_the_map(sat.press(*["right"] * 12))
        assert beside_the_map(sat.press("end", "home", "pagedown", *["left"] * 38)) == then


def test_moments_by_key_and_by_a_click_on_the_timeline(path):
    with watching(path) as sat:
        playback = sat.ui.top.replay
        sat.press("n")
        assert playback.position() == playback.moments(False)[0].position
        sat.click(sat.rows[-2].index("x"), 22)
        assert "an encounter" in sat.rows[-3]


def test_one_key_goes_back_to_before_the_last_fight(path):
    with watching(path) as sat:
        playback = sat.ui.top.replay
        assert not sat.press("end", "b").ui.top.replay.known().encounter
        assert (
            playback.position() + 1
            == [it.position for it in playback.moments(False) if it.kind == "fight"][-1]
        )


def test_playing_pauses_at_a_note_and_shows_it_as_text(path):
    with watching(path) as sat:
        sat.press("g", "5", "enter", "a").type("[b]Watch[/ this").press("enter", "home", " ").let_it_run()
        assert "turn 5 of" in sat.screen
        assert "[b]Watch[/ this" in sat.screen


@pytest.mark.parametrize("dice", ["s", "f"])
def test_taking_over_leaves_the_original_untouched(path, dice):
    before = path.read_bytes()
    with watching(path) as sat:
        sat.press("g", "9", "enter", "t", dice)
        assert isinstance(sat.ui.top, PlayScreen)
        assert (sat.known.turn, sat.play.run.secrets().world.dice_seed == "replayed") == (9, dice == "s")
        sat.press("w")
    assert path.read_bytes() == before


def test_following_tracks_another_terminal(path):
    run = Run.resume(path)
    with watching(path, overlay=True, follow=True) as sat:
        run.play(Command("wait"))
        sat.let_it_run(1)
        assert f"turn {run.known.turn} of {run.known.turn}" in sat.screen
        assert sat.ui.top.replay.known().turn == run.known.turn
    run.close()
