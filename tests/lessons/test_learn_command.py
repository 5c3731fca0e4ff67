import pytest
from click.testing import CliRunner

from crawler.cli.main import main
from crawler.lessons import course
from crawler.ui.actions import Scope
from crawler.ui.keys import Keymap
from crawler.ui.settings import Settings
from tests.lessons.walkthroughs import WALKTHROUGHS, keys_for

# Where a walkthrough moves through a menu, text mode takes a choice's number.
TYPED = {
    "wandering": ["w", "w", "a", "1"],
    "on-your-own": list("xlooFoxsrxsxooFh"),
    "battle-cry": ["O", "1", "2", "f"],
    "love": ["a", "1", "t", "", "s", "s"],
    "dog": ["b", "2", "l", "o", "j", "f"],
    "wizard-points": ["", "t", "", "2", "2", "", "g", "z", "light"],
    "all-out": ["O", "1", "2", "2", "2", "f", "O", "1", "5", "f"],
}


def learn(*words, typed=()):
    return CliRunner().invoke(main, ["learn", *words], input="".join(f"{line}\n" for line in typed))


def typed_for(name):
    return TYPED.get(name) or keys_for(name, Keymap(Settings(), Scope.LESSON))


def test_the_list_names_every_lesson_in_either_language():
    assert all(f"  {name} " in learn("--list").output for name in course.shipped_lessons())
    assert "Naslouchání" in learn("--list", "--lang", "cs").output


@pytest.mark.parametrize("name", WALKTHROUGHS)
def test_every_lesson_can_be_finished_in_text_mode(name):
    result = learn(name, "--text", typed=typed_for(name))
    assert result.exit_code == 0
    last_words = {"all-out": "Enter finish", "on-your-own": "Enter how it went"}
    assert last_words.get(name, "Enter next lesson") in result.output


def test_text_mode_reads_out_a_mistake_with_what_came_of_it_and_rewinds():
    made, _, rewound = learn("light-and-rest", "--text", typed=["east", "o", "", "r"]).output.partition(
        "Enter rewind"
    )
    assert "Gorm kills the giant rat" in made and made.count("combat.attack Gorm") == 1
    assert "short of breath" in made and "Enter next lesson" in rewound


def test_text_mode_reads_out_the_debrief():
    output = learn("on-your-own", "--text", typed=["t", ""]).output
    assert "What you missed" in output and "380 gold is still lying down there" in output


def test_text_mode_names_keys_that_can_be_typed_and_reads_the_rolls_when_the_screen_lifts():
    before, _, after = learn("listening", "--text", typed=typed_for("listening")).output.partition(
        "Enter lift the screen"
    )
    assert "listen first (l)" in before
    assert "Walk into the dark: east" in learn("turn", "--text").output
    assert "door.listen" not in before and "they make no sound" in after


def test_an_unknown_lesson_gets_a_suggestion():
    result = learn("listenning")
    assert result.exit_code == 2 and "Did you mean “listening”?" in result.output
