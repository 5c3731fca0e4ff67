"""Ids, English names and Czech names, and what is guessed when a word is none of them."""

import unicodedata

import pytest
from msgspec.structs import asdict

from crawler.content.loader import content
from crawler.content.reading import vocabulary
from crawler.content.reading.names import Names, kinds, labels
from crawler.content.reading.spelling import close_to, unaccented
from crawler.content.reading.table_options import read_options
from crawler.dungeons.loading import load_map, shipped_maps
from crawler.model.errors import BadInput
from crawler.text import nouns
from crawler.text.language import set_language
from tools import vocabulary as tool


def spellings(name):
    return name, name.upper(), unaccented(name), unicodedata.normalize("NFD", name), f" {name} "


def test_the_vocabulary_is_what_the_catalogue_says():
    assert vocabulary.PATH.read_text("utf-8") == tool.vocabulary(), "run: make catalogue"


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("map_name", shipped_maps())
def test_whatever_a_screen_calls_a_thing_finds_it(language, map_name):
    whole = content().extended(load_map(map_name, "").dungeon.content)
    set_language(language)
    for table, entries in asdict(whole).items():
        for id in entries:
            shown = {format(nouns.kind(whole, table, id, sex=sex)) for sex in ("male", "female")}
            shown |= {format(nouns.kind(whole, table, id, n), "count").split(" ", 1)[1] for n in (2, 5)}
            assert {kinds(entries).find(it) for name in shown for it in spellings(name)} == {id}


def test_every_label_finds_its_own_value():
    for table, entries in vocabulary.tables().items():
        if table != vocabulary.NOUNS:
            names = labels(tuple(entries), table)
            for id, (czech, *_others) in entries.items():
                assert {names.find(it) for it in spellings(czech)} == {id}


@pytest.mark.parametrize(
    ("typed", "known"),
    [("ac", "race"), ("pole", "plate"), ("pike", "spike"), ("rope", "robe"), ("hp", "xp"), ("", "a")],
)
def test_another_word_is_no_slip(typed, known):
    assert not close_to(typed, [known])
    assert "Try:" in str(Names([known]).unknown(typed))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("goblni", "goblin"), ("gaint rat", "giant-rat"), ("wolff", "wolf"), ("kostlivek", "kostlivec")],
)
def test_a_slip_gets_a_guess(typed, meant):
    assert f"Did you mean “{meant}”?" in str(kinds(content().monsters).unknown(typed))


def test_options_go_by_their_names_too():
    written = {"Zamilování": "NE", "presnost": "ano", "dog_xp": "hraničář", "Turns before a rest": " 5"}
    assert read_options(written) == {
        "love": False,
        "weapon_mastery": True,
        "dog_xp": "ranger",
        "rest_after": 5,
    }


@pytest.mark.parametrize(
    ("name", "hint"), [("rest_aftr", r"Try: rest_after\.$"), ("fog", "Try: known_speed, ")]
)
def test_an_unknown_option_is_guessed_only_if_close(name, hint):
    with pytest.raises(BadInput, match=hint):
        read_options({name: "5"})
