from pathlib import Path

import pytest
from msgspec.structs import replace

from crawler.rules.preparing import prepare
from crawler.runs.access import PlayerRun
from crawler.runs.chronicle import chronicle
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.summary import summarise
from crawler.runs.work import finished
from crawler.ui import ending_art
from crawler.ui.ending import EndScreen
from crawler.ui.menus.hall_of_fame import state_of
from crawler.ui.paint.rows import text_of
from crawler.ui.paint.styles import to_ascii
from crawler.ui.play.play_screen import PlayScreen
from tests.endings import ENDINGS, ended
from tests.runs.recorded import python
from tests.ui.sitting import sitting

GOLDEN = Path(__file__).parents[1] / "runs" / "golden"


def at_the_end(run, saves, size=(80, 24)):
    return sitting(lambda ui: PlayScreen(ui, PlayerRun(run)), saves, size)


def six():
    company = prepare("six").company
    more = [replace(hero, id=f"h{n}", name=f"Sixth{n}") for n, hero in enumerate(company.heroes[:2], 5)]
    return replace(company, heroes=[*company.heroes, *more])


@pytest.mark.parametrize("way", ENDINGS)
def test_each_ending_shows_its_title_picture_and_every_hero_at_any_size(way, tmp_path):
    run = ended(way, party=six())
    with at_the_end(run, tmp_path, (120, 40)) as sat:
        told = sat.ui.top.told
        art = [text_of(row) for row in ending_art.picture(way, len(run.known.party.order))]
        assert all(row in sat.screen and not {"?", "…"} & set(to_ascii(row) + row) for row in art)
        assert all(it in sat.words for it in (told.title.upper(), told.totals, *(f.name for f in told.fates)))
        for size in ((80, 24), (40, 12)):
            sat.resize(*size)
            seen = " ".join([sat.words, *(sat.press("down").words for _ in range(20))])
            assert all(it in seen for it in (told.title.upper(), "Sixth6", "Turns:"))
            sat.press(*["pageup"] * 9)


def test_a_long_page_says_that_there_is_more_and_scrolls_no_further_than_its_end(tmp_path):
    with at_the_end(ended("lamp", party=six()), tmp_path, (80, 14)) as sat:
        top = sat.screen
        assert "more" in sat.rows[-1] and "Descents not used" not in sat.words
        assert "Descents not used" in sat.press(*["pagedown"] * 5).words
        assert sat.press("pageup").screen == top


def test_tab_goes_to_the_map_and_escape_comes_back_before_it_leaves(tmp_path):
    with at_the_end(ended("retired"), tmp_path) as sat:
        first = sat.screen
        assert "Walked past" in sat.press("tab").words
        assert sat.press("tab").screen == sat.press("shift+tab", "escape").screen == first
        assert not any(isinstance(screen, EndScreen) for screen in sat.press("escape").ui.screens)


def test_a_stored_run_of_an_earlier_release_shows_its_own_score_and_no_parts(tmp_path):
    over = [path for path in sorted(GOLDEN.glob("run-*.jsonl")) if summarise(path).ending]
    assert over
    for path in over:
        run = finished(Run.branching(path, None, None))
        with at_the_end(run, tmp_path, (120, 40)) as sat:
            assert f"Score {summarise(path).ending.score}" in sat.rows[0]
            assert "Treasure brought home" not in sat.words and "The living" not in sat.words


def test_a_run_that_was_too_late_is_listed_marked_and_chronicled(tmp_path):
    path = tmp_path / "late.jsonl"
    ended("late", path).close()
    playback = Playback.open(path)
    assert state_of(summarise(path)) == "too late, Turn 1"
    assert playback.moments(False)[-1].kind == "end"
    page = "".join(chronicle(playback, len(playback) - 1, False))
    assert all(
        it in page for it in ("## The Lamp Goes Out", "**Gorm, dwarf warrior 1.** He", "| In all | 0 |")
    )
    assert "Goes Out" not in "".join(chronicle(playback, 0, False))


def test_text_mode_reads_the_ending_out(tmp_path):
    options = ("--text", "--seed", "1", "--rule", "descents=1", "--rule", "wandering_chance=0")
    done = python("-m", "crawler", *options, "--saves", tmp_path, script="stairs up\n2\nq\n")
    assert done.returncode == 0, done.stderr
    for words in ("The Lamp Goes Out", "Vesna, elf ranger 1. She", "Score 0", "Walked past: secret doors"):
        assert words in done.stdout


def test_a_chronicle_lists_a_hero_who_is_still_held():
    playback = Playback.open(GOLDEN / "left-behind.jsonl")
    pages = ["".join(chronicle(playback, at, False)) for at in range(len(playback))]
    assert {"| captive |" in page for page in pages} == {False, True}
