"""The served game in Chromium."""

import json
from urllib.parse import urlsplit

import pytest

from crawler.runs.verify import verify
from crawler.ui.settings import load_settings
from tests.browser.players import Host, Tab
from tests.serving import free_port, serving

FIRST_LESSON = "The turn and movement"


def finish_the_first_lesson(tab):
    tab.does("e", f"○ {FIRST_LESSON}").does("Enter", "1/5")
    for step, key in enumerate(("ArrowRight", "ArrowRight", " ", "ArrowLeft"), 2):
        tab.does(key, f"{step}/5")
    tab.does("q", f"● {FIRST_LESSON}").does("Escape", "New game")


def test_two_visitors_and_the_host_play_at_once_and_keep_to_their_own(tmp_path, new_browser):
    saves, port = tmp_path / "hosts-own-folder", free_port()
    options = ("--map", "barrow", "--seed", "served", "--rule", "wandering_chance=0", "--lang", "en")
    with Host(
        "--saves", saves, "--map", "barrow", "--seed", "private", "--rule", "wandering_chance=0"
    ) as host:
        with serving(saves, *options, port=port) as url:
            first, second = Tab(new_browser(), url), Tab(new_browser(), url)
            for player in (host, first, second):
                player.sees("Turn 0").does("w", "Turn 1")
            first.reload().sees("Turn 1").does("w", "Turn 2").does("q", "New game")
            finish_the_first_lesson(first)
            first.does("s", "Language").press("ArrowRight", "ArrowRight").sees("čeština")
            second.reload().sees("Turn 1").does("q", "New game").does("e", f"○ {FIRST_LESSON}")
            host.does("w", "Turn 2").does("w", "Turn 3")

        with serving(saves, *options, port=port):
            first.reload(), second.reload()
            first.sees("Směna 2").does("q", "Nová hra").does("e", "●")
            second.sees("Turn 1").does("q", "New game").does("r", "Open a run file")
            assert second.screen.count("seed served") == 1
            host.does("w", "Turn 4")

    for visitor in (first, second):
        assert not any(word in visitor.sent for word in (b"private", b"hosts-own", b"visitors"))
    assert [verify(run).turns for run in saves.glob("*.jsonl")] == [4]
    assert sorted(verify(run).turns for run in saves.glob("visitors/*/*.jsonl")) == [1, 2]
    stored = [json.loads(path.read_bytes()) for path in saves.glob("visitors/*/settings.json")]
    chosen = sorted((it.get("language", ""), it.get("lessons_done", [])) for it in stored)
    assert chosen == [("", []), ("cs", ["turn"])]
    assert (load_settings().language, load_settings().lessons_done) == ("", [])


def test_with_no_game_named_each_menu_offers_only_its_own_run(tmp_path, new_browser):
    with serving(tmp_path, "--debug") as url:
        browser = new_browser()
        first, second = Tab(browser, url), Tab(new_browser(), url)
        first.sees("New game").does("d", "Turn 0")
        assert "Continue" not in second.reload().sees("New game", "Leave the game").screen
        Tab(browser, url).sees("Continue").does("c", "Turn 0")
        first.page.get_by_text("opened in another tab").wait_for()


@pytest.mark.parametrize("path", ["/", "/game/"])
def test_the_page_works_at_its_url_and_asks_nothing_of_another_host(tmp_path, new_browser, path):
    port = free_port()
    url = f"http://localhost:{port}{path}"
    with serving(tmp_path, "--url", url, port=port):
        tab = Tab(new_browser(), f"{url}?ping=http://127.0.0.1:{port}/").sees("New game")
        tab.page.locator("#waiting").wait_for(state="hidden")
        assert tab.errors == []
    assert {urlsplit(asked).netloc for asked in tab.asked} == {f"localhost:{port}"}
