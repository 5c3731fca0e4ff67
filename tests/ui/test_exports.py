"""The web page, the chronicle, and the menu that makes them."""

import re
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from crawler.cli.main import main
from crawler.runs import disclosure
from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.playback import Playback
from crawler.ui.exports.formats import Export
from crawler.ui.menus import waiting
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.screenshots import Screenshots
from tests.endings import ended
from tests.runs.goldens import FOLDER
from tests.runs.recorded import by_bot, forge, python, read_lines, scripted, small_setup
from tests.ui.pages import all_text, recordings
from tests.ui.sitting import sitting, watching

LAIR = "[[lair]]\nat = [{x}, 1]\nmonsters = '1 {monster}'"
HOSTILE = '</script><img src=x onerror="alert(1)"><!-- $title'


def export(run, suffix, *more):
    to = run.with_name(f"out{len([*run.parent.iterdir()])}{suffix}")
    result = CliRunner().invoke(main, list(map(str, ("export", run, "--to", to, *more))))
    return to.read_text("utf-8") if result.exit_code == 0 else result.stderr


@pytest.fixture
def run(tmp_path):
    return scripted(tmp_path / "run.jsonl", "east", "listen", "search", "wait", "wait").path


def test_the_page_holds_every_frame_as_the_game_draws_it(tmp_path):
    path = by_bot(tmp_path / "run.jsonl", 60).path
    held = recordings(export(path, ".html", "--overlay"))
    assert [*held] == ["wide-players", "wide-referee", "narrow-players", "narrow-referee"]
    playback, camera = Playback.open(path), Screenshots(120, 40, False)
    assert len(held["wide-players"]) == len(playback)
    for position, frame in enumerate(held["wide-players"]):
        playback.seek(position)
        assert frame == ["".join(it.text for it in row) for row in camera.take(PlayerReplay(playback))]


@pytest.mark.parametrize("how", [(".html",), (".md",), (".md", "--full"), (".cast",), (".svg", "--turn", 2)])
def test_hidden_rolls_are_in_an_export_only_with_the_overlay(tmp_path, how):
    path = scripted(
        tmp_path / "run.jsonl", "east", "listen", setup=small_setup(extra=LAIR.format(x=5, monster="goblin"))
    ).path
    assert "door.listen" not in all_text(export(path, *how)) and not disclosure.is_recorded(path)
    assert "door.listen" in all_text(export(path, *how, "--overlay")) and disclosure.is_recorded(path)


def test_a_phone_is_shown_the_referees_rolls_too(run):
    assert "door.listen" in "".join(recordings(export(run, ".html", "--overlay"))["narrow-referee"][2])


def test_names_seeds_and_notes_add_no_markup_to_the_page(tmp_path):
    def tags(page):
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, attributes: found.append((tag, [name for name, _ in attributes]))
        parser.feed(page)
        return found

    pages = []
    for text in ("harmless", HOSTILE):
        ended("late", path := tmp_path / f"{len(text)}.jsonl").close()
        lines = read_lines(path)
        setup = lines[0]["setup"]
        setup["company"]["heroes"][0]["name"], setup["seed"] = text[:24], text
        Playback.open(forge(path, lines)).add_note(1, text)
        pages.append(export(path, ".html"))
    assert tags(pages[0]) == tags(pages[1]) and len(tags(pages[0])) > 50
    assert f"◆ {HOSTILE}" in all_text(pages[1]) and HOSTILE not in pages[1]


@pytest.mark.parametrize("how", [(".html",), (".md",), (".md", "--full"), (".cast",)])
def test_a_range_holds_nothing_from_outside_it(run, how):
    for turn in (1, 3, 5):
        Playback.open(run).add_note(turn, f"Note{turn}")
    assert set(re.findall(r"Note\d", all_text(export(run, *how, "--from", 2, "--turn", 4)))) == {"Note3"}


@pytest.mark.parametrize(
    ("how", "complaint"),
    [
        ((".md", "--from", 4, "--turn", 2), "begin at turn 4 and stop at turn 2"),
        ((".md", "--from", 9), "no turn 9"),
        ((".svg", "--from", 1), "of one turn"),
        ((".html", "--full"), "is for a chronicle"),
    ],
)
def test_options_that_make_no_sense_are_refused(run, how, complaint):
    assert complaint in export(run, *how) and not [*run.parent.glob("out*")]


