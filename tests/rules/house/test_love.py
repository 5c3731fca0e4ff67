import pytest

from crawler.model.errors import Refused
from crawler.model.events.house import AskedToSee, FellInLove, HeartTested, LoveEnded, OfferedToJoin
from crawler.model.squares import square
from crawler.rules.house import love
from crawler.rules.party import people
from tests.rules.combat.arena import Arena, hero, melee, town

SAVE = "love.save"
# Charisma +2, two other bonuses and one penalty. Her alignment is one step from a neutral hero's.
ADA = {"sex": "female", "charisma": 15, "strength": 17, "dexterity": 13, "intelligence": 8}
PERSON = "[[person]]\nat = [2, 0]\nname = 'Ada'\nrole = '{}'"


def introduce(scene, role, **fields):
    """Replace everyone outside the party with Ada."""
    people = scene.known.people
    for who in [who for who in people if who not in scene.known.party.order]:
        del people[who]
    scene.known.loves.clear()
    scene.known.love_rolls.clear()
    ada = people["h2"] = hero(**{"name": "Ada", "role": role} | ADA | fields)
    ada.id = "h2"
    return scene


def at_the_inn(him=None, **fields):
    return introduce(town([him or hero()], gold=10**4, pack={"posy": 9}), "townsfolk", **fields)


def below(role="hermit", **fields):
    return introduce(Arena(extra=PERSON.format(role), pack={"food": 99}), role, **fields)


def smitten(scene=None):
    return (scene or at_the_inn(drawn_to="nobody")).load(SAVE, 1).do("talk h2")


def save_of(scene, who):
    return next(roll for roll in scene.rolls(SAVE) if roll.who == who)


@pytest.mark.parametrize(("die", "falls"), [(2, True), (3, False)])
def test_a_heros_save(die, falls):
    """Cha − (target's Cha + P) against 0."""
    scene = at_the_inn(hero(charisma=13), drawn_to="nobody").load(SAVE, die).do("talk h2")
    assert (save_of(scene, "h1").total, save_of(scene, "h1").target) == (die + 1 - (2 + 2), 0)
    assert bool(scene.known.loves) is falls


@pytest.mark.parametrize(("level", "vitality"), [(2, 0), (3, 1), (7, 1), (8, 2)])
def test_an_npcs_save(level, vitality):
    """Cha − (target's Cha + vitality + P) against 1, where P is less the penalties."""
    him = hero(level=level, **ADA | {"sex": "male"})
    roll = save_of(at_the_inn(him, charisma=13).load(SAVE, 10, 10).do("talk h2"), "h2")
    assert (roll.total, roll.target) == (10 + 1 - (2 + vitality + 2 - 1), 1)


@pytest.mark.parametrize(
    ("him", "fields", "rolls"),
    [
        (hero(), {}, 1),
        (hero(), {"sex": "male"}, 0),
        (hero(drawn_to="male"), {"sex": "male"}, 1),
        (hero(), {"charisma": 11, "strength": 11}, 0),
    ],
)
def test_the_save_is_for_someone_of_the_right_sex_who_stands_out(him, fields, rolls):
    assert len(at_the_inn(him, **fields).load(SAVE, 10).do("talk h2").rolls(SAVE)) == rolls


@pytest.mark.parametrize(
    ("fields", "rows"),
    [
        ({"race": "elf"}, [-5]),
        ({"race": "dwarf"}, [-5, -4]),
        ({"alignment": "chaotic good"}, []),
        ({"alignment": "lawful evil"}, []),
    ],
)
def test_race_and_size_move_the_danger_and_talk_is_no_deed(fields, rows):
    roll = save_of(at_the_inn(**fields).do("talk h2"), "h1")
    assert ([row for _, row in roll.chance], roll.target) == (rows, sum(rows))


@pytest.mark.parametrize(("alignment", "row"), [("neutral", 2), ("chaotic good", -2), ("lawful evil", -4)])
def test_a_gift_is_a_deed_of_its_givers_alignment(alignment, row):
    scene = at_the_inn(alignment=alignment).do("gift h1 h2")
    assert (save_of(scene, "h2").target, scene.known.party.pack["posy"]) == (1 + 1 + row, 8)


def test_a_gift_after_the_days_save_waits_for_the_next_and_a_second_is_refused():
    scene = at_the_inn().load(SAVE, 10, 10, 10).do("gift h1 h2")
    assert not scene.do("gift h1 h2").rolls(SAVE)
    assert "one roll a day" in scene.refuses("gift h1 h2")
    assert save_of(scene.do("sleep"), "h2").target == 1 + 1 + 2


def test_the_save_is_rolled_at_the_first_sight_of_each_day():
    scene = below(drawn_to="nobody").load(SAVE, 10, 10)
    days = [scene.known.day for _ in range(100) for _roll in scene.do("wait").rolls(SAVE)]
    assert days == [1, 2]


def test_someone_out_of_sight_causes_no_save():
    assert not Arena("#<+.#", extra=PERSON.replace("[2", "[3").format("hermit")).do("wait").rolls(SAVE)


