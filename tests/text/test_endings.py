from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from crawler.model.events.campaign import Seized
from crawler.model.events.doors import DoorOpened, Listened, Unlocked
from crawler.model.events.exploring import Arrived, Found, TrapDisarmed
from crawler.model.events.fights import Afflicted, EncounterEnded, HeroDied, Recovered, Slain, Tended
from crawler.model.events.heroes import Cast, PersonMet, RoleChanged
from crawler.model.events.house import DogCommanded, DogJoined, DogLost, FellInLove, LoveEnded
from crawler.model.knowledge import Ending
from crawler.model.setup import FOLLOWER
from crawler.model.world import World
from crawler.rules.core.referee import Referee, RunOver
from crawler.rules.ending import A_DESCENT, A_SURVIVOR, VICTORY
from crawler.rules.party import wounds
from crawler.rules.preparing import prepare
from crawler.text.endings.epilogue import epilogue
from crawler.text.endings.figures import totals
from crawler.text.endings.ways import Way
from tests.endings import ENDINGS, ended
from tests.scenes import Scene, lair

SETUP = prepare("fates")
GORM, VESNA, JITKA, RADIM = (hero.id for hero in SETUP.company.heroes)
LOVE = "love.save"


def stories(*events):
    """Each one's story by name. Only the events that change who is there are applied."""
    world = World.at_start(SETUP)
    for event in events:
        if isinstance(event, HeroDied | PersonMet | RoleChanged | DogLost | DogJoined):
            event.apply(world)
    world.known.ending = Ending("retired")
    return {fate.name: fate.story for fate in epilogue(SETUP, world.known, [list(events)]).fates}


def falls(*heroes):
    return [Afflicted(who, "dying") for who in heroes]


def told(run):
    return epilogue(run.world.setup, run.known, (line.events for line in run.lines()))


def test_every_way_to_end_is_reached_and_has_words_of_its_own():
    endings = {way: told(ended(way)) for way in get_args(Way)}
    assert [it.way for it in endings.values()] == list(endings) == list(ENDINGS)
    assert (
        len({it.title for it in endings.values()})
        == len({it.tale[0] for it in endings.values()})
        == len(endings)
    )
    assert "a pit had waited" in endings["trap"].tale[0]
    assert "Lamp" not in endings["out of time"].title + endings["out of time"].tale[0]


def test_kills_go_to_whoever_struck_and_the_greatest_is_named():
    said = stories(
        Slain("goblin#1", GORM), Slain("ogre", GORM), Slain("goblin#2", GORM), Slain("orc#1", VESNA),
        Slain("orc#2"), Slain("goblin#3", "dog"),
    )  # fmt: skip
    assert said["Gorm"] == "He slew 3 foes, the greatest an ogre."
    assert said["Vesna"] == "She slew an orc."
    assert said["Jitka"] == "She took her place in the line."
    assert said["Brok"].startswith("He slew a goblin.")


@pytest.mark.parametrize(
    ("events", "story"),
    [
        ([Found("trap", 1, JITKA), Found("trap", 2)], "Her eye caught a trap in time."),
        ([Found("door", 1, JITKA), Found("cache", 2, JITKA)], "The walls gave up 2 secrets to her."),
        ([TrapDisarmed(1, JITKA, True), TrapDisarmed(2, JITKA, False)], "Her hands made a trap safe."),
        ([DoorOpened(1, "forced", JITKA), DoorOpened(2, "pushed", JITKA)], "Her shoulder opened a door."),
        ([Unlocked(1, "pick", JITKA), Unlocked(2, "key", JITKA)], "Her picks opened a lock."),
        ([Listened(1, (), ("orc",), JITKA), Listened(2, (JITKA,))], "Her ear at the door gave warning once."),
        ([Tended(GORM, JITKA)] * 2, "She brought a friend back from the brink twice."),
        ([Seized(JITKA, True)] * 3, "The Snuffer reached for her 3 times, and closed on nothing."),
        ([*falls(JITKA), Recovered(JITKA, "down")], "She went down once, and got up again."),
        ([Cast(JITKA, "sleep"), Cast(JITKA, "mend", failed=True)], "She cast one spell: sleep."),
        ([Cast(JITKA, it) for it in ("mend", "sleep", "sleep")], "She cast 3 spells, most often sleep."),
    ],
)
def test_a_deed_is_counted_only_if_it_was_done(events, story):
    assert stories(*events)["Jitka"].endswith(story)


def test_the_rare_deeds_are_told_before_the_routine():
    routine = [DoorOpened(1, "forced", GORM)] * 5 + [Listened(1, (), ("orc",), GORM)]
    story = stories(*routine, Seized(GORM, True))["Gorm"]
    assert "Snuffer" in story and "5 doors" in story and "ear" not in story


