"""The lessons, played through the real screen."""

import random
import re

import pytest

from crawler.lessons import course
from crawler.model.commands import Command
from crawler.model.record import clone
from crawler.text.language import LANGUAGES, set_language
from crawler.text.rolls import referee_notes
from crawler.ui.actions import Action, Scope, actions_in
from crawler.ui.lessons.lesson_screen import LessonScreen, lesson_screen
from crawler.ui.lessons.menu import lessons_menu
from crawler.ui.paint.log_pane import note_row
from crawler.ui.paint.rows import text_of, wrap
from crawler.ui.settings import Settings, load_settings
from crawler.ui.title import Banner
from tests.lessons.walkthroughs import MISTAKES, WALKTHROUGHS, keys_for, keys_of
from tests.ui.sitting import sitting

CORE = list(course.lessons_in(course.CORE))
CAPTION_ROWS = 5
WORDS_A_MINUTE, SECONDS_A_KEY = 200, 2


def learning(name, saves, **more):
    return sitting(lambda ui: lesson_screen(ui, name), saves, **more)


def squeezed(text):
    return " ".join(text.split())


def check_the_page(seat):
    """The caption and the lesson's keys are whole, and so is every roll that the caption points at."""
    play = seat.play
    captions, progress = play.guide.captions, play.progress
    assert sum(len(wrap(row, 79, 1)) for row in captions.words()) <= CAPTION_ROWS, progress.step.say
    if seat.ui.top is not play or not captions.words():
        return
    for row in (*captions.words(), captions.lesson_keys()):
        assert squeezed(text_of(row)) in seat.words
    if progress.lift:
        pane = squeezed(" ".join(row.partition("│")[2] for row in seat.rows))
        notes = [note for line in progress.evidence for note in referee_notes(play.known, line.events)]
        assert {"turn.sequence", *(note.rule for note in notes)} >= set(progress.lift)
        for note in notes:
            assert note.rule not in progress.lift or squeezed(text_of(note_row(note))) in pane


def press(seat, keys):
    for key in keys:
        seat.press(key).let_it_run()
    return seat


def way_on(name):
    """The keys from a finished lesson to the next."""
    return [" ", "down", "enter"] if name == CORE[-1] else [" "]


def finish(seat, name, done=0):
    press(seat, keys_for(name, seat.ui.keymap(Scope.LESSON))[done:])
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
                assert not press(seat, [key]).play.progress.lost
            check_the_page(seat)
            assert seat.play.progress.finished, name
            seat.press(*way_on(name))
        assert not any(isinstance(screen, LessonScreen) for screen in seat.ui.screens)
    assert not list(tmp_path.glob("*.jsonl"))


def test_the_core_course_takes_at_most_120_keys_and_15_minutes(tmp_path):
    """Even for a pupil who makes a mistake in every lesson. Every caption is read, and the debrief."""
    keys = words = 0
    with sitting(Banner, tmp_path) as seat:
        seat.press("e", "enter")
        keymap = seat.ui.keymap(Scope.LESSON)
        for name in CORE:
            right, read = keys_for(name, keymap), set()
            done, wrong = MISTAKES.get(name, [(0, "")])[0]
            detour = keys_of(wrong, keymap) + [" "] * bool(wrong)
            for key in (*right[:done], *detour, *right[done:], *way_on(name)):
                top = seat.ui.top
                rows = top.menu.text if name == CORE[-1] and top is not seat.play else ()
                read.update(map(text_of, (*rows, *seat.play.guide.captions.words())))
                press(seat, [key])
                keys += 1
            words += sum(len(re.findall(r"\w\S*", row)) for row in read)
        assert seat.play.name not in CORE
    minutes = words / WORDS_A_MINUTE + keys * SECONDS_A_KEY / 60
    assert keys <= 120 and minutes <= 15, (keys, words, minutes)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_is_played_out_explained_and_rewound(name, language, tmp_path):
    set_language(language)
    made = set()
    with learning(name, tmp_path) as seat:
        keymap = seat.ui.keymap(Scope.LESSON)
        for done, wrong in MISTAKES[name]:
            progress = press(seat.press("A"), keys_for(name, keymap)[:done]).play.progress
            world, step = clone(progress.run.world), progress.index
            press(seat, keys_of(wrong, keymap))
            assert progress.mistake, wrong
            made.add(str(progress.mistake.say))
            assert len(progress.evidence) == 1 + len(progress.mistake.then)
            check_the_page(seat)
            assert str(progress.mistake.say) in seat.words
            again = seat.press(" ").play.progress
            assert (again.run.world, again.index, again.lost) == (world, step, "")
            check_the_page(seat)
            finish(seat, name, done)
    assert made == {str(mistake.say) for step in progress.lesson.steps for mistake in step.mistakes}


