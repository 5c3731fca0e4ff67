"""Long commands show a bar on a terminal and nowhere else, and Ctrl+C stops them cleanly."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from threading import Event

import click
import pytest

from crawler.cli import progress
from crawler.cli.main import main
from crawler.runs import playback, reading
from crawler.runs.work import finished, part
from crawler.text.language import set_language
from crawler.ui.exports.formats import Export
from tests.runs.recorded import scripted

posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and signals")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return scripted(tmp_path / "run.jsonl", *["wait"] * 6).path


def on_a_terminal(monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")


def drawn_at(shares, monkeypatch, capsys, kind):
    """What the thread has drawn once it has seen each share."""
    seen, draw = {share: Event() for share in shares}, kind.draw

    def told(self, share):
        draw(self, share)
        seen.get(share, Event()).set()

    monkeypatch.setattr(kind, "draw", told)
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr(progress, "REDRAW", 0.001)
    on_a_terminal(monkeypatch)
    with progress.progress("Sifting [/b]") as bar:
        for bar.share in shares:
            assert seen[bar.share].wait(60)
        bar.echo("a result")
    return capsys.readouterr()


def test_the_bar_is_on_standard_error_and_gives_the_cursor_back(monkeypatch, capsys):
    out, err = drawn_at([0.3, 0.6], monkeypatch, capsys, progress._Bar)
    assert out == "a result\n"
    assert "Sifting [/b]" in err and "30%" in err and "60%" in err and "Ctrl+C stops." in err
    assert err.rindex("\x1b[?25h") > err.rindex("\x1b[?25l")


def test_a_bar_that_falls_due_as_the_work_ends_is_not_drawn(monkeypatch, capsys):
    class Late(Event):
        """Its first wait times out just as it is set."""

        waited = False

        def wait(self, timeout=None):
            super().wait()
            over, self.waited = self.waited, True
            return over

    monkeypatch.setattr(progress, "Event", Late)
    on_a_terminal(monkeypatch)
    with progress.progress("Sifting"):
        pass
    assert capsys.readouterr().err == ""


def test_in_text_mode_it_is_a_few_plain_lines_in_the_players_language(monkeypatch, capsys):
    set_language("cs")
    with click.Context(main) as context:
        context.params["text"] = True
        _out, err = drawn_at([0.1, 0.3, 0.4, 0.8], monkeypatch, capsys, progress._Lines)
    assert err == "Sifting [/b]. Ctrl+C zastaví.\n25%\n75%\n"


def test_a_pipe_gets_no_bar(monkeypatch, capsys):
    monkeypatch.setattr(progress.Progress, "shown_on", None)
    with progress.progress("Sifting") as bar:
        assert list(bar.each("ab", 2)) == ["a", "b"]
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("export run.jsonl --to out.cast", "Exporting"),
        ("export run.jsonl --to out.md", "Exporting"),
        ("verify run.jsonl run.jsonl", "Verifying"),
        ("compare run.jsonl run.jsonl", "Comparing"),
        ("note run.jsonl 1 here", "Opening the run"),
        ("map show barrow", "Drawing the map"),
        ("map check barrow", "Checking the map"),
        ("map convert barrow", "Writing the map"),
        ("map generate --seed a --depths 1", "Writing the map"),
        ("sim --runs 2 --jobs 1 --turns 2 --map barrow", "Playing"),
    ],
)
def test_each_long_command_moves_a_bar(words, title, run, monkeypatch, capsys):
    shown = {}

    @contextmanager
    def shown_on(self, words):
        yield
        shown[words] = self.share

    monkeypatch.setattr(progress, "_Bar", str)
    monkeypatch.setattr(progress.Progress, "shown_on", shown_on)
    on_a_terminal(monkeypatch)
    with pytest.raises(SystemExit, match="0"):
        main(words.split())
    assert 0 < shown[title] <= 1


def test_opening_a_run_tells_shares_that_only_rise(run, monkeypatch):
    monkeypatch.setattr(reading, "STRIDE", 2)
    shares = []
    opened = finished(part(playback.Playback.opening(run), 0.5, 1), shares.append)
    assert len(opened) == 7 and len(shares) > 4
    assert shares == sorted(shares) and 0.5 < shares[0] < 0.9 < shares[-1] <= 1


@posix
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 1), (signal.SIGTERM, 143)])
def test_an_export_that_is_stopped_leaves_no_file(number, status, run, monkeypatch, capsys):
    def stopped(_job):
        yield "x" * 100_000
        signal.raise_signal(number)
        yield "more"

    monkeypatch.setattr(Export, "__iter__", stopped)
    with pytest.raises(SystemExit) as left:
        main(["export", "run.jsonl", "--to", "out.cast"])
    assert left.value.code == status and not run.with_name("out.cast").exists()


def test_a_file_that_cannot_be_written_is_refused_before_the_wait(run, capsys):
    for to, said in (("nowhere/out.cast", "Cannot write"), ("run.jsonl/out.cast", "Cannot write")):
        with pytest.raises(SystemExit, match="2"):
            main(["export", "no-such-run", "--to", to])
        assert said in capsys.readouterr().err


@posix
@pytest.mark.parametrize("send", [os.kill, getattr(os, "killpg", None)])
def test_ctrl_c_stops_a_million_games_and_every_process(send):
    ours, theirs = os.openpty()
    words = [sys.executable, "-m", "crawler", "sim", "--runs", "1000000", "--jobs", "2", "--lang", "cs"]
    env = os.environ | {"TERM": "xterm"}
    sim = subprocess.Popen(words, stdout=theirs, stderr=theirs, start_new_session=True, env=env)
    os.close(theirs)
    said = b""
    try:
        while b"Hraje se" not in said:
            said += os.read(ours, 4096)
        send(sim.pid, signal.SIGINT)
        with suppress(OSError):  # as the last process that has the terminal leaves
            while more := os.read(ours, 4096):
                said += more
    finally:
        os.close(ours)
    assert sim.wait() == 1 and b"Traceback" not in said
