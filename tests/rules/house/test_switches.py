"""One outing that meets all seven house rules, played with all on and with each one off."""

from contextlib import suppress

import pytest

from crawler.model.creatures import Order
from crawler.model.errors import Refused
from crawler.model.events.house import HouseEvent
from crawler.model.events.time import Roll
from crawler.model.options import HOUSE_RULES
from tests.rules.combat.arena import Arena, dog, hero, monster, spell, wizard

IDS = {
    "battle_cry": {"battle-cry"},
    "love": {"love.save"},
    "handedness": {"hand.off"},
    "weapon_mastery": {"weapon.mastery"},
    "dog": {"dog.level", "dog.train", "dog.obey", "dog.noise", "dog.food"},
    "wizard_points": {"wizard.points"},
    "all_out": {"all-out.shift", "all-out.guard"},
}
BELOW = ["listen", "open", "dog attack", *["fight"] * 30, "go up", "go up"]
IN_TOWN = ["train", "dog train watch", "talk h4", "gift h1 h3", "sleep 3", "spend h3 mag"]


def ids_met(**switches):
    """The sheets carry orders and gains of every rule, as those of a party from another table might."""
    party = [
        hero(level=6, hp=99, standing=Order(cry=True, shift=2), training=["blade"], mastery={"blade": 10**4}),
        hero("ranger", 6, hp=99, standing=Order("guard"), hurt_arms=["right"]),
        wizard("bolt", level=6, xp=10**5, sex="female", steadied=3, standing=Order("cast", "bolt")),
    ]
    scene = Arena(
        "#<+.M#", monster("fierce", "hands", vitality=5), party, spells={"bolt": spell("harm", dice="1")},
        dog=dog("attack", "quiet", obedience=95, hp=99, max_hp=99, xp=10**4), gold=10**4, pack={"posy": 1},
        rules=switches,
    )  # fmt: skip
    met = set()
    for command in BELOW + IN_TOWN:
        with suppress(Refused):
            for event in scene.do(command).events:
                if isinstance(event, Roll):
                    met |= {event.rule, *(rule for rule, _ in event.mods + event.chance)}
                elif isinstance(event, HouseEvent):
                    met.add(event.rule)
    assert scene.known.day > 1
    return met


def test_every_rule_occurs_under_its_ids():
    assert set().union(*IDS.values()) <= ids_met()


@pytest.mark.parametrize("switch", HOUSE_RULES)
def test_a_rule_that_is_off_leaves_no_event_roll_or_modifier(switch):
    met = ids_met(**{switch: False})
    assert not met & IDS[switch]
    assert all(met & ids for other, ids in IDS.items() if other != switch)
