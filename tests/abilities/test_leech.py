import pytest

from crawler.text.narration import narrate
from tests.rules.combat.arena import melee, monster


def bites(hp, leech="leech"):
    scene = melee(monster("fierce", leech)).load("monster.trait", 3)
    scene.foes[0].hp = hp
    return scene.round(first="foes", attack=[5])


@pytest.mark.parametrize(("before", "after"), [(10, 13), (19, 20), (20, 20)])
def test_its_hit_heals_it_up_to_its_full_hit_points(before, after):
    assert bites(before).foes[0].hp == after


def test_with_its_own_dice():
    assert bites(10, {"id": "leech", "dice": "1d6+4"}).foes[0].hp == 17


def test_it_is_told():
    scene = bites(10)
    assert "The brute drinks from the wound." in [it.text for it in narrate(scene.known, scene.events)]


def test_one_slain_as_it_strikes_stays_dead():
    scene = melee(monster("fierce", "leech"), foe_hp=1).round(first="both", attack=[5, 5], defence=[1, 1])
    assert scene.blows("brute")[0].damage and scene.endings == [("won", 1)]
