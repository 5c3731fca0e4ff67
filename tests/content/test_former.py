"""Maps, parties, lessons and imports that name what the game no longer has still open whole."""

import tomllib
from pathlib import Path

import pytest

from crawler.content import former, loader
from crawler.dungeons.importers.matching import Matcher
from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.model.dice import Stream
from crawler.model.options import Options
from crawler.parties.advancement import learnable
from crawler.parties.party_file import parse_party
from crawler.rules.preparing import prepare
from tests.scenes import Scene, small_map

RELEASED = tomllib.loads((Path(__file__).parent / "released_ids.toml").read_text())
WERE, NOW = former.as_they_were(), loader.content()
GRID = "#####\n#<.>#\n#####"


def chest_of(items):
    return f"[[chest]]\nat = [2, 1]\nitems = {list(items)}\n"


def party_of(hero="class = 'warrior'", rest=""):
    return parse_party(f"[[hero]]\nname = 'Ada'\nrace = 'human'\n{hero}\n{rest}", "party", NOW, Options())


@pytest.mark.parametrize("table", ["items", "spells"])
def test_every_released_id_is_either_current_or_former(table):
    now, were = getattr(NOW, table).keys(), getattr(WERE, table).keys()
    assert set(RELEASED[table]) <= now | were
    assert not now & were


@pytest.mark.parametrize("start", range(0, len(RELEASED["items"]), 20))
def test_a_map_may_hold_any_released_item(start):
    items = RELEASED["items"][start : start + 20]
    dungeon = small_map(GRID, chest_of(items))
    content = prepare("x", dungeon).content
    assert dungeon.depths[0].chests[0].items == tuple(items)
    assert dungeon.content.items.keys() == WERE.items.keys() & items
    assert all(content.items[item].spell in ("", *content.spells) for item in items)
    assert parse_map(dump_map(dungeon)) == dungeon


def test_a_maps_own_scroll_may_hold_any_released_spell():
    own = "".join(
        f"[lore.items.s-{it}]\nname = 's'\nkind = 'scroll'\nspell = '{it}'\n" for it in RELEASED["spells"]
    )
    assert set(RELEASED["spells"]) <= prepare("x", small_map(GRID, own)).content.spells.keys()


def test_a_party_may_carry_every_released_item():
    pack = "[pack]\n" + "".join(f"{item} = 1\n" for item in RELEASED["items"])
    setup = prepare("x", party=party_of(rest=pack), rules={"descents": 0})
    assert list(setup.company.pack) == RELEASED["items"]
    assert all(setup.content.items[item].spell in ("", *setup.content.spells) for item in RELEASED["items"])


@pytest.mark.parametrize("calling", ["wizard", "ranger"])
def test_a_hero_may_know_any_released_spell_from_its_old_level(calling):
    for spell, level in RELEASED[calling].items():
        setup = prepare("x", party=party_of(f"class = '{calling}'\nlevel = {level}\nspells = ['{spell}']"))
        (hero,) = setup.company.heroes
        assert hero.spells == [spell]
        assert spell in setup.content.spells
        hero.spells = []
        assert WERE.spells.keys().isdisjoint(learnable(setup.content, hero))


def test_a_former_charm_works_as_it_did_and_is_not_on_offer():
    scene = Scene(GRID, party=party_of("class = 'warrior'\ngear = ['ear trumpet']"))
    trumpet = scene.known.content.items["ear-trumpet"]
    assert trumpet.bonuses == {"door.listen": 2}
    assert "sells" in scene.do("stairs").refuses("buy ear-trumpet")
    assert "iron-gauntlet" not in scene.known.content.items


def test_a_field_that_has_a_former_spells_name_does_not_bring_the_spell():
    feature = (
        "[[feature]]\nat = [2, 1]\nname = 'Spring'\nchoice = [{ name = 'Drink', then = { vigour = 1 } }]"
    )
    assert not small_map(GRID, feature).content.spells


def test_a_new_run_has_nothing_former():
    content = prepare("x").content
    assert WERE.items.keys().isdisjoint(content.items)
    assert WERE.spells.keys().isdisjoint(content.spells)


def test_a_lesson_that_says_to_buy_one_has_it_for_sale():
    assert former.taught_in('before = ["stairs", "buy ear-trumpet"]', NOW).items["ear-trumpet"].sold


def test_an_import_knows_one_by_its_name():
    matcher = Matcher(former.readable(NOW), Stream("x", "import"))
    for prose in (False, True):
        assert matcher.loot("a runed dagger", prose) == (0, ("runed-dagger",), (), ())