def test_the_chronicle_tells_the_fight_and_draws_the_route_but_leaves_out_the_walking(tmp_path):
    setup = small_setup(grid="#########\n#<..+..>#\n#########", extra=LAIR.format(x=6, monster="skeleton"))
    path = scripted(tmp_path / "run.jsonl", "east", "open", setup=setup).path
    story = export(path, ".md")
    assert re.search(r"^2\. \*\*Turn 2\.\*\* A skeleton, ", story, re.MULTILINE)
    assert re.search(r"^██< [•2] [•2] ", story, re.MULTILINE)
    assert "You walk" not in story and "You walk" in export(path, ".md", "--full")


@pytest.mark.parametrize("way", ["through", "retired", "late"])
def test_the_page_and_the_chronicle_say_how_it_ended(tmp_path, way):
    ended(way, path := tmp_path / "run.jsonl").close()
    title = re.search(r"\n\n(.+?)\. Score", export(path, ".md"))[1]
    assert f"## {title}" in export(path, ".md")
    assert f"<h1>{title}</h1>" in export(path, ".html").replace("&#x27;", "'")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.jsonl")), ids=lambda path: path.name)
def test_every_stored_run_has_a_story_that_stays_short_and_misses_no_death(path):
    playback = Playback.open(path)
    story = "".join(Export(playback, ".md", 0, len(playback) - 1))
    passages = re.findall(r"^\d+\. \*\*.*", story, re.MULTILINE)
    assert len(passages) < 60
    for who in playback.last_known.fallen:
        assert playback.last_known.people[who].name in " ".join(passages)


def test_the_end_screen_exports_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = ended("late", tmp_path / "late.jsonl")
    with sitting(lambda ui: PlayScreen(ui, PlayerRun(run)), tmp_path) as sat:
        assert "x export" in sat.screen
        assert "Wrote" in sat.press("x", "w", "enter").let_it_run().words
        assert "already exists" in sat.press("escape", "w", "enter").words
        assert "Wrote" in sat.press("escape", "r").type("2").press("enter").words
    assert (tmp_path / "late.html").read_text("utf-8") == export(tmp_path / "late.jsonl", ".html")
    assert (tmp_path / "late.jsonl2").read_bytes() == (tmp_path / "late.jsonl").read_bytes()


def test_an_export_in_the_replay_shows_a_bar_and_can_be_given_up(run, monkeypatch):
    monkeypatch.chdir(run.parent)
    monkeypatch.setattr(waiting, "A_TICK", -1)
    with watching(run) as sat:
        replay = sat.press("right").ui.top.replay
        assert "Exporting" in sat.press("x", "w", "enter").let_it_run(3).screen and "━┄" in sat.screen
        assert "The run file" in sat.press("escape").screen and replay.position() == 1
    assert not [*run.parent.glob("*.html")]


def test_a_visitor_downloads_an_unfinished_runs_file_only_with_the_secrets_on(run):
    with watching(run) as sat:
        got = {}
        sat.ui.guest, sat.ui.download = True, got.__setitem__
        assert "downloading run.md" in sat.press("x", "c").let_it_run().words
        assert "Turn the secrets on" in sat.press("escape", "r").words
        assert [*got] == ["run.md"] and not disclosure.is_recorded(run)
        sat.press("s", "r")
        assert got["run.jsonl"] == run.read_bytes() and disclosure.is_recorded(run)


def test_text_mode_exports_from_a_replay(run):
    typed = f"export\nthe chronicle\n{run.with_suffix('.md')}\n"
    assert "Wrote" in python("-m", "crawler", "replay", run, "--text", script=typed).stdout
    assert "## The route" in run.with_suffix(".md").read_text("utf-8")


def test_a_visitor_can_tap_any_action_in_a_list(run):
    with watching(run) as sat:
        sat.ui.guest = True
        sat.click(*sat.press("f10").find("One command on"))
        assert "turn 1 of 5" in sat.screen


@pytest.mark.parametrize("suffix", [".html", ".md"])
def test_whoever_is_sent_a_challenge_is_told_how_to_play_and_compare(suffix, run, tmp_path):
    ended("no haul", path := tmp_path / "challenge.jsonl").close()
    assert "crawler --challenge BBB-CCC-DDD" in (text := export(path, suffix)) and "crawler compare" in text
    assert "crawler --challenge" not in export(run, suffix)
