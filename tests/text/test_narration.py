from typing import get_args

from crawler.model.events import EVENT_TYPES, exploring, fights, heroes, house, lairs, time
from crawler.text import rulebook
from crawler.text.narration import UNSPOKEN, Tone, narrate
from crawler.text.narration.log import TELLERS
from tests.random_play import seen_by_players
from tests.rules.campaign.test_tolls import asked
from tests.runs.recorded import python
from tests.scenes import Scene
from tests.text.played import commands

HALL = "########\n#<.....#\n########"


def log(scene, events=None):
    text = " ".join(entry.text for entry in narrate(scene.known, scene.events if events is None else events))
    for who, hero in scene.known.people.items():
        text = text.replace(hero.name, who.upper())
    return text


def test_every_event_is_narrated_or_listed_as_unspoken():
    assert set(EVENT_TYPES) - UNSPOKEN == set(TELLERS)


def test_importing_the_narration_alone_enters_every_teller():
    done = python("-c", "from crawler.text.narration import TELLERS; print(len(TELLERS))")
    assert int(done.stdout) == len(set(EVENT_TYPES) - UNSPOKEN)


def test_no_secret_is_narrated():
    assert not any(kind.secret for kind in TELLERS)
    for known, events in commands():
        assert narrate(known, events) == narrate(known, seen_by_players(events))


def test_every_command_is_told_in_whole_sentences_even_long_afterwards():
    rules = {"", *rulebook.ids()}
    for known, events in commands():
        entries = narrate(known, events)
        assert entries or not events, events
        for text, tone, rule in entries:
            assert text[-1] in ".!?”" and not text[0].islower() and not set(text) & set("{#"), text
            assert tone in get_args(Tone) and rule in rules


def test_a_walk_says_how_far_and_why():
    assert log(Scene(HALL).do("east")) == "You walk 50 ft to a wall."
    for why in get_args(exploring.Stop):
        assert "40 ft" in log(Scene(HALL), [exploring.Walked([1002]), exploring.Stopped(why, 40)])


def test_a_walk_is_told_first_then_the_room_then_what_is_in_it():
    events = [
        exploring.Walked([1002]), exploring.ChestSeen(1004),
        exploring.RoomEntered(1003, "crypt", ("It is cold.",)), exploring.Stopped("threshold", 30),
    ]  # fmt: skip
    assert (
        log(Scene(HALL), events)
        == "You walk 30 ft to a room's threshold. Crypt: It is cold. There is a chest."
    )


def test_every_torch_is_told():
    scene = Scene(HALL, rest_after=100)
    scene.known.party.pack["torch"] = 2
    said = [log(scene.do("wait")).removeprefix("You wait. Ten minutes pass.") for _ in range(18)]
    assert {turn: news for turn, news in enumerate(said, 1) if news} == {
        6: " You light a fresh torch.",
        12: " You light your last torch.",
        18: " The flame gutters and dies.",
    }


def test_a_failed_search_reads_like_absence():
    there, absent = Scene("#####\n#<S.#\n#####"), Scene("#####\n#<#.#\n#####")
    there.load("search.secret-door", 6, 6, 6, 6).do("search")
    absent.load("search.secret-door", 1, 1, 1, 1).do("search")
    assert narrate(there.known, there.events) == narrate(absent.known, absent.events) != []


def test_a_failed_listen_reads_like_silence_and_like_absence():
    def listen(monsters, face):
        lair = f'[[lair]]\nat = [4, 1]\nmonsters = "2 {monsters}"' if monsters else ""
        return log(Scene("######\n#<+..#\n######", lair).load("door.listen", *[face] * 4).do("listen"))

    assert listen("goblin", 6) == listen("skeleton", 1) == listen("", 1) != listen("goblin", 1)
    assert "squabbling" in listen("goblin", 1)


def test_a_round_is_folded():
    events = [
        fights.RoundBegan(1),
        fights.Struck("h1", "goblin#1", 9), fights.Slain("goblin#1", "h1"),
        fights.Struck("h2", "goblin#2"),
        fights.Struck("h3", "goblin#2", 5), fights.Slain("goblin#2", "h3"),
        fights.Struck("h4", "goblin#3"),
        fights.Struck("goblin#3", "h1", 2), fights.Struck("goblin#4", "h2"),
        fights.Struck("goblin#5", "h1", 3), fights.Struck("orc#", "h2"),
    ]  # fmt: skip
    assert log(Scene(HALL), events) == (
        "H1 kills goblin 1! H3 kills goblin 2! H2 and H4 miss. Goblins 3 and 5 hit H1 for 5. "
        "Goblin 4 and the orc miss."
    )


def test_a_blow_is_told_before_what_it_did():
    events = [
        fights.Struck("h1", "orc#", 6),
        house.ArmDisabled("hand.off", "orc#", "left"),
        fights.Struck("h2", "orc#", 1),
    ]
    assert log(Scene(HALL), events) == (
        "H1 hits the orc for 6. The orc loses the use of its left arm. H2 hits the orc for 1."
    )


def test_every_outcome_of_the_rarer_events_has_words():
    scene = Scene(HALL, dog=True)
    events = [
        *(
            house.LoveEnded("love.save", "h1", "h2", why)
            for why in ("saved", "unseen", "faded", "parted", "died")
        ),
        *(house.DogLost("dog.age", "Haf", why) for why in ("killed", "starved", "age", "masterless")),
        *(
            house.DogDoes("dog.noise", trick, "h1")
            for trick in ("sniff", "fetch", "track", "protect", "carry")
        ),
        *(
            house.PointsSpent("wizard.points", "h4", 10, on, "sleep")
            for on in ("spell", "mag", "failure", "area")
        ),
        *(fights.Afflicted("h1", condition) for condition in ("asleep", "held", "dying", "down")),
        house.FellInLove("love.save", "h1", "h2", 5),
        house.OfferedToJoin("love.save", "h1", "h2"),
        house.DogLevelled("dog.level", 9, 2, last=True),
        house.DogAdopted("dog.train", "h2"),
        house.DogJoined("dog.age", scene.known.party.dog),
        house.DogTaught("dog.train", "trip", 30),
        house.PointsGained("wizard.points", "h4", 70),
        house.DogFed("dog.food", False),
        heroes.Levelled("h4", 2, 3, 4, 2),
        heroes.Slept(2, inn=False),
        heroes.Banked(90),
        time.Ate(("h4",)),
        fights.Pilfered("gremlin#", 20),
        fights.Hurt("h1", 3, "venom"),
        fights.Healed("troll#", 2, "regenerate"),
    ]
    told = [log(scene, [event]) for event in events]
    assert all(told) and len(set(told)) == len(told)


def test_a_parting_is_told_once_however_the_loves_are_ordered():
    ends = [house.LoveEnded("love.end", a, b, "died") for a, b in (("h1", "h2"), ("h3", "h1"), ("h2", "h1"))]
    told = " ".join(entry.text for entry in narrate(Scene("####\n#<.#\n####").known, ends))
    assert told.count("Death parts") == 2


def test_one_sign_on_two_doors_is_read_once():
    signs = [lairs.SignSeen(at, "Claws have scored the door.") for at in (1002, 1004)]
    assert log(Scene(HALL), signs) == "Claws have scored the door."
    signs.insert(1, lairs.SignSeen(1003, "It is sooty."))
    assert log(Scene(HALL), signs) == "Claws have scored the door. It is sooty."


def test_a_toll_is_told_once():
    told = log(asked().do("bribe"))
    assert told.count("2 torches") == 1 and "You pay their price" in told