def test_every_lesson_with_a_task_has_a_mistake():
    assert set(MISTAKES) == set(course.shipped_lessons()) - {CORE[-1]}


@pytest.mark.parametrize(
    ("name", "keys", "shows"),
    [
        ("listening", "o", "hit Gorm"),
        ("spikes", "o right r", "goblin"),
        ("threats", "f", "hits Jitka"),
        ("dying", "f", "Jitka is dead"),
        ("running", "f", "Gorm is dying"),
        ("way-out", "o", "Light 0"),
    ],
)
def test_what_a_mistakes_caption_claims_has_happened(name, keys, shows, tmp_path):
    with learning(name, tmp_path) as seat:
        assert shows in seat.press(*keys.split()).words


def test_the_answer_is_given_only_after_a_mistake_or_some_straying(tmp_path):
    with learning("listening", tmp_path) as seat:
        assert "Open it (o), or listen first (l)?" in seat.press("w", "w").words
        assert "▸ Listen: l" in seat.press("w").words
        assert "▸ Listen: l" in seat.press("A", "o", " ").words


def test_the_last_dungeon_has_no_prompts_and_ends_in_a_debrief(tmp_path):
    with learning(CORE[-1], tmp_path) as seat:
        assert "No prompts now" in seat.words
        assert "No prompts" not in seat.press("right").words and "restart" not in seat.words
        finish(seat, CORE[-1], 1)
        words = seat.press(" ").words
        assert "You brought home 320 gold" in words and "60 gold is still lying down there" in words
        assert seat.choose("Try it again").known.turn == 0


def test_the_debrief_leads_into_a_real_game(tmp_path):
    with learning(CORE[-1], tmp_path) as seat:
        finish(seat, CORE[-1])
        assert "Gorm" not in seat.press(" ", "enter").words
        seat.press("enter").let_it_run()
        assert "Descent 1/6" in seat.words and len(list(tmp_path.glob("*.jsonl"))) == 1
        assert load_settings().lessons_done == [CORE[-1]]


def test_the_plans_menu_agrees_with_the_lesson_on_plans(tmp_path):
    with learning("lairs", tmp_path) as seat:
        assert "Their usual number: 6." in press(seat, ["l", "o"]).words
        progress = press(seat, ["enter"]).play.progress
        assert progress.finished and not progress.lost


def test_a_dying_hero_is_shown_with_the_rounds_that_are_left(tmp_path):
    with learning("dying", tmp_path) as seat:
        rounds = next(it.conditions["dying"] for it in seat.known.heroes if it.name == "Jitka")
        assert f"Jitka dies in {rounds} rounds. Tend or win by then" in seat.words


def test_the_keys_say_disarm_at_a_trapped_chest(tmp_path):
    with learning("treasure-traps", tmp_path) as seat:
        assert "p disarm" in press(seat, ["s"]).words


def test_ticks_stored_for_the_first_ten_lessons_still_count(tmp_path):
    ten = "turn light-and-rest doors spikes listening secret-doors room-traps treasure-traps wandering fight"
    with sitting(lessons_menu, tmp_path, settings=Settings(lessons_done=[*ten.split(), "love"])) as seat:
        labels = [choice.label for choice in seat.ui.top.menu.choices]
        assert sum("●" in label for label in labels) == 11 and "● Love" in labels
        assert labels[seat.ui.top.index] == "○ Lairs and plans"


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
        assert seat.known.turn == 1 and "▸ Try it: o" in seat.words
        seat.press(*"w" * 8)
        assert "Lost your way? A starts the lesson again." in seat.words
        finish(seat, "doors")


