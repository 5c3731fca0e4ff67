from typing import get_args

import pytest

from crawler.abilities import abilities_of
from crawler.content import loader
from crawler.dungeons.generator import recipes, shapes
from crawler.dungeons.generator.pieces import pieces
from crawler.model import party
from crawler.model.content import Spell, Trait
from crawler.model.setup import LAST_DEPTH, PRIZE

CONTENT = loader.content()
DEPTHS = range(1, LAST_DEPTH + 1)
WEAPONS = {
    "dagger": (2, 0), "mace": (3, 1), "short-sword": (4, -1), "sabre": (4, 2), "broadsword": (5, 0),
    "spear": (5, 0), "battle-axe": (5, 3), "two-handed-sword": (7, 1), "sling": (4, -1),
    "short-bow": (4, 0), "longbow": (5, 1),
}  # fmt: skip
ARMOUR = {"padded": 2, "leather": 3, "scale": 4, "chain": 5, "plate": 6, "knights-armour": 7, "shield": 1}
BONUS_RULES = {
    "door.listen", "door.force", "search.secret-door", "search.room-trap", "lock.pick",
    "search.treasure-trap", "trap.disarm", "trap.trigger", "encounter.surprise", "encounter.reaction",
    "move.explore", "combat.attack", "combat.defence", "combat.damage", "combat.initiative", "save",
    "combat.answer",
}  # fmt: skip


def at_depth(table, depth):
    return [kind for kind in table.values() if kind.depths[0] <= depth <= kind.depths[1]]


def spells_of(caster):
    return [spell for spell in CONTENT.spells.values() if spell.caster == caster]


def test_there_is_enough_of_everything():
    assert len(CONTENT.monsters) >= 30 and len(CONTENT.traps) >= 12
    assert len(spells_of("wizard")) >= 12 and len(spells_of("ranger")) >= 3


def test_weapons_and_armour_have_the_base_games_figures():
    assert {name: (CONTENT.items[name].strength, CONTENT.items[name].edge) for name in WEAPONS} == WEAPONS
    assert {name: CONTENT.items[name].defence for name in ARMOUR} == ARMOUR


def test_dog_food_is_half_the_price_and_a_third_heavier():
    food, dog_food = CONTENT.items[party.FOOD], CONTENT.items[party.DOG_FOOD]
    assert (dog_food.price, dog_food.weight) == (food.price // 2, food.weight * 4 // 3)


def test_the_town_sells_supplies_and_never_the_prize_or_valuables():
    supplies = (party.TORCH, party.LANTERN, party.OIL, party.SPIKE, party.TOOLS, party.FOOD, party.DOG_FOOD)
    assert all(CONTENT.items[name].sold for name in supplies)
    assert CONTENT.items[PRIZE].kind == "goal"
    assert not any(item.sold for item in CONTENT.items.values() if item.kind in ("goal", "treasure", "key"))


def test_items_refer_to_what_exists():
    for name, item in CONTENT.items.items():
        assert (item.spell in CONTENT.spells) == (item.kind in ("potion", "scroll")), name
        assert not item.family or item.family in WEAPONS, name
        assert item.plural and item.bonuses.keys() <= BONUS_RULES, name
    assert all(item in CONTENT.items for calling in CONTENT.callings.values() for item in calling.kit)


def test_every_effect_has_a_spell_and_every_spell_a_user():
    assert {spell.effect for spell in CONTENT.spells.values()} == set(
        get_args(Spell.__annotations__["effect"])
    )
    used = {item.spell for item in CONTENT.items.values()}
    used |= {name for monster in CONTENT.monsters.values() for name in monster.spells}
    used |= {name for piece in pieces().values() for name in piece.blessings}
    for name, spell in CONTENT.spells.items():
        assert (spell.caster or name in used) and spell.bonuses.keys() <= BONUS_RULES, name


def test_a_wizards_points_have_something_to_buy():
    spells = spells_of("wizard")
    assert {"light", "unlock", "lock"} <= {spell.effect for spell in spells}
    for field in ("hit", "range", "area", "duration", "danger"):
        assert any(getattr(spell, field) for spell in spells), field
    assert any(spell.casting > 1 for spell in spells)


def test_monsters_are_told_apart_by_eye_and_by_ear():
    monsters = CONTENT.monsters.values()
    assert len({(monster.glyph, monster.colour) for monster in monsters}) == len(monsters)
    assert not {monster.glyph for monster in monsters} & {"W", "L"}  # a winch, and a locked door
    assert {it.id() for monster in monsters for it in abilities_of(monster)} >= set(get_args(Trait))
    for monster in monsters:
        assert monster.text and bool(monster.sound) != ("silent" in monster.abilities), monster.name
        assert "undead" not in monster.abilities or "silent" in monster.abilities, monster.name
        assert all(CONTENT.spells[name].effect in ("harm", "sleep", "hold") for name in monster.spells)


@pytest.mark.parametrize("depth", DEPTHS)
def test_every_depth_has_monsters_traps_and_loot(depth):
    assert len(at_depth(CONTENT.monsters, depth)) >= 5
    assert {trap.kind for trap in at_depth(CONTENT.traps, depth)} == {"room", "treasure"}
    kinds = {item.kind for item in at_depth(CONTENT.items, depth)}
    assert kinds >= {"relic", "potion", "scroll", "treasure", "key"}


def test_every_trap_has_its_words():
    assert all(trap.clue.endswith(".") and trap.text.endswith(".") for trap in CONTENT.traps.values())


def test_the_generators_tables_refer_to_what_exists():
    assert len(recipes.tuning().budgets) == LAST_DEPTH
    for theme in recipes.themes().values():
        assert set(theme.monsters) <= CONTENT.monsters.keys() and set(theme.shapes) <= shapes.OUTLINES.keys()
