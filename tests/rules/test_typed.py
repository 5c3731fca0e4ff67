"""What a person types becomes a command with ids."""

import pytest

from crawler.bot.player import Bot
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.house.dog.tricks import RELEASE_WORDS
from crawler.rules.preparing import prepare
from crawler.rules.typed import read_command
from crawler.text.labels import label
from crawler.text.language import set_language
from tests.scenes import Scene

HALL = "<.....>"
FIGHT = "[[lair]]\nat = [3, 0]\nmonsters = ['2 skeleton', 'giant-rat']"


def read(scene, line):
    return str(read_command(scene.known, line))


def named(scene, *names):
    for hero, name in zip(scene.known.heroes, names, strict=False):
        hero.name = name
    return scene


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("cast h4 spánek", "cast h4 sleep"),
        ("CAST sarka SPANEK kostlivec 2", "cast h2 sleep skeleton#2"),
        ("cast h4 spa\u0301nek kostlivec#1", "cast h4 sleep skeleton#1"),
        ("cast h4 magický zámek 3, 0", "cast h4 hold-door 3 0"),
        ("order Old Tom kouzlo žhavá šipka obří krysa", "order h1 cast ember-dart giant-rat#"),
        ("standing šárka vyčkat", "standing h2 hold"),
        ("fight giant rat", "fight giant-rat#"),
        ("fight kostlivec", "fight kostlivec"),
        ("use léčivý lektvar pes", "use healing-potion dog"),
        ("use healing potion Alík", "use healing-potion dog"),
        ("buy 5 pochodní", "buy torch 5"),
        ("sell dýku 2", "sell dagger 2"),
        ("equip old tom válečná sekera", "equip h1 battle-axe"),
        ("stow h1 štít", "stow h1 shield"),
        ("practise h2 šavle", "practise h2 sabre"),
        ("spend h4 dosah spánek", "spend h4 range sleep"),
        ("pes trhej kostlivec 1", "dog attack skeleton#1"),
        ("dog braň Šárka", "dog protect h2"),
        ("dog train čichej trainer", "dog train sniff trainer"),
        ("dog get válečný pes", "dog get war"),
        ("dog standing ne", "dog standing off"),
        ("flee hřeb", "flee spike"),
        ("Východ", "east"),
        ("spike shut sever", "spike shut north"),
        ("shift old tom −2 standing", "shift h1 -2 standing"),
        ("reseed Z\u030cÁR  2", "reseed žár 2"),
        ("sell healing potoin 2", "sell healing-potoin 2"),
        ("cast nobody nothing 1 2", "cast nobody nothing 1 2"),
    ],
)
def test_names_become_ids(typed, stored):
    scene = named(Scene(HALL, FIGHT, dog=True), "Old Tom", "Šárka").do("east")
    scene.known.party.dog.name = "Alík"
    assert read(scene, typed) == stored
    assert read(scene, stored) == stored


@pytest.mark.parametrize("language", ["en", "cs"])
def test_every_word_for_the_dog(language):
    set_language(language)
    scene = Scene(HALL, dog=True)
    for trick, release in RELEASE_WORDS.items():
        assert read(scene, f"dog {label('trick', trick)}") == f"dog {trick}"
        assert read(scene, f"dog {label('release', trick)}") == f"dog {release}"


@pytest.mark.parametrize("level", [1, 8])
def test_what_a_run_stores_can_be_typed_again(level):
    world, bot, verbs = game.begin(prepare("again", level=level))[0], Bot(), set()
    for _command in range(600):
        if not world.known.ending:
            command = bot.choose(world.known)
            assert read_command(world.known, str(command)) == command
            game.play(world, command)
            verbs.add(command.verb)
    assert len(verbs) >= 12


def test_a_name_wins_over_an_id():
    scene = named(Scene(HALL, dog=True), "H2", "Eva", "dog", "standing")
    lines = ["march h2 3", "march eva 3", "use healing-potion dog", "cry standing on"]
    stored = ["march h1 3", "march h2 3", "use healing-potion h3", "cry h4 on"]
    assert [read(scene, line) for line in lines] == stored


def test_an_id_from_a_menu_is_not_taken_for_a_name():
    scene = named(Scene(HALL), "h2")
    for hero in scene.known.heroes:
        hero.hp = 1
    scene.do("use healing-potion h2")
    assert {getattr(event, "who", "h2") for event in scene.events} == {"h2"}


def test_names_that_are_nearly_alike():
    scene = named(Scene(HALL), "Gorm", "Gorm 2", "Šárka", "Sarka")
    lines = ["march gorm 2", "march gorm 2 1", "dismiss gorm 2", "dismiss šárka", "dismiss sarka"]
    assert [read(scene, line).split()[1] for line in lines] == ["h1", "h2", "h2", "h3", "h4"]


@pytest.mark.parametrize("verb", ["go", "open", "search", "listen", "pick", "spike", "stairs", "wedge"])
@pytest.mark.parametrize("place", ["5 -3", "-1 -1", "-999 1", "1001 -1", "99999999999 0", "2 -99999"])
def test_a_square_off_the_map_is_like_any_unknown_one(verb, place):
    scene = Scene("#<.+" + "." * 30)
    assert square(30, 0) not in scene.known.chart.seen
    assert scene.refuses(f"{verb} {place}") == scene.refuses(f"{verb} 30 0")


@pytest.mark.parametrize("verb", ["go", "open", "listen", "pick", "spike", "stairs", "wedge"])
def test_rock_seen_off_the_map_is_like_any_other_rock(verb):
    scene = Scene("<.#")
    assert {square(-1, -1), square(2, 0)} <= scene.known.chart.seen
    assert scene.refuses(f"{verb} -1 -1") == scene.refuses(f"{verb} 2 0")


def test_the_wall_beyond_the_edge_is_searched_like_any_wall():
    assert Scene(HALL).do("search 1 -1").events == Scene(HALL).do("search 1 1").events


@pytest.mark.parametrize("command", ["gift h3", "use", "cast h4", "equip h1", "drop"])
def test_a_name_left_out(command):
    assert Scene(HALL).refuses(command) == "That needs a name."
