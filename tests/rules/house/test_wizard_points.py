import pytest

from crawler.model.errors import Refused
from crawler.model.events.fights import Afflicted, Hurt
from crawler.model.events.heroes import Cast
from crawler.rules.house.wizard_points import PRICES, RULE, offers
from crawler.rules.magic.casting import as_cast
from crawler.rules.verbs import allowed
from tests.rules.combat.arena import Arena, hero, spell, town, wizard


def study(charm=None, grid="#<.#", number=1, **fields):
    caster = wizard("charm", **{"level": 6, "points": 10_000} | fields)
    return Arena(
        grid, heroes=[caster], spells={"charm": charm or spell("light", unit="turns")}, number=number
    )


def buy_all(scene, what):
    while allowed(scene.known, f"spend h1 {what}"):
        scene.do(f"spend h1 {what}")
    with pytest.raises(Refused, match="cap"):
        scene.do(f"spend h1 {what}")
    return scene


@pytest.mark.parametrize(
    ("level", "switch", "gain"), [(5, True, (5, 2, 0)), (6, True, (0, 0, 70)), (6, False, (4, 3, 0))]
)
def test_from_level_six_each_mag_and_spell_becomes_ten_points(level, switch, gain):
    scene = town([wizard(level=level - 1, xp=10**6)], gold=10**4, wizard_points=switch)
    one = scene.do("train h1").hero("h1")
    assert (one.max_mags - 20, one.new_spells, one.points) == gain


def test_other_casters_advance_normally():
    one = town([hero("ranger", 5, xp=10**6, intelligence=16)], gold=10**4).do("train h1").hero("h1")
    assert one.max_mags and not one.points


@pytest.mark.parametrize(
    ("fields", "why"), [({"level": 5}, "from level 6"), ({"points": PRICES["mag"] - 1}, "costs")]
)
def test_refusals(fields, why):
    with pytest.raises(Refused, match=why):
        study(**fields).do("spend h1 mag")


def test_points_buy_mags_and_spells_and_the_rest_keep():
    scene, name = study(points=100, offered=("sleep",)), "sleep"
    one = scene.do("spend h1 mag", f"spend h1 spell {name}").hero("h1")
    assert (one.max_mags, one.spells) == (21, ["charm", name])
    assert one.points == 100 - PRICES["mag"] - PRICES["spell"]


@pytest.mark.parametrize(("intelligence", "failure"), [(17, 8), (15, 13), (19, 3), (21, 1)])
def test_failure_comes_down_to_half(intelligence, failure):
    scene = buy_all(study(intelligence=intelligence), "failure").do("cast h1 charm")
    roll = scene.rolls("spell.cast")[0]
    assert roll.target == 100 - failure
    assert all(rule == RULE for rule, _ in roll.chance)


@pytest.mark.parametrize(
    ("aspect", "original", "cap"),
    [
        ("hit", 80, 93), ("hit", 70, 90), ("hit", 98, 99), ("range", 30, 60), ("range", 10, 20),
        ("area", 3, 6), ("area", 1, 2), ("duration", 7, 14), ("danger", 7, 10), ("danger", 8, 12),
        ("casting", 3, 2), ("casting", 2, 1), ("casting", 5, 3),
    ],
)  # fmt: skip
def test_each_cap_with_its_rounding(aspect, original, cap):
    scene = buy_all(study(spell("hold", **{aspect: original})), f"{aspect} charm")
    assert getattr(as_cast(scene.known, scene.hero("h1"), "charm"), aspect) == cap


@pytest.mark.parametrize(("aspect", "original"), [("casting", 1), ("danger", 1), ("hit", 99), ("range", 0)])
def test_an_adjustment_that_rounds_down_to_nothing_is_not_for_sale(aspect, original):
    with pytest.raises(Refused, match="cannot buy"):
        study(spell("harm", **{aspect: original})).do(f"spend h1 {aspect} charm")


def improved(aspect, effect="harm", grid="#<+M#", **fields):
    scene = study(spell(effect, dice="1", **fields), grid, number=3).do(f"spend h1 {aspect} charm")
    return scene.meet("open", surprise=(6, 6)).load("spell.cast", 1).round("cast h1 charm")


def test_a_better_chance_to_hit_is_rolled():
    assert improved("hit", hit=80).rolls("spell.hit")[0].target == 81


def test_a_longer_range_reaches():
    assert improved("range", grid="#<+...M#", range=20).of(Cast)


def test_a_wider_area_strikes_more():
    assert len(improved("area", area=2).of(Hurt)) == 3


def test_a_longer_duration_lasts():
    assert improved("duration", "hold", duration=4).of(Afflicted)[0].rounds == 1 + 5


def test_a_greater_danger_is_saved_against():
    assert improved("danger", danger=7).rolls("save")[0].target == 8


def test_a_shorter_casting_time_is_sooner():
    assert improved("casting", casting=2).of(Cast)


@pytest.mark.parametrize(
    ("effect", "aspect", "original"),
    [
        ("harm", "range", 60), ("sleep", "range", 80), ("harm", "duration", 5), ("fear", "duration", 5),
        ("harm", "area", 30), ("heal", "range", 30), ("light", "area", 3), ("unlock", "danger", 8),
        ("boon", "hit", 70), ("unlock", "range", 10), ("lock", "duration", 5),
    ],
)  # fmt: skip
def test_nothing_is_sold_that_cannot_matter(effect, aspect, original):
    assert "cannot buy" in study(spell(effect, **{aspect: original})).refuses(f"spend h1 {aspect} charm")


def test_range_is_sold_only_as_far_as_a_foe_can_be():
    scene = buy_all(study(spell("harm", range=50)), "range charm")
    assert as_cast(scene.known, scene.hero("h1"), "charm").range == 60


def test_every_range_of_a_wizards_spells_is_worth_doubling():
    scene = study()
    ranged = {
        name: it for name, it in scene.known.content.spells.items() if it.caster == "wizard" and it.range
    }
    scene.hero("h1").spells = list(ranged)
    caps = {
        it.purchase.spell: it.cap for it in offers(scene.known, scene.hero("h1")) if it.purchase.on == "range"
    }
    assert ranged and caps == {name: 2 * it.range for name, it in ranged.items()}
