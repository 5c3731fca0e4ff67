"""Each way in which a player might try to get more light than the town can spare."""

import pytest
from msgspec.structs import replace

from crawler.content import loader
from crawler.model.creatures import Trick
from crawler.model.events.bands import BandAppeared
from crawler.model.events.campaign import LightConjured
from crawler.model.events.fights import EncounterBegan
from crawler.model.events.heroes import XpGained
from crawler.model.events.time import Ate
from crawler.model.options import Options
from crawler.model.party import LANTERN, OIL, TORCH
from crawler.model.setup import PRIZE
from crawler.model.squares import square
from crawler.parties.party_file import dump_party, load_party
from crawler.rules.campaign import ration
from crawler.rules.core import chances, constants
from crawler.rules.verbs import allowed
from tests.rules.campaign.staging import Campaign, Generated, depth

SCROLL = "scroll-of-light"


def in_town(scene=None):
    scene = (scene or Campaign().put_out()).to_town()
    scene.known.party.gold = 10**6
    return scene


def buy_all(scene, *items):
    for item in items:
        scene.repeat(f"buy {item}", lambda item=item: not allowed(scene.known, f"buy {item}"))
    return scene


def lit_turns(scene):
    """Of a party that stands still until the dark. The turn in which a scroll is read is not counted."""
    turns = 0
    while chances.has_light(scene.known) or SCROLL in scene.pack:
        lit = chances.has_light(scene.known)
        scene.do("wait" if lit else f"use {SCROLL}")
        turns += lit
    return turns


def test_a_new_party_has_the_ration_and_no_more():
    assert lit_turns(Generated()) == ration.TURNS


@pytest.mark.parametrize("items", [(TORCH, OIL, SCROLL), (OIL, SCROLL, TORCH), (SCROLL, TORCH, OIL)])
def test_no_purse_buys_more_of_any_kind(items):
    scene = buy_all(in_town().do("buy lantern 9"), *items)
    assert "short of light" in scene.refuses("buy torch")
    assert ration.TURNS - constants.TORCH_TURNS < lit_turns(scene.do("stairs")) <= ration.TURNS


def test_nothing_else_in_the_game_gives_light():
    content = loader.content()
    assert {item for item in content.items if ration.turns_in(content, item)} == {TORCH, OIL, SCROLL}


def test_too_many_at_once_are_refused_whole():
    assert "short of light" in in_town().refuses(f"buy torch {ration.TURNS // constants.TORCH_TURNS + 1}")


def test_selling_restocking_hiring_and_staying_for_a_year_bring_no_more():
    scene = in_town()
    for commands in (["sell torch 5"], ["recruit", "recruit"], ["sleep 360"], ["dismiss h1", "recruit h1"]):
        buy_all(scene, TORCH).do(*commands)
        scene.do(*["restock"] * allowed(scene.known, "restock"))
    assert lit_turns(buy_all(scene, TORCH, SCROLL).do("stairs")) == ration.TURNS


def test_light_cannot_be_hidden_from_the_town():
    scene = buy_all(in_town(Campaign(dog=True).put_out()), TORCH)
    for command in ("drop torch", "equip h1 torch", "dog fetch", "use torch"):
        scene.refuses(command)


def test_light_saved_in_one_descent_is_taken_off_the_next():
    assert lit_turns(buy_all(in_town(Campaign()), TORCH).do("stairs")) == ration.TURNS


def test_light_found_below_is_kept():
    scene = Campaign()
    scene.pack[TORCH] += 10
    torches = scene.pack[TORCH]
    assert buy_all(in_town(scene), TORCH).pack[TORCH] == torches


@pytest.mark.parametrize("name", ["", "Map"])
def test_a_filled_lantern_or_a_spell_does_not_outlast_the_stay(name):
    scene = Campaign(name=name).put_out()
    scene.pack.update({LANTERN: 1, OIL: 1, SCROLL: 1})
    scene.do("wait", f"use {SCROLL}")
    assert scene.light > constants.FLASK_TURNS - 3
    assert lit_turns(buy_all(in_town(scene), TORCH).do("stairs")) == ration.TURNS