def test_carrying_on_alone_needs_all_the_others_down_and_the_fight_survived():
    over = EncounterEnded("won")
    assert "alone once" in stories(*falls(VESNA, JITKA, RADIM), over, Recovered(VESNA, "down"))["Gorm"]
    assert "alone" not in stories(*falls(VESNA, JITKA), over)["Gorm"]
    assert "alone" not in stories(*falls(VESNA, JITKA, RADIM, GORM), over)["Gorm"]


@pytest.mark.parametrize(
    ("cause", "story"),
    [
        ("ogre", "An ogre killed her on depth 3."),
        ("pit", "A pit was the end of her, on depth 3."),
        (FOLLOWER, "The Snuffer took her on depth 3."),
        ("", "She died on depth 3."),
    ],
)
def test_the_dead_are_told_where_and_to_what_they_fell(cause, story):
    said = stories(Arrived(3), *falls(VESNA), HeroDied(VESNA, cause), Arrived(0))["Vesna"]
    assert said.endswith(story) and "got up" not in said


def test_those_who_joined_or_left_have_a_line_and_strangers_have_none():
    runa, kamil = (
        replace(SETUP.company.heroes[1], id=it, name=it, role="townsfolk") for it in ("Runa", "Kamil")
    )
    said = stories(
        PersonMet(runa), PersonMet(kamil), RoleChanged("Runa", "hero"), RoleChanged(GORM, "townsfolk")
    )
    assert list(said) == ["Gorm", "Vesna", "Jitka", "Radim", "Runa", "Brok"]
    assert said["Runa"].startswith("She joined") and said["Gorm"].endswith("stayed in town.")


ANSWERED = FellInLove(LOVE, VESNA, GORM, 5, returned=True)


@pytest.mark.parametrize(
    ("events", "story"),
    [
        ([], "He loved Vesna to the end, and never had an answer."),
        ([LoveEnded(LOVE, GORM, VESNA, "faded")], "He loved Vesna a while, in vain."),
        ([ANSWERED], "He loved Vesna, and was loved in return."),
        ([HeroDied(VESNA, "ogre"), LoveEnded(LOVE, GORM, VESNA, "died")], "and came home without her."),
        (
            [ANSWERED, LoveEnded(LOVE, GORM, VESNA, "parted"), FellInLove(LOVE, GORM, JITKA, 5)],
            "He and Vesna had their season, and it passed.",
        ),
    ],
)
def test_love_is_told_as_it_went(events, story):
    assert stories(FellInLove(LOVE, GORM, VESNA, 5), *events)["Gorm"].endswith(story)


def test_each_dog_keeps_its_own_deeds():
    said = stories(
        DogCommanded("dog.obey", "heel", "obeyed"),
        DogCommanded("dog.obey", "heel", "ignored"),
        DogCommanded("dog.obey", "heel", "obeyed", drill=True),
        Arrived(2),
        DogLost("dog.food", "Brok", "killed"),
        DogJoined("dog.obey", replace(SETUP.company.dog, name="Asta", sex="female")),
        Slain("goblin#1", "dog"),
    )
    assert said["Brok"] == "He obeyed 1 of 2 commands. He was killed on depth 2, keeping up to the last."
    assert said["Asta"] == "She slew a goblin. She was a good dog."


def test_the_parts_of_the_score_add_up_to_it():
    run = ended("lamp")
    unused = run.known.options.descents - 1
    assert dict(told(run).parts) == {
        "Victory": VICTORY,
        "The living": 4 * A_SURVIVOR,
        "Descents not used": unused * A_DESCENT,
    }
    assert sum(dict(told(run).parts).values()) == told(run).score


def test_a_score_from_other_rules_stands_and_has_no_parts():
    run = ended("lamp")
    run.known.ending = Ending("won", score=13_570)
    assert (told(run).parts, told(run).score) == ([], 13_570)


def test_the_manual_gives_the_score_as_the_rules_have_it():
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text(encoding="utf-8")
    for part, points in (("Victory", VICTORY), ("The living", A_SURVIVOR), ("Descents not used", A_DESCENT)):
        assert f"| {part} | {points:,}" in manual


def test_foes_that_fell_in_the_last_fight_were_overcome():
    scene = Scene("#####\n#<+.#\n#####", depth_map={"lairs": (lair(3, 1, "ogre", 2),)})
    scene.load("encounter.reaction", 3, 3).do("open")
    known = scene.known
    known.encounter.foes[0].hp = 0
    for hero in known.heroes:
        hero.hp = 0
    with pytest.raises(RunOver):
        wounds.after_wound(Referee(scene.world), hero, "ogre")
    assert "Foes overcome: 1." in totals(known)
