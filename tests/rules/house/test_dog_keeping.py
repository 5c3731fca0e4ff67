import pytest

from crawler.content.loader import content
from crawler.model.errors import Refused
from crawler.model.events.house import DogFed, DogLost
from crawler.model.events.time import Ate
from crawler.model.knowledge import DAY
from crawler.parties.advancement import DOG_FEES, dog_xp_for
from crawler.rules.combat import numbers
from crawler.rules.core.referee import total_of
from crawler.rules.house.dog import keeping, tricks
from tests.rules.combat.arena import Arena, dog, hero, melee, town


def kennel(level=1, xp=10**6, gold=10**5, **fields):
    known = tricks.TRICKS[: level + 1]
    return town([hero("ranger")], dog=dog(*known, level=level, xp=xp, **fields), gold=gold)


def train(scene, by=""):
    return scene.do(f"dog train {tricks.TRICKS[len(scene.known.party.dog.tricks)]} {by}")


@pytest.mark.parametrize(("option", "dogs", "rangers"), [("dog", 100, 100), ("ranger", 0, 200)])
def test_its_xp_goes_to_the_dog_or_to_the_ranger(option, dogs, rangers):
    scene = (
        melee(dog=dog("attack"), foe_hp=1, dog_xp=option)
        .load("dog.obey", 1)
        .round(attack=[1, 5], defence=[5, 1])
    )
    assert (scene.known.party.dog.xp, scene.hero("h1").xp) == (dogs, rangers)


def test_a_dog_that_only_looked_on_earns_half():
    assert melee(dog=dog("quiet"), foe_hp=1).round(attack=[5]).known.party.dog.xp == 50


def test_a_level_needs_its_xp():
    assert train(kennel(xp=dog_xp_for(2))).known.party.dog.level == 2
    with pytest.raises(Refused, match="More XP"):
        train(kennel(xp=dog_xp_for(2) - 1))


def test_nine_levels_with_a_command_each_and_hit_points_rolled_to_the_fifth():
    scene = kennel()
    assert [bool(train(scene).rolls("dog.level")) for _ in range(8)] == [True] * 4 + [False] * 4
    assert (scene.known.party.dog.level, len(scene.known.party.dog.tricks)) == (9, 10)
    with pytest.raises(Refused):
        scene.do("dog train attack")


@pytest.mark.parametrize(
    ("by", "die", "obedience", "fee"),
    [
        ("", 1, 26, DOG_FEES[1] // 2 + 10),
        ("", 10, 35, DOG_FEES[1] // 2 + 10),
        ("trainer", 1, 30, DOG_FEES[1]),
        ("trainer", 21, 50, DOG_FEES[1]),
    ],
)
def test_the_ranger_teaches_cheaply_and_a_trainer_well(by, die, obedience, fee):
    party = train(kennel(gold=1000).load("dog.train", die), by).known.party
    assert (party.dog.tricks["watch"].obedience, party.gold) == (obedience, 1000 - fee)


@pytest.mark.parametrize(("breed", "attack", "defence"), [("guard", 4, 2), ("hunting", 4, 3), ("war", 5, 5)])
@pytest.mark.parametrize(("level", "bonus"), [(3, 0), (4, 1), (7, 1), (8, 2)])
def test_attack_and_defence_rise_at_levels_four_and_eight(breed, attack, defence, level, bonus):
    known = Arena(dog=dog(breed=breed, level=level)).known
    assert total_of(numbers.attack(known, known.party.dog)) == attack + bonus
    assert total_of(numbers.defence(known, known.party.dog)) == defence + bonus


def test_a_days_drill_in_town():
    scene = kennel().load("dog.obey", *[1] * 6, *[60] * 4, *[1] * 5).do("dog drill attack")
    assert (scene.known.party.dog.tricks["attack"].obedience, scene.known.day) == (50 + 11 // 5, 2)


def test_its_food_is_half_the_price_and_a_third_heavier():
    food, dog_food = content().items["food"], content().items["dog-food"]
    assert (dog_food.price, dog_food.weight) == (food.price // 2, food.weight * 4 // 3)


def test_it_eats_at_the_second_and_fourth_meals():
    scene = Arena(dog=dog(), pack={"food": 9, "dog-food": 9}).do(*["rest"] * DAY)
    meals = [type(event) for event in scene.events if isinstance(event, Ate | DogFed)]
    assert meals == [Ate, DogFed, Ate, Ate, DogFed, Ate]  # the run begins after the day's first
    assert (scene.known.party.pack["food"], scene.known.party.pack["dog-food"]) == (5, 7)


def test_unfed_it_starves():
    assert kennel(gold=0).do("sleep 5").of(DogLost) == [DogLost("dog.food", "Rex", "starved")]


def test_a_rest_binds_its_fresh_wounds_once():
    scene = Arena(dog=dog(hp=4, fresh_wounds=6)).do("rest")
    hp = scene.known.party.dog.hp
    assert 4 < hp == scene.do("rest").known.party.dog.hp


def test_its_age_by_level():
    known = Arena().known
    assert [keeping.age(known, dog(level=level)) for level in range(1, 10)] == [
        5,
        24,
        41,
        60,
        77,
        94,
        111,
        128,
        145,
    ]


def test_it_can_age_faster_than_it_learns():
    known = kennel().do("sleep 90").known
    assert (known.party.dog.level, keeping.age(known, known.party.dog)) == (1, 5 + 3)


def test_it_dies_five_months_after_reaching_level_nine():
    scene = train(kennel(8))
    assert scene.do("sleep 149").known.party.dog
    assert scene.do("sleep").of(DogLost) == [DogLost("dog.age", "Rex", "age")]


def test_it_dies_by_fourteen_years():
    scene = kennel(months=14 * 12 - 1)
    assert scene.do("sleep 28").known.party.dog
    assert not scene.do("sleep").known.party.dog


def test_an_old_untrained_dog_may_be_found_and_taught_two_commands():
    scene = town([hero("ranger")]).do("dog get stray")
    stray = scene.known.party.dog
    assert (stray.months >= 24, stray.level, stray.tricks) == (True, 1, {})
    with pytest.raises(Refused, match="More XP"):
        scene.do("dog train bark", "dog train fetch", "dog train trip")
    assert list(stray.tricks) == ["bark", "fetch"]


def test_only_a_ranger_keeps_a_dog():
    with pytest.raises(Refused, match="needs a ranger"):
        town().do("dog get war")
    scene = town([hero("ranger"), hero("ranger"), hero()], dog=dog())
    assert scene.do("dismiss h1").known.party.dog.master == "h2"
    assert not scene.do("dismiss h2").known.party.dog


@pytest.mark.parametrize(("months", "after"), [(5, 24 + 12), (30, 30 + 12)])
def test_the_calendar_goes_on_from_the_age_that_a_level_gives(months, after):
    scene = town(dog=dog("attack", "quiet", xp=100, months=months), gold=10**5, love=False)
    assert keeping.age(scene.do("dog train watch", "sleep 360").known, scene.known.party.dog) == after


def test_a_dog_that_comes_with_levels_ages_too():
    scene = town(dog=dog("attack", level=3), gold=10**5, love=False).do("sleep 360")
    assert keeping.age(scene.known, scene.known.party.dog) == 41 + 12
