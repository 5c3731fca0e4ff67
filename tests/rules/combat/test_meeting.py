import pytest

from crawler.model.errors import Refused
from crawler.model.events.fights import Reacted, RoundBegan, Surprised
from crawler.rules.combat import parley
from crawler.rules.core import constants
from tests.rules.combat.arena import Arena, hero, melee, monster, spell

TALKER = monster("talker")


def approach(dice, foe=TALKER, **more):
    return Arena("#<...M.>#", foe, **more).meet(reaction=dice)


@pytest.mark.parametrize(("die", "rounds_lost"), [(2, 1), (3, 0)])
def test_the_party_is_surprised_on_one_or_two(die, rounds_lost):
    scene = Arena("#<M#").meet(surprise=(die,))
    assert len(scene.of(RoundBegan)) == len(scene.blows("brute")) == rounds_lost
    assert not scene.blows("h1")


def test_a_party_showing_light_surprises_nobody():
    assert [roll.who for roll in Arena("#<..M#").meet().rolls("encounter.surprise")] == ["party"]


@pytest.mark.parametrize(("die", "blows"), [(2, 0), (3, 1)])
def test_bursting_in_can_surprise(die, blows):
    scene = Arena("#<+.M#").meet("open", surprise=(6, die))
    assert len(scene.round(first="foes").blows("brute")) == blows
    assert len(scene.round().blows("brute")) == 1


def test_two_surprised_sides_both_lose_the_round():
    scene = Arena("#<+.M#").meet("open", surprise=(1, 1))
    assert scene.of(Surprised) == [Surprised(("party", "foes"))]
    assert not scene.blows()


def test_monsters_that_were_heard_cannot_surprise():
    scene = Arena("#<+.M#").load("door.listen", 1).do("listen").meet("open")
    assert [roll.who for roll in scene.rolls("encounter.surprise")] == ["foes"]


@pytest.mark.parametrize(
    ("dice", "mood"),
    [
        ((1, 1), "attack"), ((1, 2), "hostile"), ((2, 3), "hostile"), ((3, 3), "unsure"), ((4, 4), "unsure"),
        ((4, 5), "indifferent"), ((5, 6), "indifferent"), ((6, 6), "friendly"),
    ],
)  # fmt: skip
def test_reaction(dice, mood):
    assert approach(dice).of(Reacted) == [Reacted(mood)]


@pytest.mark.parametrize(("charisma", "bonus"), [(1, -2), (8, -1), (13, 1), (21, 2)])
def test_the_speakers_charisma_counts_for_two_at_most(charisma, bonus):
    scene = approach((3, 3), heroes=[hero(charisma=1), hero(charisma=charisma)])
    assert scene.rolls("encounter.reaction")[0].total == 6 + bonus


def test_monsters_talked_round_are_overcome_once():
    scene = approach((3, 3)).load("encounter.reaction", 5, 5).round("talk")
    assert scene.endings == [("peace", 1)]
    assert scene.hero("h1").xp == 100
    scene.load("encounter.reaction", 6, 6).do("talk", "fight").round().round(attack=[6, 6, 6, 6, 5])
    assert scene.endings == [("won", 0)]
    assert scene.hero("h1").xp == 100


@pytest.mark.parametrize(("dice", "foe"), [((5, 5), TALKER), ((6, 6), monster("animal"))])
def test_being_left_alone_is_worth_nothing(dice, foe):
    assert approach(dice, foe).hero("h1").xp == 0


def test_friends_and_those_past_talking_are_not_hailed():
    with pytest.raises(Refused, match="friends already"):
        approach((6, 6)).do("talk")
    scene = (
        approach((5, 5)).load("encounter.reaction", *[5, 5] * constants.TALKS).do(*["talk"] * constants.TALKS)
    )
    with pytest.raises(Refused, match="past talking"):
        scene.do("talk")


def test_the_unsure_make_up_their_minds():
    scene = approach((3, 3)).load("encounter.reaction", *[3, 3] * constants.TALKS)
    scene.do(*["wait"] * constants.TALKS)
    assert scene.of(Reacted)[-1].mood == "indifferent"
    assert not scene.blows()


def test_the_hostile_threaten_and_then_attack():
    scene = approach((2, 2)).load("encounter.reaction", 2, 2, 2, 2)
    assert not scene.round("talk").blows()
    assert scene.round("talk").blows("brute")
    assert scene.known.encounter.mood == "attack"
    with pytest.raises(Refused, match="past talking"):
        scene.do("bribe")


def test_only_gold_gives_attackers_pause():
    scene = approach((1, 1), number=2)
    with pytest.raises(Refused, match="Only gold"):
        scene.do("talk")
    price = parley.bribe_price(scene.known)
    scene.load("encounter.reaction", 4, 5).round("bribe")
    assert scene.rolls("encounter.reaction")[0].total == 9 + constants.BRIBE_BONUS
    assert scene.known.party.gold == 100 - price
    assert not scene.known.encounter


def test_animals_are_talked_to_by_a_spell_that_starts_no_fight():
    ranger = hero("ranger", spells=["speak"], mags=2, gear={"missile": "bow"})
    speak = {"speak": spell("speak", duration=3, unit="turns")}
    scene = approach((3, 3), monster("animal"), heroes=[hero(gear={"missile": "bow"}), ranger], spells=speak)
    with pytest.raises(Refused, match="understand"):
        scene.do("talk")
    assert not scene.load("spell.cast", 1).round("cast h2 speak").blows()
    assert not scene.load("encounter.reaction", 5, 5).round("talk").known.encounter


def test_the_fierce_attack_without_a_roll():
    scene = melee(monster("fierce"))
    assert scene.of(Reacted) == [Reacted("attack")]
    assert not scene.rolls("encounter.reaction")


def test_a_guardian_lets_by_only_those_who_talk_it_round():
    scene = approach((6, 6), monster("guardian", "talker"))
    assert scene.known.encounter.mood == "hostile"
    assert not scene.load("encounter.reaction", 5, 5).round("talk").known.encounter
