"""The keeper on the screen: what has been learned of it, and the keys that counter it."""

import pytest

from crawler.content import loader
from crawler.content.keepers import keeper_of, keepers
from crawler.model.knowledge import Note
from crawler.rules.preparing import prepare
from tests.rules.combat.arena import Arena, hero, monster
from tests.runs.recorded import python
from tests.ui.sitting import playing

SEED = "keeper"
FACTS = keepers().named[keeper_of(loader.content(), SEED)].facts


def fight(trick, tmp_path):
    foe = monster("fierce", trick, vitality=40, attack=-50, defence=50)
    scene = Arena("#<M#", foe, [hero(name="Front", hp=500), hero(name="Back", hp=500)], pack={"spike": 2})
    return playing(scene.setup, tmp_path)


def test_the_party_menu_has_nothing_of_the_keeper_until_something_is_learned(tmp_path):
    with playing(prepare(SEED), tmp_path) as it:
        it.press("escape", "c")
        assert "front rank" in it.words and "keeper" not in it.words


def test_it_keeps_all_that_was_learned(tmp_path):
    with playing(prepare(SEED, level=7), tmp_path) as it:
        it.press("g", "c").choose("The Lamp's keeper")
        assert all(text in it.words for text in FACTS.values())


def test_text_mode_reads_it_out_again(tmp_path):
    start = ("-m", "crawler", "--text", "--seed", SEED, "--level", "7", "--saves", tmp_path)
    said = " ".join(python(*start, script="g\nc\n6\n").stdout.split())
    assert said.count(FACTS["counter"]) >= 2


@pytest.mark.parametrize(("trick", "item"), [("wax", "torch"), ("shadow", "spike")])
def test_the_use_key_offers_what_stops_the_trick(trick, item, tmp_path):
    with fight(trick, tmp_path) as it:
        it.press("w")
        before = it.known.party.pack[item]
        it.press("u").choose(item)
        assert it.known.party.pack[item] == before - 1


@pytest.mark.parametrize("learned", [True, False])
def test_the_footer_leads_to_covering_the_light_once_that_is_learned(learned, tmp_path):
    with fight("swarm", tmp_path) as it:
        it.known.keeper = "brute"
        if learned:
            it.known.keeper_notes["counter"] = Note("")
        it.press("w")
        assert ("i cover the light" in it.words) == learned
        it.press("i", "enter")
        assert it.known.party.doused == learned


def test_fighting_on_stops_when_the_beam_takes_aim(tmp_path):
    with fight({"id": "beam", "dice": "1"}, tmp_path) as it:
        it.press("w", "F").let_it_run()
        assert any(it.known.encounter.aims.values()) and it.known.encounter.round <= 3


def test_fighting_on_stops_when_the_torch_in_the_wax_goes_out(tmp_path):
    with fight("wax", tmp_path) as it:
        it.press("w", "u").choose("torch").press("F").let_it_run()
        assert [it.known.encounter.round] == [*it.known.encounter.foiled.values()]
