"""No turn is spent that the player did not ask for."""

import pytest
from textual import events
from textual._xterm_parser import XTermParser

from crawler.model.events.house import DogLost
from crawler.model.events.time import LightOut
from crawler.model.squares import square
from crawler.ui.input_filter import now
from crawler.ui.play.repeating import STALEMATE
from tests.scenes import Scene
from tests.ui.sitting import playing
from tests.ui.test_playing import BRUTES, HALL, LAIR, commands

LONG_HALL = "#" * 300 + "\n#<" + "." * 297 + "#\n" + "#" * 300


def hold(sat, key, delay, rate, tapped_first=False):
    start = now() + 5
    if tapped_first:
        sat.press(key, at=start - 0.3)
    sat.press(key, at=start)
    for repeat in range(60):
        sat.press(key, at=start + delay + repeat / rate)


@pytest.mark.parametrize(("delay", "rate"), [(0.25, 30), (0.5, 30), (0.66, 25), (0.5, 6)])
@pytest.mark.parametrize("tapped_first", [False, True])
def test_a_held_key_stops_at_danger(tmp_path, delay, rate, tapped_first):
    scene = Scene(HALL, 'wandering = ["8 zombie"]', wandering_chance=6, wandering_every=1 + tapped_first)
    with playing(scene.setup, tmp_path) as sat:
        hold(sat, "w", delay, rate, tapped_first)
        assert sat.known.encounter and sat.known.encounter.round == 0
        assert sat.press("w").known.encounter.round == 1


def test_a_held_key_stops_when_the_fight_is_over(tmp_path):
    with playing(Scene(LAIR, BRUTES).setup, tmp_path) as sat:
        sat.press("right")
        hold(sat, "w", 0.5, 30)
        assert (sat.known.encounter, sat.known.turn) == (None, 1)


def test_danger_is_timed_by_the_clock_of_the_keys(tmp_path, monkeypatch):
    clock = now()
    monkeypatch.setattr("textual._time.get_time", lambda: clock - 6)
    with playing(Scene(LAIR, BRUTES).setup, tmp_path) as sat:
        sat.press("right", at=clock - 6).press("f", at=clock - 5.5)
        assert commands(sat) == ["east", "fight"]


def on_the_map(sat):
    cells = ((x, y) for y in range(24) for x in range(80))
    return next(cell for cell in cells if sat.play.layout.square_at(*cell) == square(3, 1))


@pytest.mark.parametrize("how", [{"button": 2}, {"button": 3}, {"ctrl": True}, {"meta": True}])
def test_only_a_plain_left_click_acts(tmp_path, how):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        buttons = {"button": 1, "shift": False, "meta": False, "ctrl": False} | how
        sat.send(events.MouseDown(None, *on_the_map(sat), 0, 0, **buttons))
        assert commands(sat) == []
        assert commands(sat.click(*on_the_map(sat))) == ["go 3 1"]


@pytest.mark.parametrize("told_first", [True, False])
def test_the_click_that_focuses_the_window_does_nothing(tmp_path, told_first):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        sat.send(events.AppBlur())
        if told_first:
            sat.send(events.AppFocus(), at=now())
        sat.send(events.MouseDown(None, *on_the_map(sat), 0, 0, 1, False, False, False), at=now())
        assert commands(sat) == []
        assert commands(sat.click(*on_the_map(sat))) == ["go 3 1"]


def test_a_double_click_on_a_menu_does_not_reach_the_map(tmp_path):
    with playing(Scene(HALL).setup, tmp_path, (160, 40)) as sat:
        place = next(
            (x, y) for y in range(40) for x in range(160) if sat.play.layout.square_at(x, y) == square(3, 1)
        )
        sat.press("i").ui.top.click = lambda x, y: sat.ui.close()
        for delay in (0, 0.15):
            sat.send(events.MouseDown(None, *place, 0, 0, 1, False, False, False), at=now() + delay)
        assert commands(sat) == [] and sat.ui.top is sat.play


@pytest.mark.parametrize(
    "sent",
    [
        "\x1bx",
        "\x1bw",
        "\x1b[66;6;6z",
        "\x1b[?64;6c\x1b[?64;6c",
        "\x1b]11;rgb:6666/4444/2222\x07",
        "\x1bP>|xterm(386)\x1b\\",
    ],
)
def test_chords_and_sequences_that_we_do_not_know_do_nothing(tmp_path, sent):
    parser = XTermParser()
    keys = [event for event in (*parser.feed(sent), *parser.feed("")) if isinstance(event, events.Key)]
    with playing(Scene(HALL).setup, tmp_path) as sat:
        arrived = now()
        for key in keys:
            sat.send(key, at=arrived)
        assert keys and commands(sat) == [] and sat.ui.top is sat.play
        assert commands(sat.press("w")) == ["wait"]


@pytest.mark.parametrize(("key", "hint"), [("X", "Caps Lock"), ("ч", "a to z"), ("f7", "F7 does nothing")])
def test_a_key_that_does_nothing_says_so(tmp_path, key, hint):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        assert hint in sat.press(key).let_it_run().screen and commands(sat) == []


def test_the_careful_step_has_a_letter(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        assert "which way?" in sat.press("j").screen
        sat.press("right", "j", "escape", "right")
        assert commands(sat) == ["step east", "east"]


def test_a_journey_stops_when_the_last_torch_dies(tmp_path):
    setup = Scene(LONG_HALL).setup
    setup.company.pack["torch"] = 1
    with playing(setup, tmp_path) as sat:
        for warning in ("only just light enough", "will not last"):
            assert warning in sat.press("G").let_it_run().words
        sat.press("G").let_it_run()
        assert any(isinstance(event, LightOut) for event in sat.play.run.recent[-1].events)
        assert sat.known.turn == 6


def statue(**changes):
    text = BRUTES.replace("vitality = 3", "vitality = 20").replace("2 brute", "1 brute")
    for old, new in changes.values():
        text = text.replace(old, new)
    return text


def test_fighting_on_stops_at_a_stalemate(tmp_path):
    with playing(
        Scene(LAIR, statue(hard=("defence = 1", "defence = 60")), threats=False).setup, tmp_path
    ) as sat:
        sat.press("right", "F").let_it_run()
        assert commands(sat).count("fight") == STALEMATE + 1 and "getting nowhere" in sat.screen


def test_fighting_on_stops_when_the_light_is_put_out(tmp_path):
    foe = statue(sure=("attack = -9", "attack = 9\nedge = -50"), douses=('"fierce"', '"fierce", "douse"'))
    with playing(Scene(LAIR, foe).setup, tmp_path) as sat:
        sat.press("right", "F").let_it_run()
        assert any(isinstance(event, LightOut) for event in sat.play.run.recent[-1].events)
        assert sat.known.encounter


def test_fighting_on_stops_when_the_dog_dies(tmp_path):
    setup = Scene(LAIR, statue(sure=("attack = -9", "attack = 20\nedge = -50")), dog=True).setup
    setup.company.dog.hp = 1
    with playing(setup, tmp_path) as sat:
        sat.press("right").play.run.known.party.dog.doing["protect"] = "h1"
        sat.press("F").let_it_run()
        assert not sat.known.party.dog and sat.known.encounter
        assert any(isinstance(event, DogLost) for event in sat.play.run.recent[-1].events)
