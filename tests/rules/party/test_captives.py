"""Carrying the fallen, leaving them, and getting them back."""

from crawler.bot.player import Bot
from crawler.model.events.bands import BandAppeared, BandStirred
from crawler.model.events.lives import Captured
from crawler.model.squares import square
from crawler.rules.core import chances, constants
from crawler.rules.core.referee import Referee
from crawler.rules.party import captives
from crawler.rules.seeing import field_of_view
from crawler.rules.seeing.charting import bands_in_sight, look
from crawler.text.endings.careers import Careers
from crawler.text.endings.fates import fates
from tests.rules.combat.arena import Arena, dog, hero, monster

LONG = "################### #<.............M..# ###################"


def beaten(foe=None, grid=LONG, condition="dying", wanderers=False, **more):
    """The first of two heroes has fallen, far from the stairs."""
    scene = Arena(grid, foe or monster("fierce", "talker", speed=120), [hero(level=2), hero()], **more)
    if wanderers:
        scene.world.here.bands.clear()
        scene.do(*["step east"] * 12)
        BandAppeared(-1, square(15, 1), ("brute",)).apply(scene.world)
    scene.load("encounter.surprise", 6)
    while not scene.known.encounter:
        scene.do("step east")
    fallen = scene.hero("h1")
    fallen.hp, fallen.conditions = (0 if condition == "dying" else fallen.hp), {condition: 9}
    if condition == "dying":
        scene.known.fallen["h1"] = "brute"
    return scene


def left(**how):
    return beaten(**how).round("flee leave")


def in_town(scene):
    while scene.known.depth:
        scene.do("go up")
    return scene


def let_the_bot_play(scene, until):
    bot = Bot()
    for _ in range(60):
        if until():
            return
        scene.do(str(bot.choose(scene.known)))
    raise AssertionError("it never did")


def test_carrying_the_fallen_is_slow():
    assert chances.rate(beaten().known) == constants.RATE_UNARMOURED - constants.LOAD_PENALTY
    assert chances.rate(left().known) == constants.RATE_UNARMOURED


def test_leaving_ends_the_chase_and_puts_a_scarred_captive_on_the_map():
    scene = left()
    known, captive = scene.known, scene.hero("h1")
    assert not known.encounter and known.party.order == ["h2"]
    assert (captive.role, captive.hp, len(captive.scars)) == ("captive", 1, 1)
    assert known.chart.people == {known.captives["h1"].at: "h1"}


def test_one_who_was_only_held_has_no_scar():
    assert not left(condition="held").hero("h1").scars


def test_nobody_is_left_who_can_run():
    scene = beaten()
    scene.hero("h1").hp, scene.hero("h1").conditions = 5, {}
    assert "Everyone can run" in scene.refuses("flee leave")


def test_beating_the_captors_wins_them_back():
    scene = left()
    scene.hero("h2").hp = scene.hero("h2").max_hp = 500
    let_the_bot_play(scene, until=lambda: not scene.known.captives)
    assert scene.hero("h1").role == "hero" and not scene.bands and not scene.known.chart.people


def test_wanderers_make_a_lair_for_their_captive():
    scene = left(wanderers=True)
    (band,) = scene.bands
    assert band.id > 0 and band.foes and band.id in scene.known.chart.bands


def test_a_lair_that_wanderers_have_made_is_still_seen_once_they_have_settled():
    scene = left(wanderers=True)
    (band,) = scene.bands
    referee = scene.referee()
    referee.emit(BandStirred(band.id, "lair"))
    scene.known.at = band.at - 1
    assert bands_in_sight(referee) == [band]


def test_talkers_take_a_ransom_from_town():
    scene = left(gold=2 * captives.RANSOM + 7, love=False)
    assert "from town" in scene.refuses("ransom h1")
    in_town(scene).do("ransom h1")
    assert (scene.known.party.order, scene.known.party.gold) == (["h2", "h1"], 7)
    assert not scene.world.depths[1].people


def test_the_bot_pays_a_ransom_before_it_hires():
    scene = in_town(left(gold=1000))
    let_the_bot_play(scene, until=lambda: len(scene.known.party.order) > 1)
    assert scene.known.party.order == ["h2", "h1"]


def test_beasts_take_none():
    scene = in_town(left(foe=monster("fierce", "animal"), gold=10**4))
    assert "no use for gold" in scene.refuses("ransom h1")


def test_a_captive_is_lost_in_time_and_the_ending_tells_of_it():
    scene = left()
    events = list(scene.events)

    def story():
        return fates(scene.known, Careers(scene.setup, events))[0].story

    assert "nobody came" in story() and "bore the marks" in story()
    assert in_town(scene).do(f"sleep {captives.KEPT_DAYS}").hero("h1").role == "captive"
    events += scene.do("sleep").events
    assert scene.hero("h1").role == "dead" and "died waiting" in story()
    assert "not held" in scene.refuses("ransom h1")


def test_the_bot_leaves_the_fallen_only_to_those_it_cannot_outrun():
    def leaves(speed):
        scene = beaten(monster("fierce", attack=30, vitality=20, speed=speed), foe_hp=0)
        scene.round(str(Bot().choose(scene.known)))
        return bool(scene.of(Captured))

    assert leaves(120) and not leaves(30)


def test_a_dog_takes_no_commands_from_a_captive():
    scene = left(dog=dog("attack", "watch"))
    assert "not in the party" in scene.refuses("dog watch") and scene.known.party.dog


def test_wanderers_who_are_all_dead_make_no_lair():
    scene = beaten(wanderers=True)
    band = scene.world.here.bands[-1]  # its foes are lent to the encounter, and none comes back
    captives.settle(scene.referee(), band, square(16, 1))
    assert list(scene.world.here.bands) == [-1]


def test_the_sight_of_a_captive_does_not_tell_what_lies_under_them():
    scene = left()
    at, sighted = scene.known.captives["h1"].at, []
    scene.known.at = at - 1
    for planned in ([], [at]):  # as for a trap or a cache that nobody has found
        ref = Referee(scene.world)
        field_of_view.view(ref.world, True, ref.known.at).features = planned
        look(ref)
        sighted.append(ref.sighted)
    assert sighted == [[], []]
