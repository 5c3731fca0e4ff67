"""Stand-ins, the story's monster, and lairs that suit the party."""

import json

import pytest

from crawler.content.factions import factions
from crawler.content.keepers import keepers
from crawler.content.loader import content
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.importers.bestiary import MOST_IN_A_BAND, Bestiary
from crawler.dungeons.importers.vocabulary import vocabulary
from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.model.dice import highest
from crawler.model.setup import LAST_DEPTH
from crawler.parties.veterans import fitting_depth
from crawler.rules.preparing import map_for, prepare
from tests.dungeons.importers.files import donjon, imported, watabou
from tests.dungeons.text_ids import in_words


def monsters(dungeon, groups):
    known = content().extended(dungeon.content).monsters
    return [known[group.monster] for group in groups for _ in range(highest(group.number))]


def lair_of(encounter, depth=1):
    dungeon, depth_map, _ = imported(donjon(detail={"monster": [encounter]}), depth=depth)
    assert parse_map(dump_map(dungeon), "again.toml") == in_words(dungeon)
    return monsters(dungeon, depth_map.lairs[0].groups)


@pytest.mark.parametrize(
    ("encounter", "name", "plural"),
    [
        ("Duergar Tinker (cr 1, p. 3); hard", "duergar tinker", "duergar tinkers"),
        ("2 x Salt Witch of Ur (cr 1/2)", "salt witch of Ur", "salt witches of Ur"),
        ("3 Mud Wolves", "mud wolf", "mud wolves"),
        ("Dragon", "dragon", "dragons"),
        ("Snuffer", "snuffer", "snuffers"),
        ("Žabí král", "žabí král", "žabí králs"),
    ],
)
def test_a_stand_in_keeps_its_name(encounter, name, plural):
    monster = lair_of(encounter)[0]
    assert (monster.name, monster.plural) == (name, plural)
    assert monster.xp <= tuning().budgets[0].lair * 2


def test_a_stand_in_is_of_a_like_sort():
    assert "talker" in lair_of("Duergar Tinker")[0].abilities + lair_of("Duergar Tinker")[0].traits
    assert "undead" in lair_of("Badger Zombie")[0].abilities + lair_of("Badger Zombie")[0].traits


def test_one_of_ours_stays_itself():
    assert lair_of("2 x Goblin") == [content().monsters["goblin"]] * 2


def test_one_name_is_one_monster():
    file = donjon(detail={"monster": ["Tin Pup (cr 2)"]}, wandering_monsters={"1": "2 x Tin Pup"})
    dungeon, depth_map, report = imported(file)
    assert list(dungeon.content.monsters) == ["tin-pup"]
    assert depth_map.wandering[0].monster == depth_map.lairs[0].groups[0].monster
    assert "fight like ours (1): Tin Pup" in report


@pytest.mark.parametrize("depth", range(1, LAST_DEPTH + 1))
def test_no_leader_or_keeper_stands_in(depth):
    unique = {it.leader for it in factions().named.values()} | {*keepers().named, "snuffer"}
    looks = [(it.colour, it.vitality, it.abilities) for it in map(content().monsters.get, unique)]
    bestiary = Bestiary(content(), depth)
    names = [sort.words.partition(" ")[0] + " thing" for sort in vocabulary().sort]
    for name in names + [content().monsters[kind].name for kind in unique]:
        [group] = bestiary.lair(name)
        monster = bestiary.monster(group.monster)
        assert group.monster not in unique
        assert (monster.colour, monster.vitality, monster.abilities) not in looks


def test_every_sort_is_like_monsters_that_exist():
    assert {kind for sort in vocabulary().sort for kind in sort.like} <= content().monsters.keys()


@pytest.mark.parametrize("depth", [1, 3, 8, LAST_DEPTH])
@pytest.mark.parametrize(
    "encounter", ["40 x Kobold", "Tin Titan (cr 30) and 9 x Orc (cr 1/2); deadly", "6 x Lich", "Tin Titan"]
)
def test_a_lair_suits_the_party(encounter, depth):
    band, usual = lair_of(encounter, depth), tuning().budgets[depth - 1].lair
    assert len(band) <= MOST_IN_A_BAND
    assert usual / 5 <= sum(it.xp for it in band) <= usual * tuning().lair_strength[1] / 100


def test_an_easy_encounter_stays_easier_than_a_deadly_one():
    assert len(lair_of("8 x Goblin (cr 1); easy")) < len(lair_of("8 x Goblin (cr 1); deadly"))


@pytest.mark.parametrize("seed", range(12))
def test_a_stocked_lair_has_no_more_of_a_kind_than_is_usual(seed):
    file = watabou()
    file["rects"][1]["w"] = 12  # so that the last room reaches out of sight of the way in
    _, depth_map, _ = imported(file, str(seed))
    groups = [group for lair in depth_map.lairs for group in lair.groups]
    assert groups
    assert all(int(it.number) <= highest(content().monsters[it.monster].number) for it in groups)


def test_heroes_above_the_level_asked_for_get_a_deeper_stocking(tmp_path):
    path = tmp_path / "cellar.json"
    path.write_text(json.dumps(donjon(detail={"monster": ["Tin Titan"]})))
    veterans = prepare("s", level=8).company
    dungeons = [map_for(str(path), "s", *who, {}).dungeon for who in ((veterans, 1), ("default", 8))]
    expected = imported(path.read_text(), "s", fitting_depth(8))[0]
    assert dungeons == [expected] * 2
    assert expected != map_for(str(path), "s", "default", 1, {}).dungeon


@pytest.mark.parametrize(
    ("story", "name", "many"),
    [
        ("Last spring a fearsome glass heron has made its home here.", "glass heron", False),
        ("A huge, blind eel made its lair here.", "blind eel", False),
        ("The cellar is old. It is overrun with foxes.", "fox", True),
        ("It is infested by cave flies, which eat the mortar.", "cave fly", True),
        ("A gang of tinkers moved in.", "tinker", True),
        ("It is squatted by a band of thieves.", "thief", True),
    ],
)
def test_the_storys_monster_has_the_last_room(story, name, many):
    dungeon, depth_map, _ = imported(watabou(story=story))
    last = depth_map.rooms[1].covered()
    [band] = [monsters(dungeon, lair.groups) for lair in depth_map.lairs if lair.at in last]
    assert ({it.name for it in band}, len(band) > 1) == ({name}, many)
    assert (name in [it.name for it in monsters(dungeon, depth_map.wandering)]) == many
    assert dungeon.text == story
