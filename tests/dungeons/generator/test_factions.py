"""Who lives on a generated depth."""

from functools import cache

import pytest
from msgspec.structs import replace

from crawler import abilities
from crawler.content import factions, loader
from crawler.dungeons.generator import generate, lairs, layout
from crawler.dungeons.generator.themes import setting_of
from crawler.dungeons.map_format import usual_wanderers
from crawler.model.ability import Quality
from crawler.model.dice import Stream
from tests.dungeons.generator import faction_survey as survey

CONTENT, TABLE = loader.content(), factions.factions()
EVERYWHERE = replace(TABLE.seats[0], holds=tuple(survey.DEPTHS))
SEEDS = [f"held {number}" for number in range(6)]
dungeon = cache(lambda seed: survey.dungeon(seed)[1])


def site(depth, times):
    setting = setting_of("held", depth)
    budget = replace(setting.budget, lair=times * setting.budget.lair)
    return layout.dig(CONTENT, Stream("held", "site"), setting._replace(budget=budget))


@pytest.mark.parametrize("name", TABLE.named)
def test_a_faction_can_fill_any_depth_with_some_who_are_heard(name, monkeypatch):
    monkeypatch.setattr(factions, "seated", lambda content, seed: {name: EVERYWHERE})
    faction = TABLE.named[name]
    assert faction.trap in CONTENT.traps and factions.signs_of(faction.leader)
    assert all(factions.faction_of(kind) == name for kind in faction.members)
    assert not faction.want.item or faction.want.item in CONTENT.items
    for depth in survey.DEPTHS:
        own = factions.at_home(faction.members, depth)
        heard = {kind for kind in own if not abilities.has(CONTENT.monsters[kind], Quality.UNHEARD)}
        for times in (1, 5):  # however far the budget outgrows its monsters
            assert set(lairs._mainstays(site(depth, times), 100)) & (heard or set(own)), depth
    assert sum(not abilities.has(CONTENT.monsters[kind], Quality.UNHEARD) for kind in faction.members) >= 3


@pytest.mark.parametrize("seed", SEEDS)
def test_each_leader_has_one_lair_on_its_depth_among_its_own(seed):
    for name, seat in factions.seated(CONTENT, seed).items():
        courts = [
            (depth, factions.faction_of_band(survey.kinds_in(lair.groups)))
            for depth, depth_map in enumerate(dungeon(seed), 1)
            for lair in depth_map.lairs
            if lair.groups[0].monster == TABLE.named[name].leader
        ]
        assert courts == [(seat.court, name)]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_other_factions_are_left_out(seed):
    above_the_keeper = survey.monsters_of(dungeon(seed)[:-1])
    assert {*map(factions.faction_of, above_the_keeper)} - {""} == {*factions.seated(CONTENT, seed)}


def test_two_seeds_share_few_kinds():
    assert survey.shared([*map(dungeon, SEEDS)]) < 0.45


def test_a_maps_usual_table_has_none_of_the_factions_own():
    assert [it.monster for it in usual_wanderers(CONTENT, 1)] == [
        "giant-rat", "kobold", "goblin", "skeleton", "cave-bat", "bandit", "gremlin", "giant-centipede",
    ]  # fmt: skip


def test_content_from_before_the_factions_still_fills_its_depths():
    older = replace(CONTENT, monsters={kind: it for kind, it in CONTENT.monsters.items() if any(it.depths)})
    depth_maps = [generate(older, "older", depth) for depth in survey.DEPTHS]
    assert all(it.lairs for it in depth_maps) and survey.monsters_of(depth_maps) <= older.monsters.keys()
