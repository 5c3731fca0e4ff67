"""A threat is shown with its odds, answered by a key, and stops fighting on."""

from crawler.model.events.threats import Threatened
from crawler.rules.combat.threats import kinds
from tests.scenes import Scene
from tests.ui.sitting import playing

HALL = "#####\n#<..#\n#####"


def ogres(attack, vitality=25):
    return Scene(
        HALL,
        f"""
        [[lair]]
        at = [2, 1]
        monsters = "2 brute"
        [lore.monsters.brute]
        name = "brute"
        plural = "brutes"
        glyph = "b"
        vitality = {vitality}
        attack = {attack}
        defence = 2
        speed = 30
        morale = 12
        xp = 1
        abilities = ["fierce"]
        """,
        level=8,
    ).setup


def meet(sat):
    sat.play.controller.give("die encounter.surprise 6")
    sat.play.controller.give(f"die {kinds.RULE} 6 1 1 1 1 1 1")
    return sat.press("w")


def test_fighting_on_stops_for_a_threat_and_a_key_answers_it(tmp_path):
    with playing(ogres(attack=11), tmp_path) as sat:
        meet(sat).press("F").let_it_run()
        assert sat.known.encounter.round == 1
        assert all(it in sat.words for it in ("will crush", "% to hit", "B cover", "X backstab 67%"))
        sat.press("B")
        assert sat.known.people["h1"].order.action == "answer"
        assert "Gorm takes it as a plain blow" in sat.words
        assert sat.press("B").known.people["h1"].order.action == "attack"
        assert "Vesna has no answer to that." in sat.press("E").words
        assert "Nobody who can act has that answer." in sat.press("M").words
        assert "Gorm steps in the way" in sat.press("B", "f").words


def test_a_fight_that_cannot_go_wrong_takes_one_key(tmp_path):
    with playing(ogres(attack=0, vitality=6), tmp_path) as sat:
        meet(sat).press("F").let_it_run()
        assert not sat.known.encounter
        assert not any(isinstance(it, Threatened) for line in sat.play.run.lines() for it in line.events)
