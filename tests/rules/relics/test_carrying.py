import pytest

from crawler.content import relics
from crawler.rules.relics.carrying import carried, charges
from crawler.rules.relics.using import USES
from crawler.text import rulebook
from crawler.text.narration import narrate
from crawler.text.phrases import describe_item
from tests.rules.relics.holding import Holding, fighting
from tests.scenes import Scene


def test_charges_run_out_and_come_back_in_town():
    scene = Holding("moth-feeler")
    for _ in range(most := charges(scene.known, "moth-feeler")):
        scene.use()
    assert "no charge" in scene.refuses("use moth-feeler")
    assert "no charge" in scene.do("drop moth-feeler", "step east", "step west").refuses("use moth-feeler")
    assert charges(scene.do("stairs").known, "moth-feeler") == most


def test_a_relic_says_why_it_cannot_be_used():
    assert "by itself" in Holding("wolf-pelt").refuses("use wolf-pelt")
    assert "for a fight" in Holding("war-drum").refuses("use war-drum")
    assert "in town" in Holding("chandlers-seal").refuses("use chandlers-seal")
    assert "encounter first" in fighting("moth-feeler").refuses("use moth-feeler")
    assert "dungeon" in Holding("moth-feeler").do("stairs").refuses("use moth-feeler")


def test_all_that_are_used_have_charges_and_say_so():
    every = relics.every()
    assert USES.keys() == {id for id, it in every.items() if it.does.startswith("Use it")}
    assert all(every[id].charges for id in USES)


@pytest.mark.parametrize("relic", relics.every())
def test_it_is_explained_where_it_is_found_and_in_the_rulebook(relic):
    scene = Scene("####\n#<.#\n####", f"[[chest]]\nat = [2, 1]\nitems = ['{relic}']").do("open")
    words = describe_item(scene.known, relic)
    assert "{" not in words and words.endswith(".")
    assert any(
        words in line.text for line in narrate(scene.known, [it for it in scene.events if not it.secret])
    )
    assert rulebook.entry(f"relic.{relic}").statements == (("ours", words),)


def test_a_maps_own_item_with_a_relics_id_is_no_relic():
    scene = Scene("####\n#<.#\n####", "[lore.items.moth-feeler]\nname = 'feeler'\nprice = 5")
    scene.known.party.pack["moth-feeler"] = 1
    assert not carried(scene.known) and "not a potion" in scene.refuses("use moth-feeler")
