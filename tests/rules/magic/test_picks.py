import pytest
from msgspec.structs import replace

from crawler.content.loader import content
from crawler.model.options import Options
from crawler.parties.party_file import dump_party, parse_party
from crawler.parties.spell_deals import MAINSTAYS, on_offer
from crawler.rules.preparing import prepare
from tests.rules.combat.arena import town, wizard
from tests.scenes import Scene

SEEDS = [f"picks-{n}" for n in range(12)]
FILE = "[[hero]]\nname = 'Ota'\nclass = '{}'\nrace = 'human'\n"


def party(text):
    return parse_party(text, "file", content(), Options())


def trained(seed="arena", **fields):
    return town([wizard(**{"xp": 610} | fields)], gold=10**4, seed=seed).do("train h1")


@pytest.mark.parametrize(("calling", "least"), [("wizard", 36), ("ranger", 12), ("cleric", 12)])
def test_the_lists_are_long(calling, least):
    assert sum(spell.caster == calling for spell in content().spells.values()) >= least


def test_each_pick_is_from_three_that_the_seed_deals():
    scene = trained()
    first = scene.hero("h1").offered
    assert len(set(first)) == 3 and first == trained().hero("h1").offered
    assert len({trained(seed).hero("h1").offered for seed in SEEDS[:3]}) == 3
    other = next(it for it in ("sleep", "light", "ward", "veil") if it not in first)
    assert "not offered" in scene.refuses(f"learn h1 {other}")
    second = scene.do(f"learn h1 {first[0]}").hero("h1").offered
    assert len(second) == 3 and first[0] not in second
    assert scene.do(f"learn h1 {second[0]}").hero("h1").offered == ()


def test_another_level_does_not_deal_again():
    scene = trained(xp=10**6)
    first = scene.hero("h1").offered
    assert scene.do("train h1").hero("h1").offered == first


def test_points_buy_only_what_is_dealt():
    scene = trained(level=5, xp=10**6)
    first = scene.hero("h1").offered
    other = next(it for it in ("sleep", "light", "ward", "veil") if it not in first)
    assert scene.refuses(f"spend h1 spell {other}")
    hero = scene.do(f"spend h1 spell {first[1]}").hero("h1")
    assert hero.spells == [first[1]] and len(hero.offered) == 3 and first[1] not in hero.offered


def test_content_without_picks_offers_the_whole_list():
    scene = town([wizard(xp=610)], gold=10**4)
    callings = {name: replace(it, picks=0) for name, it in content().callings.items()}
    scene.known.content = replace(scene.known.content, callings=callings)
    assert len(on_offer(scene.known.content, scene.do("train h1").hero("h1"))) > 20
    assert scene.do("learn h1 unlock", "learn h1 sleep").hero("h1").spells == ["unlock", "sleep"]


@pytest.mark.parametrize(("calling", "count"), [("wizard", 3), ("ranger", 1), ("cleric", 2)])
def test_first_spells_vary_and_always_harm_or_heal(calling, count):
    company = party(dump_party(party(FILE.format(calling))))
    books = [prepare(seed, party=company).company.heroes[0].spells for seed in SEEDS]
    assert len({tuple(book) for book in books}) > 1
    for book in books:
        assert len(set(book)) == count and content().spells[book[0]].effect in MAINSTAYS


def test_named_spells_are_kept():
    company = party(FILE.format("wizard") + "spells = ['ember-dart', 'sleep']")
    hero = prepare("named", party=company).company.heroes[0]
    assert (hero.spells, hero.new_spells, len(hero.offered)) == (["ember-dart", "sleep"], 1, 3)


def test_a_map_keeps_the_first_in_the_list():
    assert Scene("#<.#").hero("h4").spells == ["ember-dart", "sleep", "light"]


def test_a_veteran_picks_the_spells_of_the_levels_given():
    hero = prepare("veteran", party=party(FILE.format("wizard")), level=4).company.heroes[0]
    assert (len(hero.spells), hero.new_spells, len(hero.offered)) == (3, 6, 3)


def test_a_map_may_give_a_spells_id_another_effect_unless_a_monster_casts_it():
    own = "[lore.spells.veil]\nname = 'veil'\neffect = 'boon'"
    assert Scene("#<.#", own).known.content.spells["veil"].effect == "boon"
