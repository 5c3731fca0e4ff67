import pytest

from crawler.content.loader import content
from crawler.model.options import Options
from crawler.parties.advancement import gain_at, hit_dice, mags_at, xp_for_next
from tests.rules.combat.arena import hero


@pytest.mark.parametrize(
    ("calling", "xp"),
    [
        ("warrior", [450, 900, 1825, 3675, 7400, 55000, 314000]),
        ("ranger", [525, 1050, 2075, 4125, 8225, 57500, 316500]),
        ("wizard", [610, 1250, 2575, 5250, 10750, 70000, 329000]),
        ("thief", [325, 730, 1575, 3450, 7450, 60000, 319000]),
    ],
)
def test_xp_for_each_level(calling, xp):
    assert [xp_for_next(content(), hero(calling, level - 1)) for level in (2, 3, 4, 5, 6, 9, 16)] == xp
    assert xp_for_next(content(), hero(calling, 16)) is None


@pytest.mark.parametrize(
    ("calling", "first", "die", "flat"),
    [
        ("warrior", "10", "1d10", "2"),
        ("ranger", "8", "1d6+2", "2"),
        ("wizard", "6", "1d6", "1"),
        ("thief", "6", "1d6", "1"),
    ],
)
def test_hit_points_are_rolled_to_level_nine_and_flat_from_ten(calling, first, die, flat):
    hardy = hero(calling, constitution=15)
    found = [hit_dice(content(), hardy, level) for level in (1, 2, 9, 10)]
    assert found == [(first, 2), (die, 2), (die, 2), (flat, 0)]


@pytest.mark.parametrize("intelligence", [16, 17])
def test_a_wizards_mags(intelligence):
    wizard = hero("wizard", intelligence=intelligence)
    assert [mags_at(content(), wizard, level) for level in range(1, 11)] == [
        8,
        12,
        17,
        21,
        26,
        30,
        35,
        39,
        44,
        48,
    ]


def test_a_wizards_spells():
    options = Options(wizard_points=False)
    gained = [gain_at(content(), options, hero("wizard"), level).spells for level in range(1, 17)]
    assert gained == [3] + [2] * 4 + [3] * 5 + [4] * 6
