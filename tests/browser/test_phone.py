"""The served game on a phone, by taps alone."""

import pytest

from crawler.runs.verify import verify
from tests.browser.players import PHONE, Phone
from tests.serving import free_port, serving

MAP = """
name = "A short walk"
grid = '''
###########
#<..+....>#
###########
'''
[[lair]]
at = [6, 1]
monsters = "1 skeleton"
"""


@pytest.mark.parametrize("path", ["/", "/game/"])
def test_a_whole_game_and_its_downloads(tmp_path, chromium, path):
    (tmp_path / "walk.toml").write_text(MAP)
    port = free_port()
    url = f"http://127.0.0.1:{port}{path}"
    options = ("--map", tmp_path / "walk.toml", "--level", 8, "--rule", "wandering_chance=0", "--url", url)
    with serving(tmp_path, *options, port=port), chromium.new_context(**PHONE) as browser:
        phone = Phone(browser, url).sees("Turn 0", "Party")
        phone.taps("x explore").sees("Turn 1").taps_key("←").sees("Turn 2").taps_key("→").sees("Turn 3")
        phone.taps_key("All actions").taps("Listen at a door").sees("Turn 4")
        for _ in range(30):
            if "Victory" in phone.screen:
                break
            phone.taps_one_of("Open it", "on downward", "f fight", "o open", "t stairs", "x explore")
        phone.taps("x export")
        for choice, name in (("A web page", "run.html"), ("The run file", "run.jsonl")):
            with phone.page.expect_download() as download:
                phone.taps(choice)
            download.value.save_as(tmp_path / name)
            phone.sees("downloading").taps_key("Esc")
        assert phone.errors == [] and phone.page.evaluate("document.activeElement.inputMode") == "none"
    assert verify(tmp_path / "run.jsonl").outcome == "same"
    assert "A short walk" in (tmp_path / "run.html").read_text("utf-8")
