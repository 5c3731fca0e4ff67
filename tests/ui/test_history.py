"""The whole log is the whole log, and costs no more to open in a long run."""

from collections.abc import Sequence

import pytest
from msgspec.structs import replace

from crawler.model.events import exploring, house, time
from crawler.runs.lines import Line
from crawler.ui.menus import history
from crawler.ui.paint.log_pane import LogPane
from crawler.ui.paint.rows import text_of
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from crawler.ui.text_mode import TextMode
from tests.scenes import Scene

HALL = "########\n#<.....#\n########"


class LongRun(Sequence):
    """Each command says its own number, and is counted when it is read."""

    def __init__(self, size):
        self.size, self.read = size, 0

    def __len__(self):
        return self.size

    def __getitem__(self, index):
        assert 0 <= index < self.size
        self.read += 1
        return Line(
            index, "wait", [exploring.ClueSeen(0, f"Sign {index}."), time.Roll("save", [1], 1, False)]
        )


def opened(tmp_path, lines, known=None, rolls=False):
    ui = Ui(Settings(), tmp_path)
    history.browse(ui, known or Scene(HALL).known, lines, rolls)
    ui.top.draw(80, 24)
    return ui.top


def turn(screen):
    return int(screen.menu.choices[screen.index].label.split()[0])


@pytest.mark.parametrize("rolls", [False, True])
def test_both_ends_of_a_long_run_are_a_key_away_and_little_is_read(tmp_path, rolls):
    lines = LongRun(10_001)
    screen = opened(tmp_path, lines, rolls=rolls)
    assert turn(screen) == 10_000
    screen.press("home")
    assert turn(screen) == rolls  # the opening has no rolls
    screen.press("end")
    assert turn(screen) == 10_000 and lines.read < 4 * history.PAGE


@pytest.mark.parametrize("size", [1, history.PAGE, history.PAGE + 1, 100])
def test_the_arrows_pass_every_line_once_and_stop_at_the_ends(tmp_path, size):
    screen, seen = opened(tmp_path, LongRun(size)), []
    for key in ["up"] * size + ["down"] * size:
        seen.append(turn(screen))
        screen.press(key)
    assert seen == [*reversed(range(size)), *range(size)] and turn(screen) == size - 1


@pytest.mark.parametrize("move", [lambda screen: screen.press("pageup"), lambda screen: screen.scroll(-1)])
def test_the_page_key_and_the_wheel_reach_the_beginning(tmp_path, move):
    screen = opened(tmp_path, LongRun(100))
    for _ in range(100):
        move(screen)
        screen.draw(80, 24)
    assert turn(screen) == 0


def test_a_log_with_nothing_in_it_takes_every_key(tmp_path):
    screen = opened(tmp_path, LongRun(1), rolls=True)
    for key in ("up", "down", "home", "end", "pageup", "pagedown"):
        screen.press(key)
    assert not screen.menu.choices and len(screen.draw(80, 24)) == 24


def test_the_text_mode_reads_back_to_the_beginning(tmp_path, capsys):
    screen = opened(tmp_path, LongRun(100))
    reader = TextMode(screen.ui)
    for _ in range(2):
        reader.present(screen)
        reader.answer(screen, "2")
    reader.present(screen)
    heard = capsys.readouterr().out
    assert "2. Earlier" in heard and all(f"Sign {number}." in heard for number in range(100))


def test_a_new_dog_is_not_given_the_deeds_of_the_old_one(tmp_path):
    known = Scene(HALL, dog=True).known
    dog = known.party.dog = replace(known.party.dog, name="Azor", dated=3)
    leaps = house.DogDoes("dog.noise", "attack")
    lines = [Line(1, "", [it]) for it in (leaps, house.DogJoined("dog.age", dog), leaps)]
    whole = [choice.label for choice in opened(tmp_path, lines, known).menu.choices]
    latest = [text_of(it.row) for it in LogPane().log(known, lines, 80, 3, 3)]
    for rows in (whole, latest):
        assert "The dog leaps in." in rows[0] and "Azor leaps in." in rows[2]


def test_the_log_keeps_its_margin_past_turn_9999():
    line = Line(10_000, "wait", [time.TurnBegan(), exploring.ClueSeen(0, "word " * 30)])
    known = Scene(HALL).known
    first, second = (text_of(it.row) for it in LogPane().log(known, [line], 90, 2, 2))
    assert first.index("word") == second.index("word") == len("10000│  ")
    assert text_of(LogPane().log(known, [line], 90, 1, 1)[0].row).startswith("    ▲│  word")
