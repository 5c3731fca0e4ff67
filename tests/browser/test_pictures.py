"""The SVG pictures as Chromium lays them out."""

from itertools import combinations

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

from crawler.cli.main import main
from crawler.runs.access import PlayerReplay
from crawler.runs.playback import Playback
from crawler.ui.exports import svg
from crawler.ui.screenshots import Screenshots
from tests.runs.recorded import scripted

LETTERS = """[...document.querySelectorAll("text")].flatMap(text => [...text.textContent].map((letter, i) => {
    const {x, y} = text.getStartPositionOfChar(i);
    return [letter, x, y];
}))"""
BOXES = """[...document.querySelectorAll("svg > text")].map(text => {
    const {x, y, width} = text.getBBox();
    return [text.textContent, x, x + width, text.getAttribute("y")];
})"""


def opened(new_browser, picture):
    page = new_browser().new_page()
    page.goto(picture.as_uri())
    return page


@pytest.mark.parametrize("overlay", [False, True])
def test_every_letter_of_an_export_is_in_its_column(tmp_path, new_browser, overlay):
    scripted(tmp_path / "run.jsonl", "east", "listen")
    playback, picture = Playback.open(tmp_path / "run.jsonl"), tmp_path / "run.svg"
    playback.notes[2] = ["wide 日本語 letters   and   spaces <&>"]
    picture.write_text("".join(svg.svg(playback, 2, (100, 30), overlay)), "utf-8")
    rows = [
        "".join(it.text for it in row) for row in Screenshots(100, 30, overlay).take(PlayerReplay(playback))
    ]
    on_screen = {
        (letter, cell_len(row[:i]), y)
        for y, row in enumerate(rows)
        for i, letter in enumerate(row)
        if letter != " "
    }
    in_picture = {
        (letter, (x - svg.MARGIN) / svg.CELL_WIDTH, (y - svg.MARGIN) // svg.CELL_HEIGHT)
        for letter, x, y in opened(new_browser, picture).evaluate(LETTERS)
        if letter != " "
    }
    assert in_picture == on_screen and any(letter == "語" for letter, *_ in in_picture)


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_printed_maps_words_stay_on_the_page_and_off_each_other(tmp_path, new_browser, language):
    picture = tmp_path / "map.svg"
    CliRunner().invoke(main, ["map", "show", "barrow", "--lang", language, "--svg", str(picture)])
    page = opened(new_browser, picture)
    boxes, width = page.evaluate(BOXES), page.evaluate("document.documentElement.viewBox.baseVal.width")
    assert len(boxes) > 50
    assert [words for words, left, right, _ in boxes if left < 0 or right > width] == []
    touching = [
        (a[0], b[0]) for a, b in combinations(boxes, 2) if a[3] == b[3] and a[1] < b[2] and b[1] < a[2]
    ]
    assert touching == []
