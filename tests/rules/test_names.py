"""No two people in a game share a name."""

import pytest

from crawler.parties.creation import names
from crawler.parties.naming import is_taken, unused
from crawler.rules.core.referee import Referee
from crawler.rules.party import strangers
from tests.scenes import Scene

HALL = "########\n#<.....#\n########"


def person(x, name, role="captive"):
    return f'[[person]]\nat = [{x}, 1]\nname = "{name}"\nrole = "{role}"\nclass = "thief"\nsex = "male"\n'


def test_a_taken_name_gives_way_to_the_next_of_its_pool_and_then_to_a_number():
    pool = ["Ada", "Bo", "Cy"]
    assert unused("Bo", ["Ada"], pool) == "Bo"
    assert unused("Cy", ["CY", "ada"], pool) == "Bo"
    assert unused("Bo", [*pool, "Bo 2"], pool) == "Bo 3"
    assert unused("Zed", ["Zed"], pool) == "Zed 2"
    assert is_taken("Žofie", ["z\u030cofie"]) and not is_taken("Žofie", ["Zora"])


@pytest.mark.parametrize("role", ["captive", "rival", "hermit"])
def test_nobody_met_below_has_the_name_of_a_hero_the_dog_or_another(role):
    people = person(3, "Gorm", role) + person(4, "Brok", role) + person(5, "Ota") + person(6, "Ota")
    known = Scene(HALL, people, dog=True).known
    assert known.party.dog.name == "Brok" and known.people["h1"].name == "Gorm"
    assert [one.name for one in known.people.values()][4:] == ["Holan", "Brok 2", "Ota", "Ota 2"]


def test_a_person_who_is_renamed_is_the_same_in_all_else():
    def met(leader):
        scene = Scene("############\n#<.........#\n############", person(10, "Gorm"))
        scene.hero("h1").name = leader
        return scene.do("east").hero("h5")

    renamed, kept = met("Gorm"), met("Ota")
    assert (renamed.name, kept.name) == ("Holan", "Gorm")
    renamed.name = kept.name
    assert renamed == kept


def test_the_town_never_runs_out_of_names():
    scene = Scene(HALL, dog=True)
    scene.known.party.dog.name = "Emil"
    for _ in range(3 * len(names("male"))):
        strangers.meet_in_town(Referee(scene.world), 1)
    everyone = [one.name for one in (*scene.known.people.values(), scene.known.party.dog)]
    assert len(set(everyone)) == len(everyone) > 60
