import re
from pathlib import Path

import pytest

from crawler.lessons import course
from crawler.lessons.lesson import MARK
from crawler.lessons.lesson_file import LessonReader
from crawler.lessons.progress import Progress
from crawler.model.commands import Command
from crawler.model.errors import BadInput
from crawler.model.events.time import Roll
from crawler.text.language import LANGUAGES, set_language
from crawler.text.phrases import explain
from crawler.ui.lessons.captions import KEY_NAMES

ROOT = Path(__file__).parents[2]
EXAMPLE = re.search(r"```toml\n(.*?)```", (ROOT / "docs/lessons.md").read_text(encoding="utf-8"), re.DOTALL)[
    1
]


def read(text, folder):
    (folder / "mine.toml").write_text(text, encoding="utf-8")
    return LessonReader(str(folder / "mine.toml"), KEY_NAMES).lesson()


def give(progress, command):
    line = progress.run.play(Command.parse(command))
    progress.note(line)
    return line


def test_the_manuals_example_can_be_finished(tmp_path):
    progress = Progress(read(EXAMPLE, tmp_path))
    give(progress, "open")
    assert progress.finished


def test_a_text_in_one_language_serves_for_all(tmp_path):
    lesson = read(EXAMPLE, tmp_path)
    set_language("cs")
    assert str(lesson.title) == "Zaseknuté dveře" and str(lesson.steps[0].say) == "It looks like any door."


def test_loaded_dice_wait_for_their_roll_and_leave_none_over(tmp_path):
    progress = Progress(read(EXAMPLE.replace("= [5]", "= [5, 6, 6]"), tmp_path))
    give(progress, "wait")
    assert not progress.run.world.loaded
    rolls = [event for event in give(progress, "open").events if isinstance(event, Roll)]
    assert [roll.faces for roll in rolls if roll.rule == "door.force"] == [[5]]
    assert not progress.run.world.loaded


def test_unless_spoils_even_a_command_that_meets_the_goal(tmp_path):
    progress = Progress(
        read(EXAMPLE.replace("until =", 'unless = { type = "door-held" }\nuntil ='), tmp_path)
    )
    give(progress, "open")
    assert progress.lost == "spoiled"


def test_a_mistake_is_played_out_and_rewound(tmp_path):
    progress = Progress(read(EXAMPLE, tmp_path))
    give(progress, "listen")
    progress.play_out(progress.run.play)
    assert [line.command.split()[0] for line in progress.evidence] == ["listen", "wait"]
    progress = progress.rewound()
    assert progress.run.known.turn == 0
    give(progress, "open")
    assert progress.finished


def test_a_command_that_cannot_be_played_ends_the_playing_out(tmp_path):
    progress = Progress(read(EXAMPLE.replace('then = "wait"', 'then = ["fight", "wait"]'), tmp_path))
    give(progress, "listen")
    progress.play_out(progress.run.play)
    assert progress.lost == "mistake" and progress.run.known.turn == 1


def test_a_party_file_may_lie_beside_the_lesson(tmp_path):
    (tmp_path / "us.toml").write_text('[[hero]]\nname = "Gorm"\nclass = "thief"\nrace = "elf"')
    lesson = read('party = "us.toml"\n' + EXAMPLE, tmp_path)
    assert [hero.calling for hero in lesson.setup.company.heroes] == ["thief"]


@pytest.mark.parametrize(
    ("good", "bad", "culprit", "says"),
    [
        ("#<..%..#", "#<..%.?#", "?#", "“?”"),
        ("wandering = []", 'wandering = ["2 goblni"]', '"2 goblni"', "goblin"),
        ("{open}", "{opne}", '"Listen', "Did you mean “open”?"),
        ("cs =", "de =", '"Zase', "“de” is not known"),
        ('"It looks like any door."', "[3]", "[3]", "takes text"),
        ('type = "roll"', 'type = "rol"', '"rol"', "Did you mean “roll”?"),
        ('type = "roll", ', "", "{ rule", "“type” is missing"),
        ("success = false", "sucess = false", "false", "Did you mean “success”?"),
        ("success = false", "at = 7", "7", "2 numbers"),
        ('"door.force" = [5]', '"door.froce" = [5]', "[5]", "Did you mean “door.force”?"),
        ("= [5]", "= [0]", "0]", "from 1 to 100"),
        ('lift = "door.force"', 'lift = "doors"', '"doors"', "not known"),
        ("do =", "# do =", "[[step]]", "“do” is missing"),
        ("until =", "# until =", "[[step]]", "“until” is missing"),
        ("until =", "untill =", "untill", "Did you mean “until”?"),
        ('then = "wait"', 'then = "wiat"', '"wiat"', "Did you mean “wait”?"),
        ("when =", "# when =", "[[step.mistake]]", "“when” is missing"),
        ("map =", 'before = ["wait", "fight"]\nmap =', '"fight"', "nobody here to fight"),
        (
            "map =",
            "party = '''\n[[hero]]\nname = 'A'\nclass = 'bard'\nrace = 'elf'\n'''\nmap =",
            "'bard'",
            "bard",
        ),
    ],
)
def test_a_broken_file_is_told_its_line_and_column(good, bad, culprit, says, tmp_path):
    text = EXAMPLE.replace(good, bad, 1)
    with pytest.raises(BadInput) as caught:
        read(text, tmp_path)
    before = text[: text.index(culprit)].split("\n")
    assert f"mine.toml, line {len(before)}, column {len(before[-1]) + 1}: " in explain(caught.value)
    assert says in explain(caught.value)


@pytest.mark.parametrize("name", course.shipped_lessons())
def test_a_shipped_lesson_has_both_languages_and_its_own_monsters_and_traps(name):
    lesson = LessonReader(name, KEY_NAMES).lesson()
    tasks = [text for step in lesson.steps for text in (step.do, step.hint) if str(text)]
    tasks += [mistake.say for step in lesson.steps for mistake in step.mistakes]
    for text in (lesson.title, lesson.about, *tasks, *(step.say for step in lesson.steps)):
        assert tuple(text) == LANGUAGES
        english, czech = (
            [mark["key"] or mark["label"] for mark in MARK.finditer(it)] for it in text.values()
        )
        assert sorted(english) == sorted(czech)
    dungeon = lesson.setup.dungeon
    (depth_map,) = dungeon.depths
    groups = [*depth_map.wandering, *(group for lair in depth_map.lairs for group in lair.groups)]
    assert {group.monster for group in groups} <= set(dungeon.content.monsters)
    assert {trap.kind for trap in depth_map.traps} <= set(dungeon.content.traps)


def test_the_games_words_that_lessons_quote_are_still_in_its_menus():
    menus = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "crawler/ui/menus").glob("*.py"))
    steps = [
        step for name in course.shipped_lessons() for step in LessonReader(name, KEY_NAMES).lesson().steps
    ]
    tasks = " ".join(f"{step.do} {step.hint}" for step in steps)
    labels = {mark["label"] for mark in MARK.finditer(tasks) if mark["label"]}
    assert labels and all(f'_("{label}")' in menus for label in labels)