@pytest.mark.parametrize("name", ["", "Map"])
@pytest.mark.parametrize("down", [0, 1])
def test_light_left_below_is_not_there_in_the_next_descent(name, down):
    scene = Campaign(depth("<.>"), depth("<..>"), name=name, dog=True).do(*["stairs down"] * down)
    scene.do(f"drop torch {scene.pack[TORCH]}").put_out()
    buy_all(in_town(scene), TORCH).do("stairs", *["stairs down"] * down, "step east", "step west")
    assert not scene.world.here.piles and lit_turns(scene) == ration.TURNS - 2 - down


def test_covering_the_flame_saves_none_of_it():
    scene = Campaign().do("light off", *["wait"] * 20, "light on")
    assert lit_turns(scene) == ration.TURNS - 22


def wizards():
    scene = Campaign().put_out()
    for hero in scene.known.heroes:
        hero.spells, hero.mags, hero.max_mags = ["light"], 99, 99
    return scene


def test_a_spell_gives_one_torch_of_light_in_a_descent_however_many_can_cast_it():
    scene = wizards().load("spell.cast", 1, 1).do("cast h4 light")
    assert lit_turns(scene) == constants.TORCH_TURNS
    assert "once in a descent" in scene.refuses("cast h1 light")
    assert "once in a descent" in scene.do("stairs down").refuses("cast h4 light")
    assert scene.come_back().do("cast h4 light").of(LightConjured)


def test_a_failed_casting_may_be_tried_again():
    assert wizards().load("spell.cast", 100, 1).do("cast h4 light", "cast h4 light").of(LightConjured)


def test_without_a_limit_the_spell_is_as_long_and_as_free_as_ever():
    scene = Campaign(descents=0).put_out().load("spell.cast", 1, 1)
    scene.hero("h4").spells = ["light"]
    assert lit_turns(scene.do("cast h4 light", "cast h4 light")) == 12


def test_resting_brings_back_no_mags_and_no_old_wounds():
    scene = Campaign().put_out()
    wizard = scene.hero("h4")
    wizard.hp, wizard.fresh_wounds, wizard.mags = 1, 4, 0
    scene.do(*["rest"] * 200)
    assert (wizard.hp, wizard.mags) == (1 + 4 // constants.BOUND_SHARE, 0)


def test_sitting_behind_a_spiked_door_is_safe_and_brings_only_hunger():
    scene = Campaign(depth("..+" + "." * 20 + "<>", entrance=square(2, 1)), wandering_chance=1)
    scene.do("spike shut", *["rest"] * 300)
    assert scene.of(BandAppeared) and not scene.of((EncounterBegan, XpGained))
    assert scene.light == 0 and scene.of(Ate)[-1].hungry


def test_putting_the_torches_down_for_a_rest_darkens_the_next_turn_too_even_with_a_dog_to_fetch():
    """Checks fall on even turns, so one turn of darkness could be timed to meet none."""
    scene = Campaign(dog=True)
    scene.known.party.dog.tricks["fetch"] = Trick(99)
    scene.do(f"drop torch {scene.pack[TORCH]}").repeat("wait", lambda: not scene.light)
    scene.do("rest").load("dog.obey", 1).do("dog fetch")
    assert TORCH in scene.pack and not chances.has_light(scene.known)


def test_nobody_searches_or_sees_farther_in_the_dark_whatever_their_race():
    scene = Campaign(depth("<" + "." * 30 + ">")).walk_to(2).put_out()
    assert {hero.race for hero in scene.known.heroes} == scene.known.content.races.keys()
    assert "dark" in scene.refuses("search")
    assert max(scene.walk_to(20).known.chart.floor) == scene.known.at + 1


def party_file(tmp_path, pack):
    company = replace(load_party("default", loader.content(), Options()), pack=pack)
    (path := tmp_path / "party.toml").write_text(dump_party(company), "utf-8")
    return str(path)


@pytest.mark.parametrize("level", [1, 6])
@pytest.mark.parametrize("pack", [{TORCH: 500}, {LANTERN: 1, OIL: 500, TORCH: 2}, {SCROLL: 500, TORCH: 1}])
def test_a_party_file_brings_no_more(tmp_path, pack, level):
    scene = Generated(party=party_file(tmp_path, pack), level=level).do(*["stairs"] * (level > 1))
    assert ration.TURNS - constants.FLASK_TURNS < lit_turns(scene) <= ration.TURNS


def test_a_party_file_cannot_bring_the_lamp(tmp_path):
    assert not Generated(party=party_file(tmp_path, {PRIZE: 1})).to_town().known.ending
