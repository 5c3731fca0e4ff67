"""The lessons, played through the real screen."""

import random

import pytest

from crawler.lessons import course
from crawler.text.language import LANGUAGES, set_language
from crawler.text.rolls import referee_notes
from crawler.ui.actions import Action, Scope, actions_in
from crawler.ui.keys import Keymap
from crawler.ui.lessons.lesson_screen import LessonScreen, lesson_screen
from crawler.ui.lessons.menu import lessons_menu
from crawler.ui.paint.log_pane import note_row
from crawler.ui.paint.rows import text_of, wrap
from crawler.ui.settings import Settings, load_settings
from crawler.ui.title import Banner
from tests.lessons.walkthroughs import WALKTHROUGHS, keys_for
from tests.ui.sitting import sitting

CORE = list(course.lessons_in(course.CORE))
CAPTION_ROWS = 5


def learning(name, saves, **more):
    return sitting(lambda ui: lesson_screen(ui, name), saves, **more)


def squeezed(text):
    return " ".join(text.split())


def check_the_page(seat):
    """The caption and the lesson's keys are whole, and so is every roll that the caption points at."""
    play = seat.play
    captions, progress = play.guide.captions, play.progress
    assert not progress.lost
    assert sum(len(wrap(row, 79, 1)) for row in captions.words()) <= CAPTION_ROWS, progress.step.say
    if seat.ui.top is not play:
        return
    for row in (*captions.words(), captions.lesson_keys()):
        assert squeezed(text_of(row)) in seat.words
    if progress.step.lift:
        pane = squeezed(" ".join(row.partition("│")[2] for row in seat.rows))
        notes = [note for line in progress.evidence for note in referee_notes(play.known, line.events)]
        assert {note.rule for note in notes} >= set(progress.step.lift)
        for note in notes:
            assert note.rule not in progress.step.lift or squeezed(text_of(note_row(note))) in pane


def finish(seat, name):
    for key in keys_for(name, seat.ui.keymap(Scope.LESSON)):
        seat.press(key)
    assert seat.play.progress.finished and not seat.play.progress.lost, name


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_course_is_played_to_its_end_with_every_caption_whole(language, tmp_path):
    set_language(language)
    assert list(WALKTHROUGHS) == list(course.shipped_lessons())
    with sitting(Banner, tmp_path) as seat:
        seat.press("e", "enter")
        for name in WALKTHROUGHS:
            assert str(seat.play.progress.lesson.title) in seat.rows[0] or not seat.known.depth
            for key in keys_for(name, seat.ui.keymap(Scope.LESSON)):
                check_the_page(seat)
                seat.press(key)
            check_the_page(seat)
            assert seat.play.progress.finished, name
            seat.press(" ")
        assert not any(isinstance(screen, LessonScreen) for screen in seat.ui.screens)
    assert not list(tmp_path.glob("*.jsonl"))


def test_the_core_lessons_take_under_120_keys():
    """The walkthroughs are the keys that the test above presses, with one more to leave each lesson."""
    assert sum(len(keys_for(name, Keymap(Settings(), Scope.LESSON))) + 1 for name in CORE) < 120


def test_a_wayward_player_can_always_start_again_and_finish(tmp_path):
    common = ["left", "right", "right", "up", "down", "o", "l", "s", "f", "w", " ", "enter", "escape"]
    keys = common * 3 + [it.default_keys[0] for it in actions_in(Scope.GAME) if it is not Action.QUIT]
    with sitting(Banner, tmp_path) as seat:
        for name in WALKTHROUGHS:
            seat.ui.open(lesson_screen(seat.ui, name))
            dice = random.Random(name)
            for _ in range(25):
                seat.press(dice.choice(keys)).let_it_run(most=5)
                if seat.play.progress.finished:
                    break
            seat.let_it_run()
            while not isinstance(seat.ui.top, LessonScreen):
                seat.press("escape")
            finish(seat.press("A"), name)
            seat.press("q")


def test_other_keys_really_work_and_the_task_stays_up(tmp_path):
    with learning("doors", tmp_path) as seat:
        seat.press("l")
        assert seat.known.turn == 1 and "Still to do: Try the door: o" in seat.words
        seat.press(*"w" * 8)
        assert "Lost your way? A starts the lesson again." in seat.words
        finish(seat, "doors")


def test_a_goal_is_met_by_any_key_that_does_it(tmp_path):
    with learning("doors", tmp_path) as seat:
        seat.press("right", "right")
        assert "he rolled a 5" in seat.words


def test_a_task_done_early_skips_no_reading(tmp_path):
    with learning("doors", tmp_path) as seat:
        seat.press("o", "o")
        assert "he rolled a 5" in seat.words
        seat.press(" ")
        assert "they heard the thump" in seat.words and "d6: 5" in seat.words and "shoulder" not in seat.words
        assert "let Jitka pick it" in seat.press(" ").words


@pytest.mark.parametrize(
    ("name", "keys", "says"),
    [
        ("listening", "o", "cannot be finished"),
        ("treasure-traps", "o", "cannot be finished"),
        ("turn", "t", "has left the lesson"),
        ("secret-doors", "w" * 24, "cannot go on in the dark"),
    ],
)
def test_a_lesson_that_cannot_be_finished_says_so_and_restarts_on_one_key(name, keys, says, tmp_path):
    with learning(name, tmp_path) as seat:
        assert says in seat.press(*keys).words
        finish(seat.press(" "), name)


def test_skipping_and_leaving(tmp_path):
    with sitting(Banner, tmp_path) as seat:
        assert "Light and rest" in seat.press("e", "enter", "Z").rows[0]
        assert "Learn to play" in seat.press("q").words


def test_the_caption_stays_in_view_under_a_menu(tmp_path):
    with learning("battle-cry", tmp_path) as seat:
        assert "choose Gorm, then Battle cry." in seat.press("O").words


def test_captions_name_the_players_own_keys(tmp_path):
    settings = Settings(preset="vi", keys={"search": "A"})
    with learning("listening", tmp_path, settings=settings) as seat:
        assert "Listen at the first door: y" in seat.words
        assert "F5 restart" in seat.words
        assert "second door (l) and listen (y)." in seat.press("y").words
        finish(seat.press("f5"), "listening")


def test_a_finished_lesson_is_ticked_and_the_list_opens_at_the_next(tmp_path):
    first = next(iter(WALKTHROUGHS))
    with sitting(lessons_menu, tmp_path) as sat:
        sat.press("enter", *keys_for(first, sat.ui.keymap(Scope.LESSON)), "q")
        assert sat.screen.count("●") == 1
    with sitting(lessons_menu, tmp_path, settings=load_settings()) as sat:
        assert sat.ui.top.index == 1