def test_a_goal_is_met_by_any_key_that_does_it(tmp_path):
    with learning("doors", tmp_path) as seat:
        seat.press("right", "right")
        assert "he rolled a 5" in seat.words


def test_a_task_done_early_skips_no_reading(tmp_path):
    with learning("turn", tmp_path) as seat:
        assert "Did you hear a die?" in seat.press("right", "right", "left").words
        assert "This was a 4" in seat.press(" ").words and "d6: 4" in seat.words
        assert "any quicker" not in seat.words and "three times as fast" in seat.press(" ").words


@pytest.mark.parametrize(
    ("name", "done", "keys", "says"),
    [
        ("lairs", 0, "t", "has left the lesson"),
        ("spikes", 0, "oG", "The room is to the east"),
        ("spikes", 0, "oh", "has left the lesson"),
        ("wandering", 0, "h", "has left the lesson"),
        ("turn", 1, "h", "That is the way you came"),
        ("listening", 1, "om", "cannot go on from there"),
        ("secret-doors", 1, "w" * 23, "cannot go on in the dark"),
    ],
)
def test_a_dead_end_that_nobody_foresaw_is_rewound_too(name, done, keys, says, tmp_path):
    with learning(name, tmp_path) as seat:
        press(seat, keys_for(name, seat.ui.keymap(Scope.LESSON))[:done])
        assert says in seat.press(*keys).words
        finish(seat.press(" "), name, done)


def test_skipping_and_leaving(tmp_path):
    with sitting(Banner, tmp_path) as seat:
        assert "Light and rest" in seat.press("e", "enter", "Z").rows[0]
        assert "Learn to play" in seat.press("q").words


def test_the_list_is_at_the_lesson_that_was_left(tmp_path):
    with sitting(Banner, tmp_path) as seat:
        assert "▸ ○ Stuck and locked doors" in seat.press("e", "enter", "Z", "A", "Z", "q").words


@pytest.mark.parametrize(
    ("name", "done", "keys"), [("turn", 3, "←↓↑→ walk"), ("doors", 1, "o open"), ("fight", 1, "fight")]
)
def test_a_task_under_the_overlay_still_has_the_games_keys(name, done, keys, tmp_path):
    with learning(name, tmp_path) as seat:
        press(seat, keys_for(name, seat.ui.keymap(Scope.LESSON))[:done])
        assert seat.play.secrets and keys in seat.rows[-2]


def test_the_caption_stays_in_view_under_a_menu(tmp_path):
    with learning("battle-cry", tmp_path) as seat:
        assert "give Gorm an order first (O)?" in seat.press("O").words


def test_captions_name_the_players_own_keys(tmp_path):
    settings = Settings(preset="vi", keys={"search": "A"})
    with learning("listening", tmp_path, settings=settings) as seat:
        assert "or listen first (y)?" in seat.words
        assert "F5 restart" in seat.words
        assert "Walk to it (l) and listen (y)." in seat.press("y", "w", "w", "w").words
        finish(seat.press("f5"), "listening")


def test_a_finished_lesson_is_ticked_and_the_list_opens_at_the_next(tmp_path):
    first = next(iter(WALKTHROUGHS))
    with sitting(lessons_menu, tmp_path) as sat:
        sat.press("enter", *keys_for(first, sat.ui.keymap(Scope.LESSON)), "q")
        assert sat.screen.count("●") == 1
    with sitting(lessons_menu, tmp_path, settings=load_settings()) as sat:
        assert sat.ui.top.index == 1


def test_with_the_whole_party_dead_no_key_opens_a_menu_of_the_party(tmp_path):
    with learning("running", tmp_path) as seat:
        play = seat.play
        for command in ["explore", "open", "fight"] * 30:
            play.controller.play(Command.parse(command))
        assert play.known.ending and play.known.encounter and not play.known.heroes
        for action in set(actions_in(Scope.LESSON)) - {
            Action.NEXT,
            Action.ONWARD,
            Action.RESTART,
            Action.SKIP,
        }:
            if action is not Action.QUIT:
                assert seat.press(play.keys.first(action)).rows
                seat.ui.back_to(play)
        assert "The run is over." in seat.press("a").words and seat.ui.top is play
