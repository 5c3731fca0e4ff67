"""At a table, on the screen and in text mode: take-backs, the referee's hand, ideas, and real dice."""

import pytest

from crawler.model.events.time import Roll
from crawler.model.squares import square
from crawler.rules.time.light import turns_of_light
from crawler.runs.access import PlayerRun
from crawler.runs.run import Run
from crawler.runs.verify import verify
from crawler.ui.ending import EndScreen
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from crawler.ui.text_mode import TextMode
from tests.rules.test_table import HALL, WANDERERS
from tests.scenes import Scene
from tests.ui.sitting import playing


@pytest.fixture
def sat(tmp_path):
    with playing(Scene(HALL, WANDERERS).setup, tmp_path) as sitting:
        yield sitting
    assert verify(tmp_path / "run.jsonl").outcome == "same"


def commands(play):
    return [line.command for line in play.run.secrets().lines()[1:]]


def answer(sat, text=""):
    sat.ui.top.field.text = text
    return sat.press("enter")


def spoken(tmp_path, capsys, *answers, scene=None):
    ui = Ui(Settings(), tmp_path)
    ui.spoken = True
    ui.open(play := PlayScreen(ui, PlayerRun(Run.start((scene or Scene(HALL)).setup, None))))
    reader = TextMode(ui)
    for text in answers:
        reader.present(ui.top)
        reader.answer(ui.top, text)
    reader.present(ui.top)
    return play, capsys.readouterr().out


def test_one_key_takes_back_and_one_returns_to_the_main_line(sat):
    sat.press("w", "l")
    before = sat.rows[:12]
    sat.press("backspace", "y")
    assert "Taken back to turn 1. Z returns to the main line, at turn 2." in sat.words
    sat.press("s", "Q", "w")
    assert "Z main line" in sat.screen and commands(sat.play) == ["wait", "wait"]
    sat.press("Z")
    assert commands(sat.play) == ["wait", "listen 4 1"] and "Back on the main line" in sat.words
    sat.press("w", "backspace", "escape")
    assert sat.rows[0] == before[0] and "taken-back" in sat.play.run.file.marks


def test_the_town_and_the_end_of_the_run_can_be_taken_back(sat):
    sat.press("w", "t")
    assert not sat.known.depth
    sat.play.controller.give("retire")
    assert isinstance(sat.ui.top, EndScreen)
    sat.press("backspace", "y", "backspace")
    assert sat.ui.top is sat.play and commands(sat.play) == ["wait"]
    assert isinstance(sat.press("Z").ui.top, EndScreen)


def test_a_take_back_while_a_turn_is_shown_in_steps(sat):
    sat.press("P", "s", "escape", "w", "backspace", "l", " ", " ", " ")
    assert commands(sat.play) == ["listen 4 1"] and sat.play.guide.stepper.known == sat.known


def test_every_part_of_the_hand_by_key(sat):
    assert "needs the overlay: d" in sat.press("A").words and not sat.play.run.file.marks
    answer(sat.press("d", "A", "s"), "Mind the [b]Step")
    assert "The referee: Mind the [b]Step" in sat.words and sat.play.secrets
    sat.press("A", "p", "a", "2", "enter")
    assert "need a free square" in sat.words
    sat.press(*["right"] * 5, "enter")
    sat.press("A", "x", "enter", "A", "w", "s", "A", "r", "e", "A", "o", "enter", "A", "g", "enter")
    sat.press("A", "v", "enter")
    answer(sat.press("A", "c", "a"), "1")
    answer(sat.press("A", "i"), "-2")
    assert commands(sat.play) == [
        "referee say Mind the [b]Step",
        "referee place 2 goblin 6 1",
        "referee remove 6 1",
        "referee wandering skip",
        "referee reaction friendly",
        "referee open 4 1",
        "referee spring 6 2",
        "referee reveal 8 1",
        "referee hp h1 1",
        "referee light -2",
    ]
    assert sat.known.turn == 0 and "refereed" in sat.play.run.file.marks


def test_a_bad_amount_stays_to_be_corrected(sat):
    answer(sat.press("d", "A", "i"), "lots")
    assert "needs a number from 0" in sat.words and not commands(sat.play)
    assert turns_of_light(answer(sat, "š").known) == 3


