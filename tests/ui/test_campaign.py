"""The descents, the light, the winches and the flight with the Lamp, as a player meets them."""

import pytest

from crawler.bot.player import Bot
from crawler.model.events.campaign import DescentEnded, LairChangeSeen, TollPaid
from crawler.model.party import SPIKE
from crawler.model.record import clone
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import FEET, apart, bearing, square
from crawler.parties.veterans import fitting_depth
from crawler.rules.campaign import follower, ration, terms
from crawler.rules.core import constants
from crawler.rules.preparing import prepare
from crawler.runs.access import PlayerRun
from crawler.runs.run import Run
from crawler.ui.paint.gauge import in_words, turns_out
from crawler.ui.play import sights
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from crawler.ui.text_mode import TextMode
from crawler.ui.title import Banner
from tests.ui.campaigns import campaign, lamp_at
from tests.ui.sitting import playing, sitting, watching

WINCH_HALL = "############\n#<....W...>#\n############"
LONG_HALL = "\n".join(("#" * 152, "#<" + "." * 148 + ">#", "#" * 152))
LAMP_HALL = "\n".join(("#" * 65, "#<" + "." * 45 + "+" + "." * 15 + "$#", "#" * 65))
LAMP = lamp_at(63, 1)
DOOR = square(47, 1)


def commands(sat):
    return [line.command for line in sat.play.run.lines()[1:]]


def give(sat, *lines):
    for line in lines:
        assert sat.play.controller.give(line, sure=True), (line, sat.play.controller.refusal)
    return sat.press("escape") if sat.ui.top is sat.play else sat


def take_the_lamp(sat):
    while sat.known.at != square(62, 1):
        give(sat, "east")
    return give(sat, "open 63 1")


def read_out(setup, folder, capsys, *lines):
    ui = Ui(Settings(), folder)
    ui.open(play := PlayScreen(ui, PlayerRun(Run.start(setup, folder / "run.jsonl"))))
    reader = TextMode(ui)
    for line in lines:
        reader.present(ui.top)
        reader.answer(ui.top, line)
    reader.present(ui.top)
    given = [line.command for line in play.run.lines()[1:]]
    ui.quit()
    return capsys.readouterr().out, given


def test_a_new_player_is_told_of_the_descents_the_light_and_the_winches(tmp_path):
    with playing(prepare("first"), tmp_path) as sat:
        for words in (f"{terms.DESCENTS} descents", f"only {ration.TURNS} turns of light", "next time."):
            assert words in sat.words
        assert sat.rows[0].startswith(f" Light {ration.TURNS} ") and "Way out 1 " in sat.rows[0]
        assert f"Descent 1/{terms.DESCENTS}" in sat.rows[0]


def test_with_no_limit_nothing_is_said_of_one_and_nothing_is_asked(tmp_path):
    with playing(prepare("first", rules={"descents": 0}), tmp_path) as sat:
        assert "descent" not in sat.words.lower() and "winch" in sat.words
        assert not sat.press("t").known.depth and sat.press("g").known.depth


def test_the_crowded_top_line_keeps_the_light_the_way_out_and_the_last_descent(tmp_path):
    with playing(campaign(LONG_HALL, descents=1), tmp_path) as sat:
        top = give(sat, *["wait"] * 7).press("d").rows[0]
        assert all(words in top for words in ("Light", "Way out", "LAST DESCENT", "Unrested"))


def test_going_up_with_plenty_of_light_is_asked_about(tmp_path):
    with playing(campaign(WINCH_HALL), tmp_path) as sat:
        assert "ends descent 1" in sat.press("t").words
        assert sat.press("enter").known.depth and commands(sat) == []
        assert not sat.press("t", "y").known.depth


@pytest.mark.parametrize("leave", ["t", "h", "stairs up", "go up", "go out"])
def test_leaving_the_last_descent_without_the_lamp_is_asked_about(tmp_path, leave):
    with playing(campaign(WINCH_HALL, torches=2, descents=1), tmp_path) as sat:
        if len(leave) == 1:
            sat.press(leave)
        else:
            sat.play.controller.give_typed(leave)
        assert "the run is lost" in sat.press("down", "up").words and commands(sat) == []
        assert sat.press("y").known.ending.outcome == "late"


def test_so_is_fleeing_up_the_stairs_and_riding_the_winch(tmp_path):
    dead = '[[lair]]\nat = [5, 1]\nmonsters = "1 skeleton"'
    with playing(campaign(WINCH_HALL, dead, descents=1), tmp_path) as sat:
        assert give(sat, "die encounter.surprise 6 6", "wait").known.encounter
        assert "the run is lost" in sat.press("e", "e").words and not sat.known.ending
    with playing(campaign(WINCH_HALL, descents=1), tmp_path / "winch") as sat:
        give(sat, "go 6 1").press("t")
        assert sat.known.winches and "the run is lost" in sat.press("t").words


