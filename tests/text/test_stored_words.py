"""The game's own words in a stored run keep both languages, however the content is reworded."""

import json
from pathlib import Path

import pytest

from crawler.content import loader, texts
from crawler.dungeons.generator import generate
from crawler.dungeons.importers import import_map
from crawler.model.events.heroes import Talked
from crawler.runs.playback import Playback
from crawler.text import language
from crawler.text.language import prose, sentences, set_language
from crawler.text.narration import narrate
from crawler.ui.play import sights
from tests.runs import goldens
from tests.runs.recorded import by_bot, scripted, small_setup
from tools import catalogue
from tools.messages import find

RELEASED = Path(__file__).with_name("released")  # lines are only ever added
DRAUGHT, DRAUGHT_ID = "A thin draught comes from the wall.", "hints.door.draught"


def released(name):
    return (RELEASED / name).read_text("utf-8").splitlines()


@pytest.fixture
def reword(monkeypatch):
    """Rewords all the content, and gives the new words Czech if asked to."""

    def reworded(translated=False):
        new = {text_id: f"New {text_id}" for text_id in texts.by_id()}
        monkeypatch.setattr(texts, "by_id", lambda: new)
        if translated:
            old = language.pgettext

            def pgettext(context, text):
                return old(context, text.replace("New", "Nové") if language.language() == "cs" else text)

            monkeypatch.setattr(language, "pgettext", pgettext)

    return reworded


def told(path, code):
    """The whole log, and then what looking at each clue and room says."""
    set_language(code)
    playback, said = Playback.open(path), []
    for position in range(len(playback)):
        playback.seek(position)
        said += [entry.text for entry in narrate(playback.world.known, playback.line(position).events)]
    known = playback.world.known
    for at in sorted(known.chart.floor) if known.depth else ():
        said += sights.describe(known, at)
    return "\n".join(said)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "run.jsonl"
    by_bot(path, 150)
    return path


def test_no_released_id_is_dropped_and_every_id_is_listed():
    assert released("ids.txt") == sorted(texts.by_id())


def test_only_traps_share_words_and_so_an_id():
    shared = [text_id for text_id, text in texts.by_id().items() if texts.id_of(text) != text_id]
    assert [text_id for text_id in shared if not text_id.startswith("traps.")] == []


def test_all_words_of_the_first_release_keep_their_czech():
    czech = catalogue.translations()
    assert [line for line in released("words.tsv") if tuple(line.split("\t")) not in czech] == []


def test_the_catalogue_keeps_only_those_unused_words_that_a_run_can_hold():
    czech = dict.fromkeys([("content", "Gone."), ("noun", "gone"), (None, "Gone"), ("content", "Treasury")])
    now = find()
    retired = catalogue.with_retired(now, czech)[len(now) :]
    assert [found.key for found in retired] == [("content", "Gone."), ("noun", "gone")]


@pytest.mark.parametrize("depth", range(1, 9))
def test_every_text_of_a_generated_depth_has_its_id(depth):
    depth_map = generate(loader.content(), "ids", depth)
    pairs = [
        (depth_map.name, depth_map.name_id),
        *((it.text, it.text_id) for it in (depth_map, *depth_map.clues, *depth_map.people)),
    ]
    for room in depth_map.rooms:
        pairs += [(room.name, room.name_id), *zip(room.text, room.text_ids, strict=True)]
    assert all(texts.by_id()[text_id] == text for text, text_id in pairs)


def test_the_clues_that_stock_an_import_have_ids():
    dungeon, _report = import_map("\t\t\t\t\n\tF\tF\tDSL\tF\n\tF\tF\t\tF\n", "cellar.txt", "1")
    clues = dungeon.depths[0].clues
    assert clues and all(texts.by_id()[clue.text_id] == clue.text for clue in clues)


def test_a_stored_run_follows_a_rewording_in_both_languages(stored, reword):
    old = [text for text in texts.by_id().values() if text.endswith(".")]
    reword(translated=True)
    english, czech = told(stored, "en"), told(stored, "cs")
    for start in ("themes.", "rooms.kinds.", "hints."):
        assert f"New {start}" in english and f"Nové {start}" in czech
    assert [text for text in old if text in english] == []


def test_first_words_follow_a_rewording(stored, reword):
    reword()
    event = Talked("h1", "h2", "Old words.", text_id="hints.rival.first")
    assert "New hints.rival.first" in narrate(Playback.open(stored).world.known, [event])[0].text


def test_a_rewording_that_has_no_czech_yet_leaves_the_old_czech(stored, reword):
    before = told(stored, "cs")
    reword()
    assert told(stored, "cs") == before


def test_a_run_without_ids_is_untouched_by_a_rewording(reword):
    golden = goldens.FOLDER / "run-2.jsonl"
    before = told(golden, "en"), told(golden, "cs")
    ours = [text for text in texts.by_id().values() if text.endswith(".") and text in before[0]]
    reword(translated=True)
    assert (told(golden, "en"), told(golden, "cs")) == before
    assert ours and not any(text in before[1] for text in ours)


def test_an_unknown_id_shows_the_stored_words():
    assert prose("Later\x1b words.", "rooms.kinds.later.text") == "Later  words."
    assert sentences(("One.", "Two."), ("nonsense",)) == ["One.", "Two."]
    assert sentences((), (DRAUGHT_ID,)) == []
    set_language("cs")
    assert prose(DRAUGHT, "later") == prose(DRAUGHT, DRAUGHT_ID) != DRAUGHT


@pytest.mark.parametrize("code", ["en", "cs"])
def test_a_maps_own_text_is_shown_as_written_though_it_looks_like_an_id(tmp_path, code):
    path = tmp_path / "run.jsonl"
    scripted(path, "wait", setup=small_setup(extra=f'[[clue]]\nat = [2, 1]\ntext = "{DRAUGHT_ID}"\n'))
    assert DRAUGHT_ID in told(path, code)


def test_a_script_still_finds_the_english_where_it_was(tmp_path):
    by_bot(path := tmp_path / "run.jsonl", 1, level=1)
    opening = json.loads(path.read_bytes().splitlines()[0])["opening"]
    room = next(event for event in opening if event["type"] == "room-entered")
    assert (room["name"], room["name_id"]) == ("Foot of the stairs", "rooms.kinds.foot-of-the-stairs.name")
