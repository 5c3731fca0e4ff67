from itertools import combinations
from statistics import fmean

import pytest
from msgspec.structs import replace

from crawler.content import loader, relics
from crawler.dungeons.generator import generate
from crawler.dungeons.generator.relics import Deal, deal
from crawler.model.setup import LAST_DEPTH, PRIZE_DEPTH

CONTENT = loader.content()


def dealt(seed, depths):
    deals = [deal(CONTENT, seed, depth) for depth in range(1, depths + 1)]
    return [id for it in deals for id in (*it.hidden, *it.vault, it.prize) if id]


@pytest.mark.parametrize("seed", "abc")
def test_no_relic_is_dealt_twice(seed):
    ids = dealt(seed, LAST_DEPTH)
    assert len(ids) == len(set(ids)) > 30


def test_seeds_differ_and_every_relic_turns_up():
    runs = [set(dealt(str(seed), PRIZE_DEPTH)) for seed in range(25)]
    assert set().union(*runs) == relics.every().keys()
    assert fmean(len(one & other) / len(one) for one, other in combinations(runs, 2)) < 0.5


def test_content_without_relics_is_dealt_none():
    items = {id: it for id, it in CONTENT.items.items() if it.kind != "relic"}
    assert deal(replace(CONTENT, items=items), "a", 1) == Deal()


@pytest.mark.parametrize("depth", range(1, PRIZE_DEPTH + 1))
def test_a_depth_holds_what_it_was_dealt(depth):
    depth_map, wanted = generate(CONTENT, "relics", depth), deal(CONTENT, "relics", depth)
    in_chests = [id for chest in depth_map.chests for id in chest.items if id in relics.every()]
    vaults = [it for it in depth_map.features if it.name_id == "relics.vault"]
    assert sorted(in_chests) == sorted(wanted.hidden)
    assert [choice.then.give for it in vaults for choice in it.choices] == [(id,) for id in wanted.vault]
    assert len({relics.every()[id].subject for id in wanted.vault}) == len(wanted.vault)