def test_a_journey_stops_while_the_light_will_still_last_the_way_out(tmp_path):
    with playing(campaign(LONG_HALL, torches=3), tmp_path) as sat:
        assert "only just light enough" in sat.press("G").let_it_run().words
        assert sat.rows[-1].startswith(" h head home")
        sat.press("h").let_it_run()
        assert not sat.known.depth
        assert next(it for it in sat.play.run.recent[-1].events if isinstance(it, DescentEnded)).light > 0


@pytest.mark.parametrize("key", ["s", "r", "w"])
def test_a_held_key_stops_there_too(tmp_path, key):
    with playing(campaign(WINCH_HALL, torches=1), tmp_path) as sat:
        alarms = []
        sat.ui.on_danger = lambda: alarms.append(sat.known.party.light_left - turns_out(sat.known))
        sat.press(*["w"] * (constants.TORCH_TURNS - 4), key)
        assert alarms and alarms[0] >= 0


def test_the_winch_is_pointed_out_freed_ridden_and_started_from(tmp_path):
    winch = square(6, 1)
    with playing(campaign(WINCH_HALL, torches=3), tmp_path) as sat:
        give(sat, "go 5 1")
        assert "t free the winch" in sat.rows[-1] and "jammed" in " ".join(sights.describe(sat.known, winch))
        assert "Winches not freed: 1" in sat.press("I").words
        sat.press("escape", "t")
        assert "W<" in give(sat, "step west").screen and "t winch up" in sat.rows[-1]
        assert "freed it" in " ".join(sights.describe(sat.known, winch))
        assert not sat.press("t").known.depth and "Descent 2 of" in sat.words
        sat.press("y", "g", "g")
        assert commands(sat)[-2:] == ["ready", "stairs 1"] and sat.known.at == winch
        assert sat.rows[0].startswith(f" Light {ration.TURNS} ")


def test_the_market_shows_the_ration_and_going_down_without_it_is_asked_about(tmp_path):
    with playing(campaign(WINCH_HALL, torches=2), tmp_path) as sat:
        left = ration.TURNS - constants.TORCH_TURNS
        assert sat.press("t").rows[0].startswith(f" Light {constants.TORCH_TURNS} ")
        assert f"can still spare {left}" in sat.press("b").words
        assert f"to be had: {left}" in sat.press("escape", "g").words and not sat.known.depth
        assert sat.press("y").known.depth


def test_veterans_begin_on_what_they_have_not_spent(tmp_path):
    with playing(prepare("old hands", level=6), tmp_path) as sat:
        for words in ("descents", "Gold to spend", "spend points", "a weapon to train", "drill a command"):
            assert words in sat.words
        sat.choose("a weapon to train").choose("○").press("escape")
        assert "a weapon to train" not in sat.words
        assert sat.press("g", "g").known.descent == 1 and sat.known.depth == sat.known.first_depth


def test_the_new_game_menu_sets_the_descents(tmp_path):
    with sitting(Banner, tmp_path) as sat:
        sat.choose("New game").press("t").choose("Descents")
        assert "no limit" in sat.press(*["left"] * (terms.DESCENTS + 1)).words
        assert sat.press("right", "right", "escape", "b").known.options.descents == 2


def test_a_toll_is_named_and_paid_with_the_talk_key(tmp_path):
    goblins = '[[lair]]\nat = [5, 1]\nmonsters = "2 goblin"'
    with playing(campaign(WINCH_HALL, goblins), tmp_path) as sat:
        give(sat, "die encounter.surprise 6 6", "die encounter.reaction 2 3 4 4", "die encounter.toll 1")
        give(sat, "wait", "talk")
        assert "Their price" in sat.rows[-2] and "a pay" in sat.rows[-1]
        assert TollPaid in map(type, sat.press("a", "a").play.run.recent[-1].events)


def test_one_key_runs_through_the_next_door_and_spikes_it(tmp_path):
    with playing(campaign(LAMP_HALL, LAMP), tmp_path) as sat:
        take_the_lamp(sat)
        assert "cannot be fought" in sat.words and "Snuffer" in sat.rows[0]
        assert "k spike the next door" in sat.rows[-1] and "150 ft on" in sat.rows[-2]
        spikes, before = sat.known.party.pack[SPIKE], sat.known.pursuit.turns
        door = sat.press("k").let_it_run().known.chart.doors[DOOR]
        assert door.spiked and not door.open and sat.known.at == DOOR - 1
        assert sat.known.party.pack[SPIKE] == spikes - 1 and sat.known.pursuit.turns > before
        while not sat.known.ending:
            sat.press("enter")
        assert sat.known.ending.outcome == "won"


