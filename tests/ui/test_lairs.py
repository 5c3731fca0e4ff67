"""A lair's door on the screen: its sign, the plans, and the ground of the fight."""

from tests.rules.combat.arena import Arena, hero, monster
from tests.ui.sitting import playing

SIGN = "[[door]]\nat = [2, 0]\nsign = 'Bones lie by the door.'"


def test_from_a_sign_to_a_fight_at_the_doorway(tmp_path):
    scene = Arena("#<+..M#", monster("fierce", vitality=20), [hero(hp=500)], number=3, extra=SIGN)
    with playing(scene.setup, tmp_path) as it:
        assert all(words in it.words for words in ("+?", "Bones lie by the door.", "Signs of a lair."))
        give = it.ui.top.controller.give
        assert give("die door.listen 1") and give("die lair.lure 1")
        assert "o plans" in it.press("l").words
        assert "Smoke them out" in it.press("o").words and "83%" in it.words
        assert "They are in a doorway" in it.choose("Lure them").words
        assert "Thrust: 2d6" in it.press("u").words
