import pytest

from crawler.bot import relics
from crawler.bot.player import Bot
from crawler.model.events.relics import RelicActed
from crawler.rules import game
from tests.rules.combat.arena import dog, hero, monster, wizard
from tests.rules.relics.holding import Holding, fighting


def uses(scene, commands=8):
    bot = Bot()
    for _ in range(commands):
        if not scene.known.ending and RelicActed in map(
            type, game.play(scene.world, bot.choose(scene.known))
        ):
            return True
    return False


def test_it_values_a_relic_by_its_party():
    warriors, casters = Holding("posy").known, Holding("posy", heroes=[wizard()], dog=dog()).known
    for relic in ("blood-quill", "bull-collar"):
        assert relics.worth(warriors, relic) == 0 < relics.worth(casters, relic)


@pytest.mark.parametrize(
    "relic", ["war-drum", "sun-shard", "cracked-hourglass", "gorgon-head", "storm-jar", "truce-flag"]
)
def test_it_spends_a_charge_on_a_hard_fight_and_not_on_an_easy_one(relic):
    def meeting(attack):
        foe = monster("fierce", "talker", "chaser", attack=attack, morale=11, speed=300)
        return fighting(relic, foe, [hero(hp=40), wizard(hp=40)], number=3, foe_hp=12, gold=0)

    assert uses(meeting(attack=8))
    assert not uses(meeting(attack=-9), commands=3)


def test_it_brews_when_it_is_badly_worn():
    assert uses(Holding("pilgrims-kettle", heroes=[hero(hp=10, max_hp=20)]), commands=1)


def test_it_cuts_a_torch_when_the_light_fails():
    assert uses(Holding("tallow-knife", pack={"torch": 1}).do("wait"), commands=1)