@pytest.mark.parametrize("x", [45, 46, 47])
def test_the_door_just_passed_is_spiked_at_once_and_from_the_right_side(tmp_path, x):
    with playing(campaign(LAMP_HALL, LAMP), tmp_path) as sat:
        assert "k spike the door behind" in give(take_the_lamp(sat), f"go {x} 1").rows[-1]
        turn = sat.known.turn
        assert sat.press("k").known.chart.doors[DOOR].spiked
        assert sat.known.at == DOOR - 1 and sat.known.turn == turn + 1


def test_the_follower_is_shown_where_it_is_seen_and_elsewhere_only_to_the_referee(tmp_path, monkeypatch):
    monkeypatch.setattr(follower, "A_TURN", 4)
    monkeypatch.setattr(follower, "HEAD_START", 4)
    with playing(campaign(LAMP_HALL, LAMP), tmp_path, (120, 40)) as sat:
        give(take_the_lamp(sat), "go 50 1", "wait")
        assert sat.known.pursuit.at is None and "X" not in sat.screen
        assert "X" in sat.press("d").screen and "Snuffer is on depth 1" in sat.words
        give(sat.press("d"), "wait")
        assert "X" in sat.screen and "in sight" in sat.words
        assert sat.known.pursuit.at in sights.points_of_interest(sat.known)
        assert "The Snuffer." in sights.describe(sat.known, sat.known.pursuit.at)
    with watching(tmp_path / "run.jsonl") as sat:
        assert "X" in sat.press("end").screen and "Snuffer" in sat.rows[0]


def test_what_changed_during_the_stay_is_told_once_it_is_seen(tmp_path):
    grid = "\n".join(("#" * 20, "#<" + "." * 16 + ">#", "#" * 20))
    rat = 'wandering = ["2 giant-rat"]\n[[lair]]\nat = [12, 1]\nmonsters = "1 giant-rat"'
    with playing(campaign(grid, rat), tmp_path) as sat:
        give(sat, "die encounter.reaction 1 1", "east")
        while sat.known.encounter or not sat.known.overcome:
            give(sat, "fight")
        while sat.known.depth:
            give(sat, "go out")
        assert "new dwellers" not in give(sat, "die dungeon.answer 1", "stairs").words
        assert "An emptied lair has new dwellers: 2 giant rats." in give(sat, "go 11 1").words
        events = [event for line in sat.play.run.lines() for event in line.events]
        assert [type(event) for event in events].count(LairChangeSeen) == 1


def test_the_lamps_bearing_stays_on_the_screen(tmp_path):
    level = next(level for level in range(1, 17) if fitting_depth(level) == PRIZE_DEPTH)
    with playing(prepare("warm", level=level), tmp_path) as sat:
        known = give(sat, "stairs", "wait").known
        words = f"The Lamp: {FEET * apart(known.at, known.lamp)} ft {bearing(known.at, known.lamp)}"
        assert words in sat.screen and words in in_words(known)
        assert "The Lamp is in it." in sights.describe(known, known.lamp)


def test_the_way_out_that_is_shown_is_never_stale():
    run, bot = Run.start(prepare("stale"), None), Bot()
    for _ in range(300):
        if not run.known.ending:
            run.play(bot.choose(run.known))
            assert turns_out(run.known) == turns_out(clone(run.known))


def test_text_mode_reads_out_the_gauge_and_takes_the_towns_commands(tmp_path, capsys):
    lines = ("go 6 1", "stairs 6 1", "go out", "ready", "stairs 1")
    said, given = read_out(campaign(WINCH_HALL, torches=3, descents=2), tmp_path, capsys, *lines)
    assert given == list(lines)
    assert f"Light {3 * constants.TORCH_TURNS}. Way out 1. Descent 1 of 2." in said
    assert said.count(f"Light {ration.TURNS}. Way out 1. The last descent.") == 1


def test_text_mode_asks_too_and_tells_how_far_behind_the_follower_is(tmp_path, capsys):
    lines = ("go out", "", "G", "open", "G", "open", "k")
    said, given = read_out(campaign(LAMP_HALL, LAMP, descents=1), tmp_path, capsys, *lines)
    assert "the run is lost" in said and "go out" not in given
    assert "turns behind. Way out" in said and given[-1] == "spike behind"


def test_a_stuck_door_in_the_way_is_forced_before_it_is_spiked(tmp_path):
    run = Run.start(campaign(LAMP_HALL, LAMP), tmp_path / "run.jsonl")
    with sitting(lambda ui: PlayScreen(ui, PlayerRun(run)), tmp_path) as sat:
        give(take_the_lamp(sat), "go 48 1")
        run.world.here.open.pop(DOOR, None)
        run.world.here.stuck.add(DOOR)
        sat.known.chart.mark_door(DOOR, open=False, lock="stuck")
        give(sat, "die door.force 1", "spike behind", "spike behind")
        assert sat.known.chart.doors[DOOR].spiked and sat.known.at == DOOR - 1
