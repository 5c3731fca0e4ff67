"""The players' screen in Chromium, served from a command and from inside the game."""

from crawler.model.commands import Command
from crawler.runs.run import Run
from crawler.ui.audience.menu import Audience
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from crawler.ui.web import background
from tests.browser.players import Tab
from tests.serving import free_port, serving
from tests.ui.test_players_screen import crypt


def test_two_tabs_of_one_browser_follow_the_game_that_serves_them(tmp_path, new_browser, monkeypatch):
    monkeypatch.setattr(background, "USUAL_PORT", free_port())
    browser, run = new_browser(), Run.start(crypt(), tmp_path / "run.jsonl")
    audience = Audience(Ui(Settings(), tmp_path), run.file)
    audience.menu().choices[0].turn(1)
    try:
        assert audience.server.url.startswith("http://127.0.0.1:")
        tabs = [Tab(browser, audience.server.url).sees("Players' view") for _ in range(2)]
        run.play(Command.parse("referee say Hush now"))
        for tab in tabs:
            tab.sees("Hush now").does("d", "does nothing")
    finally:
        audience.close()
        run.close()


def test_serve_shows_a_run_to_its_players(tmp_path, new_browser):
    Run.start(crypt(), tmp_path / "run.jsonl").close()
    with serving(tmp_path, "--players", "run", "--lang", "en") as url:
        assert str(tmp_path) not in Tab(new_browser(), url).sees("Nobody is playing").screen
