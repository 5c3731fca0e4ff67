"""An exported web page in Chromium, with the network off."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from crawler.runs.access import PlayerReplay
from crawler.runs.playback import Playback
from crawler.ui.exports.formats import Export
from crawler.ui.paint.rows import GLUE, text_of
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from tests.browser.players import PHONE
from tests.runs.recorded import by_bot, forge, read_lines, scripted
from tests.ui.sitting import replay_screen

HOSTILE = "</script><script>document.title='x'</script>"
FOOT = 4  # the rows under a terminal's replay, whose work the page's own controls do


def opened(chromium, run, fragment="", how=None, **export):
    playback, file = Playback.open(run), Path(run).with_suffix(".html")
    file.write_text("".join(Export(playback, ".html", 0, len(playback) - 1, **export)), "utf-8")
    page = chromium.new_context(offline=True, **how or {}).new_page()
    page.trouble = []
    page.on("pageerror", lambda error: page.trouble.append(error))
    page.on("console", lambda message: page.trouble.append(message.text))
    page.on("request", lambda it: it.url.startswith("file:") or page.trouble.append(it.url))
    page.goto(file.as_uri() + fragment)
    page.wait_for_selector("#screen span")
    return page


def rows(page):
    return page.locator("#screen > div").all_text_contents()


def differences(page, run, folder, samples=20):
    """From a terminal's replay that is stepped through at the same size, at turns spread over the run."""
    terminal, last = replay_screen(Ui(Settings(), folder), run), PlayerReplay.open(run).last_turn()
    turns = {terminal.replay.position_of_turn(last * n // (samples - 1)) for n in range(samples)}
    assert len(turns) == samples
    for position in range(max(turns) + 1):
        terminal.go(position)
        frame = terminal.frame(120, 48 + FOOT)
        frame.badge = ""
        drawn = terminal.layout.draw(frame, terminal.ui.theme, 120, 48 + FOOT)
        if position in turns:
            page.fill("#turn", str(terminal.replay.turn()))
            page.press("#turn", "Enter")
            if rows(page) != [text_of(row).replace(GLUE, " ") for row in drawn[:-FOOT]]:
                yield position


def test_the_page_shows_what_the_terminal_does(chromium, tmp_path):
    run = by_bot(tmp_path / "run.jsonl", 150).path
    page = opened(chromium, run, size=(120, 48))
    assert [*differences(page, run, tmp_path)] == [] and page.trouble == []
    assert page.locator("#referee").count() == 0


@pytest.fixture
def run(tmp_path):
    lines = read_lines(scripted(tmp_path / "run.jsonl", "east", "listen", "wait", "wait", "wait").path)
    lines[0]["setup"]["company"]["heroes"][0]["name"] = "</script>"
    Playback.open(forge(tmp_path / "run.jsonl", lines)).add_note(4, HOSTILE)
    return tmp_path / "run.jsonl"


@pytest.mark.parametrize("how", [None, PHONE], ids=["desktop", "phone"])
def test_links_steps_moments_play_and_the_referees_view(chromium, run, how):
    page = opened(chromium, run, "#turn=3", how, overlay=True)
    screen, press = page.locator("#screen"), page.tap if how else page.click
    assert len(rows(page)[0]) == (56 if how else 120)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    expect(screen).to_contain_text("Turn 3")
    press("#back")
    expect(screen).not_to_contain_text("door.listen")
    press("#referee")
    expect(screen).to_contain_text("door.listen")
    expect(page).to_have_url(re.compile("#turn=2&view=referee$"))
    page.reload()
    expect(screen).to_contain_text("door.listen")
    press("#referee")
    press("#later")
    expect(screen).to_contain_text(HOSTILE)
    expect(screen).to_contain_text("</script> ")
    expect(page.locator("#story [aria-current]")).to_contain_text(HOSTILE)
    press("#story a")
    expect(screen).to_contain_text("Turn 0")
    press("#speed"), press("#speed"), press("#speed"), press("#play")
    expect(screen).to_contain_text("Turn 5")
    expect(page.locator("#play")).to_have_text("Play")
    assert page.title() != "x" and page.trouble == []
