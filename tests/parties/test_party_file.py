import re
from pathlib import Path

import pytest

from crawler.content import loader
from crawler.model.dice import Stream
from crawler.model.errors import BadInput
from crawler.model.options import Options
from crawler.parties.creation import outfit, roll_hero
from crawler.parties.party_file import dump_party, load_party, parse_party
from crawler.parties.party_format import DOG_COMMANDS
from crawler.parties.veterans import seasoned
from crawler.rules.house.dog.tricks import TRICKS

CONTENT = loader.content()
RANGER = "[[hero]]\nname = 'Šárka'\nclass = 'ranger'\nrace = 'elf'\n"
WIZARD = "[[hero]]\nname = 'Kvido'\nclass = 'wizard'\nrace = 'human'\n"


def party(text):
    return parse_party(text, "p.toml", CONTENT, Options())


def test_the_ready_party():
    company = load_party("default", CONTENT, Options())
    assert [(hero.id, hero.name, hero.race, hero.calling, hero.hand) for hero in company.heroes] == [
        ("h1", "Gorm", "dwarf", "warrior", "right"),
        ("h2", "Vesna", "elf", "ranger", "right"),
        ("h3", "Jitka", "halfling", "thief", "left"),
        ("h4", "Radim", "human", "wizard", "right"),
    ]
    dog = company.dog
    assert (dog.name, dog.master, dog.hp, dog.tricks["quiet"].obedience) == ("Brok", "h2", 10, 35)


def test_a_hero_is_rolled_alike_in_any_company_and_spelling():
    alone = party(RANGER).heroes[0]
    shouted = RANGER.replace("class = 'ranger'", "Class = ' RANGER'").replace("\n", " \r\n")
    assert party("\ufeff" + shouted + WIZARD).heroes[0] == alone
    stronger = party(RANGER + "scores.Strength = 21\nsex = 'male'").heroes[0]
    assert stronger.scores == alone.scores | {"strength": 21}


def test_what_is_given_is_kept():
    company = party(f"""gold = 7\npack = {{Torch = 2, oil = 0}}\n{WIZARD}
        level = 2\nhp = 11\ndrawn_to = 'nobody'\nalignment = 'Lawful Evil'\ngear = ['dagger']
        spells = ['unlock']\nmastery = {{runed-dagger = 40}}""")
    (hero,) = company.heroes
    assert (company.gold, company.pack, company.dog) == (7, {"torch": 2}, None)
    assert (hero.level, hero.hp, hero.drawn_to, hero.alignment) == (2, 11, "nobody", "lawful evil")
    assert (hero.gear, hero.training, hero.mastery) == ({"weapon": "dagger"}, ["dagger"], {"dagger": 40})
    assert (hero.spells, hero.new_spells) == (["unlock"], 4)


def test_a_ranger_has_a_dog_unless_told_otherwise():
    assert party(WIZARD + RANGER).dog.master == "h2"
    assert party("no_dog = true\n" + RANGER).dog is None
    assert DOG_COMMANDS == TRICKS


@pytest.mark.parametrize("level", [1, 2, 7, 16])
@pytest.mark.parametrize("seed", "abcd")
def test_a_saved_party_comes_back_the_same(seed, level):
    dice = Stream(seed, "test")
    heroes = []
    for _ in range(6):
        heroes.append(roll_hero(CONTENT, dice, "", taken=[hero.name for hero in heroes]))
    company = seasoned(CONTENT, Options(), dice, outfit(CONTENT, dice, heroes), level)
    assert party(dump_party(company)) == company


def test_the_example_in_the_guide():
    guide = (Path(__file__).parents[2] / "docs" / "parties.md").read_text("utf-8")
    company = party(re.search(r"```toml\n(.*?)```", guide, re.DOTALL)[1])
    assert (company.heroes[0].level, company.dog.breed) == (3, "war")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "“hero” is missing"),
        (RANGER * 7, "6 entries at most"),
        (RANGER * 2, "line 6, column 8: Two heroes are called Šárka"),
        (RANGER.replace("Šárka", "x" * 17), "line 2, column 8: A name takes 1 to 16"),
        (RANGER.replace("'Šárka'", '"a\\u001b"'), "printable"),
        (
            RANGER.replace("'elf'", "'elff'"),
            "line 4, column 8: “elff” is not known here. Did you mean “elf”?",
        ),
        (RANGER + "scores = {strenght = 9}", "Did you mean “strength”?"),
        (RANGER + "scores = {strength = 22}", "from 1 to 21"),
        (RANGER + "level = 2\nxp = 1", "Level 2 needs at least"),
        (
            RANGER + "gear = ['spear', 'sabree']",
            "line 5, column 18: “sabree” is not known here. Did you mean",
        ),
        (WIZARD + "spells = ['starfall']", "beyond the class or level"),
        (WIZARD + "training = ['dagger', 'sling']", "1 entries at most"),
        (WIZARD + "[dog]", "Only a ranger"),
        (RANGER + "[dog]\ncommands = {atack = 30}", "Did you mean “attack”?"),
        (RANGER + "[dog]\ncommands = {attack = 30, quiet = 30, bark = 30}", "2 entries at most"),
        ("no_dog = true\n" + RANGER + "[dog]", "has a dog too"),
    ],
    ids=lambda value: value[-20:],
)
def test_errors(text, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        party(text)
