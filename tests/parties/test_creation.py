import pytest

from crawler.content.loader import content
from crawler.model.creatures import score_bonus
from crawler.model.dice import Stream
from crawler.model.options import Options
from crawler.parties.advancement import TRAINS_AT_ONCE, dog_trick_limit
from crawler.parties.creation import outfit, roll_hero
from crawler.parties.gear import can_use
from crawler.parties.veterans import seasoned

CALLINGS = ("warrior", "ranger", "wizard", "thief")


def rolled(count, calling=""):
    dice = Stream("creation", calling)
    return [roll_hero(content(), dice, "h1", calling) for _ in range(count)]


def party():
    return outfit(content(), Stream("creation", "party"), [rolled(1, calling)[0] for calling in CALLINGS])


@pytest.mark.parametrize(
    ("calling", "ranges", "hp"),
    [
        ("warrior", {"strength": (13, 18), "constitution": (13, 18)}, 10),
        ("ranger", {"strength": (11, 16), "intelligence": (12, 17)}, 8),
        ("wizard", {"intelligence": (14, 19), "charisma": (13, 18)}, 6),
        ("thief", {"dexterity": (14, 19), "charisma": (12, 17)}, 6),
    ],
)
def test_class_scores_and_first_hit_points(calling, ranges, hp):
    heroes = rolled(60, calling)
    for score, (low, high) in ranges.items():
        assert {hero.scores[score] for hero in heroes} == set(range(low, high + 1))
    for hero in heroes:
        assert hero.hp == hero.max_hp == hp + score_bonus(hero.scores["constitution"])
        assert len(hero.training) <= TRAINS_AT_ONCE[calling]
        assert len(hero.spells) == 3 or calling != "wizard"


def test_everyone_has_a_hand_and_one_in_ten_is_the_left():
    hands = [hero.hand for hero in rolled(600)]
    assert set(hands) == {"left", "right"}
    assert 40 <= hands.count("left") <= 80


@pytest.mark.parametrize(
    ("calling", "best", "shield"),
    [("warrior", 7, True), ("ranger", 5, True), ("thief", 3, False), ("wizard", 1, False)],
)
def test_best_armour(calling, best, shield):
    hero = rolled(1, calling)[0]
    armours = ["padded", "leather", "scale", "chain", "plate", "knights-armour"]
    assert [name for name in armours if can_use(content(), hero, name)] == armours[: best - 1]
    assert can_use(content(), hero, "shield") is shield


def test_the_rangers_dog_starts_with_two_self_taught_commands():
    dog = party().dog
    assert (dog.master, list(dog.tricks)) == ("h2", ["attack", "quiet"])
    assert all(26 <= trick.obedience <= 35 for trick in dog.tricks.values())


@pytest.mark.parametrize("level", [2, 6, 16])
def test_veterans_are_fitted_out_within_the_rules(level):
    novices = party()
    company = seasoned(content(), Options(), Stream("creation", "veterans"), novices, level)
    for hero in company.heroes:
        assert (hero.level, hero.xp) == (level, content().callings[hero.calling].xp[level - 1])
        assert all(can_use(content(), hero, item) for item in hero.gear.values())
        assert bool(hero.points) == (hero.calling == "wizard" and level >= 6)
    assert len(company.dog.tricks) == dog_trick_limit(company.dog)
    assert novices == party()