def test_companions_and_townsfolk_are_seen_each_day_too():
    pair = Arena(heroes=[hero(), hero(**ADA, drawn_to="nobody")])
    assert [len(pair.load(SAVE, 10).do("wait").rolls(SAVE)) for _ in range(2)] == [1, 0]
    assert len(at_the_inn(drawn_to="nobody").load(SAVE, 10, 10, 10).do("sleep 3").rolls(SAVE)) == 3


def test_the_smitten_ask_to_see_the_other_and_any_later_sight_will_do():
    scene = below(drawn_to="nobody").load(SAVE, 1).do("talk")
    assert scene.of(AskedToSee) == [AskedToSee(SAVE, "h1", "h2")] and not scene.known.loves[0].seen_again
    assert scene.do("wait").known.loves[0].seen_again


def test_a_deed_after_the_days_save_counts_in_the_next():
    scene = introduce(
        Arena(heroes=[hero(charisma=13)], extra=PERSON.format("captive")), "captive", drawn_to="male"
    )
    scene.hero("h1").drawn_to = "nobody"
    assert save_of(scene.load(SAVE, 10).do("wait"), "h2").target == 1
    assert not scene.do("talk").rolls(SAVE)
    assert save_of(scene.do("stairs", "sleep"), "h2").target == 1 + 3


def test_being_freed():
    assert save_of(below("captive").do("talk"), "h2").target == 1 + 3


@pytest.mark.parametrize(("command", "danger"), [("tend", 4 + 1), ("fight", 4)])
def test_a_life_saved_and_standing_over_the_fallen(command, danger):
    scene = melee(heroes=[hero(hp=1), hero(sex="female")], foe_hp=1).round(first="foes", attack=[5])
    assert (
        save_of(scene.load("save", 10).round(command, attack=[5] * (command == "fight")), "h1").target
        == danger
    )


def test_it_incubates_two_days_and_fades_after_two_and_d10_more():
    scene = smitten().load(SAVE, 3)
    assert not scene.do("sleep").of(FellInLove)
    assert scene.do("sleep").of(FellInLove) == [FellInLove(SAVE, "h1", "h2", 2 + 3)]
    assert not scene.do("sleep 4").rolls(SAVE)
    assert scene.known.loves
    assert scene.do("sleep").of(LoveEnded) == [LoveEnded(SAVE, "h1", "h2", "faded")]


def test_it_needs_another_sighting():
    scene = smitten(below(drawn_to="nobody"))
    del scene.world.here.people[square(2, 0)]  # out of sight from now on
    scene.do("stairs").load(SAVE, *[10] * 9).do("sleep 2")
    assert LoveEnded(SAVE, "h1", "h2", "unseen") in scene.of(LoveEnded)


def test_the_save_may_be_repeated_daily_until_two_days_after_incubation():
    scene = smitten()
    for _ in range(3):
        with pytest.raises(Refused, match="one roll a day"):
            scene.do("resist h1 h2")
        assert scene.do("sleep").load(SAVE, 1).do("resist h1 h2").of(HeartTested)
    with pytest.raises(Refused, match="no cure"):
        scene.do("sleep", "resist h1 h2")


def test_a_repeated_save_that_holds_ends_it():
    assert not smitten().do("sleep").load(SAVE, 10).do("resist h1 h2").known.loves


def lovers():
    """Both are smitten on day 1, and in love from day 3 for 2 + 1 days."""
    return (
        at_the_inn(hero(charisma=13, strength=17), charisma=13)
        .load(SAVE, 1, 1, 1, 1)
        .do("talk h2", "sleep 2")
    )


def test_someone_outside_the_party_may_end_it_too_once_its_days_have_run():
    scene = lovers().load("love.part", 1)
    assert not scene.do("sleep 2").of(LoveEnded)
    assert scene.do("sleep").of(LoveEnded)[0] == LoveEnded(SAVE, "h2", "h1", "parted")


def test_returned_love_lasts_and_the_beloved_joins_for_nothing():
    scene = lovers()
    assert scene.of(OfferedToJoin) == [OfferedToJoin(SAVE, "h2", "h1")]
    assert len(scene.load("love.part", *[2] * 40).do("sleep 40").known.loves) == 2
    assert people.hire_price(scene.known, scene.hero("h2")) == 0


def test_lovers_may_part_once_its_days_have_run():
    scene = lovers().load("love.part", 2).do("sleep 2")
    with pytest.raises(Refused, match="Not before day 6"):
        scene.do("part h1 h2")
    assert not scene.do("sleep", "part h1 h2").known.loves


def test_unreturned_love_cannot_be_ended():
    with pytest.raises(Refused, match="must fade"):
        smitten().do("sleep 2", "part h1 h2")


def test_love_arises_and_is_returned_with_no_loaded_dice():
    returned = 0
    for seed in range(100):
        party = [
            hero(strength=17, charisma=13),
            hero("thief", sex="female", race="elf", dexterity=17, charisma=15),
        ]
        known = town(party, seed=f"love {seed}").do("sleep 14").known
        returned += any(love.is_returned(known, one) for one in known.loves)
    assert returned >= 10
