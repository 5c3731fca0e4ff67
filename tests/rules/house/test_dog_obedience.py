import pytest

from crawler.model.errors import Refused
from crawler.model.events.house import DogCommanded
from crawler.rules.verbs import allowed
from tests.rules.combat.arena import Arena, dog, hero, melee, spell

OBEY = "dog.obey"


def walk(*tricks, **fields):
    return Arena("#<+.#", dog=dog("quiet", *tricks, **fields))


def obedience(scene, trick="quiet"):
    return scene.known.party.dog.tricks[trick].obedience


@pytest.mark.parametrize(
    ("per_cent", "die", "result"),
    [
        (55, 55, "obeyed"), (55, 56, "ignored"), (55, 9, "obeyed"), (55, 10, "ignored"), (55, 11, "obeyed"),
        (100, 90, "ignored"), (100, 98, "obeyed"), (100, 99, "confused"), (100, 100, "confused"),
    ],
)  # fmt: skip
def test_the_roll(per_cent, die, result):
    scene = walk(obedience=per_cent).load(OBEY, die).do("dog quiet")
    assert scene.of(DogCommanded)[0].result == result
    assert bool(scene.known.party.dog.doing) is (result == "obeyed")
    assert scene.known.turn == 0


@pytest.mark.parametrize("die", [99, 100])
def test_a_confused_dog_does_something_else(die):
    assert list(walk("watch").load(OBEY, die).do("dog quiet").known.party.dog.doing) == ["watch"]


@pytest.mark.parametrize(("die", "turns"), [(1, 2), (3, 4)])
def test_after_the_fifth_failure_it_ignores_that_command_for_two_to_four_turns(die, turns):
    scene = walk("watch").load(OBEY, *[60] * 5, die).do(*["dog quiet"] * 5)
    assert [call.result for call in scene.of(DogCommanded)] == ["ignored"] * 4 + ["sulks"]
    assert allowed(scene.known, "dog watch")
    for _ in range(turns):
        with pytest.raises(Refused, match="tired of that command"):
            scene.do("dog quiet")
        scene.do("wait")
    assert allowed(scene.known, "dog quiet")


@pytest.mark.parametrize("why", ["devoted", "tyrant"])
def test_a_devoted_dog_or_a_tyrants_never_tires(why):
    assert allowed(walk(**{why: True}).load(OBEY, *[60] * 7).do(*["dog quiet"] * 7).known, "dog quiet")


def test_a_success_wipes_the_failures_and_may_be_repeated_at_once():
    scene = walk().load(OBEY, *[60] * 4, 1, *[60] * 4).do(*["dog quiet"] * 5, "dog speak", *["dog quiet"] * 4)
    assert allowed(scene.known, "dog quiet")


def test_obeying_in_earnest_is_worth_a_point():
    assert obedience(walk().load(OBEY, 1).do("listen")) == 51
    assert obedience(melee(dog=dog("attack")).load(OBEY, 1).do("dog attack"), "attack") == 51


def test_obeying_five_times_in_drill_is_worth_a_point():
    scene = walk().load(OBEY, *[1] * 5)
    assert obedience(scene.do(*["dog quiet", "dog speak"] * 4)) == 50
    assert obedience(scene.do("dog quiet")) == 51


def test_drill_has_no_limit_and_a_command_repeated_in_one_round_is_drill():
    assert obedience(walk().load(OBEY, *[1] * 50).do(*["dog quiet", "dog speak"] * 50)) == 50 + 10
    scene = melee(dog=dog("attack")).load(OBEY, *[1] * 50).do(*["dog attack", "dog enough"] * 50)
    assert obedience(scene, "attack") == 50 + 1 + 49 // 5


@pytest.mark.parametrize("command", ["dog watch", "dog quiet watch", "dog sit"])
def test_it_takes_only_single_commands_that_it_knows(command):
    with pytest.raises(Refused):
        walk().do(command)


def test_speaking_with_animals_allows_what_it_was_never_taught():
    ranger, speak = hero("ranger", spells=["speak"], mags=2), spell("speak", duration=3, unit="turns")
    scene = Arena(heroes=[ranger], dog=dog(), spells={"speak": speak}).load("spell.cast", 1).load(OBEY, 1)
    assert "watch" in scene.do("cast h1 speak", "dog watch").known.party.dog.doing


def fail(scene, times, trick="quiet"):
    return scene.load(OBEY, *[91] * times).do(*[f"dog {trick}"] * times)


@pytest.mark.parametrize("meanwhile", [["wait"], ["stairs", "sleep 10", "stairs"]])
def test_only_failures_within_one_turn_count_towards_the_five(meanwhile):
    scene = fail(walk(), 4).do(*meanwhile)
    assert allowed(fail(scene, 4).known, "dog quiet")
    assert not allowed(fail(scene, 1).known, "dog quiet")


def speaking(obedience):
    scene = walk(obedience=obedience)
    scene.known.party.spells["beast-speech"] = 6
    return scene


@pytest.mark.parametrize(("taught", "by_spell"), [(90, 25), (26, 25), (12, 12)])
def test_a_task_by_spell_is_never_surer_than_a_taught_command(taught, by_spell):
    assert speaking(taught).do("dog watch").rolls(OBEY)[0].target == by_spell


def test_a_task_by_spell_has_the_same_five_tries_and_teaches_nothing():
    scene = fail(speaking(50), 5, "watch")
    assert "tired of that command" in scene.refuses("dog watch")
    assert list(scene.load(OBEY, 1).do("dog carry").known.party.dog.tricks) == ["quiet"]