def test_a_click_on_a_secret_is_the_referees_only_on_the_overlay(sat):
    def click(at):
        cells = ((x, y) for y in range(24) for x in range(80))
        sat.click(*next(cell for cell in cells if sat.play.layout.square_at(*cell) == at))

    click(square(8, 1))
    assert sat.ui.top is sat.play and not sat.play.run.file.marks
    sat.press("d")
    click(square(8, 1))
    sat.click(*sat.find("Reveal something"))
    assert commands(sat.play) == ["referee reveal 8 1"]


def test_the_party_does_something_else_and_one_hero_acts_alone(sat):
    answer(sat.press("P", "t"), "Tap the Floor").press("2")
    assert "You try: Tap the Floor." in sat.words
    sat.press("P", "o", "l", "c", "P", "o", "s", "c", "enter", "P", "o", "o", "d")
    assert not sat.play.run.file.marks
    assert commands(sat.play) == [
        'try "Tap the Floor" 2 in 6',
        "listen 4 1 by h3",
        "search 4 1 by h3",
        "open 4 1 by h4",
    ]


def test_real_dice_are_asked_for_one_by_one_and_enter_rolls(sat):
    names = [hero.name for hero in sat.known.heroes]
    sat.press("P", "d", "escape", "l")
    assert f"{names[0]} listens: d6, needs 2 or less" in sat.words and sat.known.turn == 0
    answer(sat, "7")
    assert "from 1 to 6" in sat.words
    answer(answer(sat, "5"))
    assert f"{names[0]} listens, d6: 5" in sat.words and f"{names[1]} listens" not in sat.words
    answer(answer(sat, "ě"))
    assert sat.play.run.file.marks == {"typed-dice"} and sat.play.run.recent[-1].command == "listen 4 1"
    rolls = [it for it in sat.play.run.secrets().recent[-1].events if type(it) is Roll]
    assert [roll.faces for roll in rolls if roll.typed] == [[5], [2]]
    assert "Enter keep the 5" in sat.press("backspace", "l").words
    sat.press(*["enter"] * 4)
    assert commands(sat.play) == ["listen 4 1 dice:1=5,3=2"]


def test_leaving_the_question_plays_nothing(sat):
    answer(sat.press("P", "d", "escape", "l"), "1").press("escape")
    assert sat.ui.top is sat.play and not commands(sat.play)


def test_the_referees_secret_rolls_are_asked_for_only_on_the_overlay(sat):
    sat.press("P", "d", "d", "escape", "w", "w")
    assert sat.known.turn == 2
    sat.press("d", "w", "w")
    assert "wandering check: d6" in sat.words.lower()
    answer(sat, "6")
    assert commands(sat.play)[-1] == "wait dice:1=6"


def test_a_fight_is_fought_with_real_dice(sat):
    sat.play.controller.give("referee place 4 skeleton 2 1")
    sat.press("w", "P", "d", "escape", "f")
    asked = []
    while sat.ui.top.field:
        asked.append(sat.ui.top.question)
        answer(sat, "3")
    rolls = [it for it in sat.play.run.secrets().recent[-1].events if type(it) is Roll]
    typed = [roll for roll in rolls if roll.typed]
    assert len(asked) == len(typed) > 1 and any("attacks: d6 +" in it for it in asked)
    assert all(roll.faces == [3] and "#" not in roll.who for roll in typed)


def test_text_mode_takes_back_and_returns(tmp_path, capsys):
    play, said = spoken(tmp_path, capsys, "wait", "listen", "back", "y", "Q", "search", "return", "back 1")
    assert commands(play) == ["wait"] and said.count("You wait") == 1
    assert "Taken back to turn 0" in said and "Back on the main line, at turn 2" in said


def test_text_mode_has_the_hand_and_the_tables_menu(tmp_path, capsys):
    answers = ["d", "A", "p", "1", "2", "6,1", "A", "x", "1", "A", "s", "Hush, Now", "referee hp h1 -1"]
    answers += ["P", "t", "Sing", "3", "P", "o", "s", "c", "1", "P", "d", "", "listen by h1", "back"]
    answers += ["listen by h1", "lots", "4", "listen by h2", "7", ""]
    play, said = spoken(tmp_path, capsys, *answers, scene=Scene(HALL, WANDERERS))
    assert commands(play) == [
        "referee place 2 goblin 6 1",
        "referee remove 6 1",
        "referee say Hush, Now",
        "referee hp h1 -1",
        'try "Sing" 3 in 6',
        "search 2 1 by h3",
        "listen by h1 dice:1=4",
        "listen by h2",
    ]
    assert "The referee: Hush, Now" in said and "listens: d6, needs 2 or less. Enter alone rolls it." in said
