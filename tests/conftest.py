import signal

import pytest

from crawler.text.language import set_language


def pytest_configure():
    # A shell's background job hands on an ignored Ctrl+C, which tests need to stop long commands.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def a_new_players_machine(tmp_path, monkeypatch):
    """No test sees the settings, the locale or the language of another, or of whoever runs them."""
    monkeypatch.setenv("CRAWLER_SETTINGS", str(tmp_path / "settings" / "settings.json"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("LANGUAGE", raising=False)
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def traces_that_stay(monkeypatch):
    """So that no screen under test depends on how long the test has taken."""
    monkeypatch.setattr("crawler.ui.paint.traces.SECONDS", 3600)
