import pytest

from crawler.model.errors import Refused
from crawler.model.events.doors import Listened
from crawler.model.squares import square
from crawler.rules.core import chances
from crawler.rules.house.dog import errands, fighting, tricks
from tests.rules.combat.arena import Arena, dog, hero, melee, monster

PILE = "[[chest]]\nat = [4, 0]\ngold = 7\nloose = true"


def obeying(scene):
    return scene.load("dog.obey", *[1] * 9)


def fight(*known, foe=None, **more):
    return obeying(melee(foe, dog=dog(*known, eager=False), **more))


def below(grid, trick, **more):
    return obeying(Arena(grid, dog=dog(trick), **more))


def learned(scene, trick):
    return scene.known.party.dog.tricks[trick].obedience - 50


@pytest.mark.parametrize(("trick", "word"), tricks.RELEASE_WORDS.items())
def test_every_command_has_a_release_word_that_needs_no_roll(trick, word):
    scene = fight(trick) if trick in tricks.IN_A_FIGHT else below("#<...#", trick, extra=PILE)
    with pytest.raises(Refused, match="not doing that"):
        scene.do(f"dog {word}")
    assert trick in scene.do(f"dog {trick}").known.party.dog.doing
    assert not scene.do(f"dog {word}").known.party.dog.doing
    assert not scene.rolls("dog.obey")


def test_attack_sets_it_on_the_foe_pointed_at():
    scene = fight("attack", number=2)
    assert not scene.round().blows("dog")
    assert [blow.target for blow in scene.do("dog attack brute#2").round().blows("dog")] == ["brute#2"]


@pytest.mark.parametrize("word", ["enough", "standing off"])
def test_the_standing_order_sets_it_on_until_it_is_called_off(word):
    scene = melee(dog=dog("attack")).load("dog.obey", 60, 60, 1)
    assert scene.round().blows("dog")
    assert not scene.do(f"dog {word}").round().blows("dog")
    assert not scene.rolls("dog.obey")


def test_setting_it_on_starts_the_fight():
    scene = obeying(Arena("#<M#", monster("talker"), dog=dog("attack")).meet(reaction=(3, 3)))
    assert scene.do("dog attack").known.encounter.mood == "attack"


def test_a_badly_hurt_dog_is_kept_out_of_it_and_may_be_killed():
    scene = fight("protect").do("dog protect").round(first="foes", attack=[6, 4], defence=[1])
    assert (scene.known.party.dog.hp, scene.known.party.dog.doing) == (3, {})
    assert not scene.do("dog protect").round(first="foes", attack=[5], defence=[1]).known.party.dog


def test_protect_takes_a_heros_blows():
    assert fight("protect").do("dog protect h1").round().blows("brute")[0].target == "dog"


@pytest.mark.parametrize(("die", "blows"), [(fighting.TRIP_DANGER - 1, 0), (fighting.TRIP_DANGER, 1)])
def test_trip_costs_a_foe_its_next_action(die, blows):
    assert len(fight("trip").load("save", die).do("dog trip").round().blows("brute")) == blows


def test_bark_may_rout_small_foes():
    scene = fight("bark", foe=monster("fierce", morale=7)).load("encounter.morale", 4, 4)
    assert scene.do("dog bark").round().endings == [("won", 1)]


@pytest.mark.parametrize("foe", [monster("fierce"), monster("fierce", morale=2, vitality=9)])
def test_bark_is_tried_once_and_is_lost_on_the_great_and_the_fearless(foe):
    scene = fight("bark", foe=foe).do("dog bark").round()
    assert not scene.rolls("encounter.morale")
    with pytest.raises(Refused, match="no call"):
        scene.do("dog bark")


@pytest.mark.parametrize(
    ("trick", "die", "spoiled"), [("watch", 4, True), ("watch", 5, False), ("quiet", 1, False)]
)
def test_without_quiet_its_noise_spoils_most_listening(trick, die, spoiled):
    scene = below("#<+.M#", trick).load("dog.noise", die).load("door.listen", 1).do("listen")
    assert scene.of(Listened)[0].spoiled is spoiled
    assert bool(scene.of(Listened)[0].heard) is not spoiled


def test_listening_orders_quiet_five_times_at_most():
    scene = Arena("#<+.#", dog=dog("quiet", devoted=True)).load("dog.obey", *[60] * 9).do("listen")
    assert len(scene.rolls("dog.obey")) == 5
    assert scene.rolls("dog.noise")


def test_watch_warns_of_those_who_come():
    scene = below("#<............#", "watch", extra="wandering = ['1 brute']", wandering_chance=6)
    assert not scene.do("dog watch", "wait", "wait").rolls("encounter.surprise")
    assert scene.known.encounter


def test_watch_is_no_help_in_walking_into_a_lair():
    scene = below("#<+.M#", "watch").do("dog watch").meet("open")
    assert scene.rolls("encounter.surprise")[0].who == "party"


def test_watch_over_a_rest_is_in_earnest_and_ends_with_it():
    scene = below("#<.#", "watch").do(*["wait"] * 6, "dog watch", "rest")
    assert (learned(scene, "watch"), scene.known.party.dog.doing) == (1, {})


@pytest.mark.parametrize(("traits", "found"), [(("silent", "undead"), 1), (("animal",), 1), (("talker",), 0)])
def test_sniff_finds_beasts_and_the_dead_behind_a_door(traits, found):
    scene = below("#<+.M#", "sniff", foe=monster(*traits)).do("dog sniff")
    assert (len(scene.known.chart.bands), learned(scene, "sniff")) == (found, 1)
    assert scene.known.party.dog.xp == errands.DEED_XP * found


def test_sniff_goes_on_as_the_party_walks():
    scene = below("#<........+.M#", "sniff", foe=monster("animal")).do("dog sniff")
    assert not scene.known.chart.bands
    assert scene.do("east").known.chart.bands


def test_track_charts_the_way_down():
    scene = below("#<+....>#", "track").do("dog track")
    assert (scene.known.chart.stairs(">"), learned(scene, "track")) == ([square(7, 0)], 1)


def test_fetch_brings_a_pile_from_beyond_a_trap():
    scene = below("#<.^.#", "fetch", extra=PILE).do("dog fetch")
    assert (scene.known.party.gold, scene.at, learned(scene, "fetch")) == (107, (1, 0), 1)
    assert scene.known.party.dog.xp == errands.DEED_XP


def test_fetching_what_the_party_dropped_is_only_a_game():
    scene = below("#<.#", "fetch", pack={"pike": 1}).do("drop pike", "dog fetch")
    assert "pike" in scene.known.party.pack
    assert (scene.known.party.dog.xp, learned(scene, "fetch")) == (0, 0)
    assert "pike" not in scene.do("drop pike", "wait").known.party.pack


def test_carry_lightens_the_load_and_hampers_the_dog():
    scene = obeying(Arena("#<+.M#", heroes=[hero()], dog=dog("carry", "attack")))
    limit = chances.load(scene.known)[1]
    assert chances.load(scene.do("dog carry").known)[1] == limit + tricks.CARRIES
    assert scene.meet("open").round().mods("combat.attack", "dog.noise", "dog") == [fighting.LADEN]
