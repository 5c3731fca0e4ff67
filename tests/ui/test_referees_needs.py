"""What a referee with their own map and sheets needs of the screen."""

import pytest

from crawler.rules.preparing import prepare
from crawler.ui.paint.rows import text_of
from crawler.ui.paint.side import company
from tests.rules.test_table import HALL
from tests.scenes import Scene
from tests.ui.sitting import playing

NOTED = "[[room]]\nareas = [[1, 1, 2, 1]]\nnote = 'A ring lies under the third skull.'"


@pytest.mark.parametrize("generated", [False, True])
def test_the_key_is_printed_from_the_game_once_the_overlay_is_open(generated, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with playing(prepare("key") if generated else Scene(HALL, NOTED).setup, tmp_path) as sat:
        assert "open the overlay first" in sat.press("P", "k").words and not sat.play.run.file.marks
        assert "Wrote" in sat.press("escape", "d", "P", "k", "enter").let_it_run().words
        (page,) = tmp_path.glob("*-key.html")
        assert "exists" in sat.press("escape", "k", "enter").words
    text = page.read_text("utf-8")
    assert ("Seed key" if generated else "under the third skull") in text and text.endswith("</html>\n")


def test_a_hero_who_searches_alone_is_named(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        assert "Vesna searches alone, and finds nothing." in sat.press("P", "o", "s", "b", "enter").words
        assert "You search" in sat.press("s").words


def test_a_long_name_leaves_no_stub_of_a_bar():
    known = Scene(HALL).known
    assert "━" in text_of(company(known, 29, roomy=False)[1])
    known.heroes[1].name = "Morgan Ironwolf"
    assert not any("━" in text_of(row) for row in company(known, 29, roomy=False))
