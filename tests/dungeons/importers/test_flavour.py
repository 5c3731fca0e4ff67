"""What the players of an imported map read, and when."""

import pytest

from crawler.content.loader import content
from crawler.content.texts import by_id
from crawler.dungeons.importers.vocabulary import vocabulary
from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.model.commands import Command
from crawler.model.squares import square, xy
from crawler.rules import game
from crawler.rules.preparing import prepare
from crawler.text.narration import narrate
from tests.dungeons.importers.files import TSV, donjon, imported, watabou
from tests.dungeons.text_ids import in_words


class Visit:
    """A party in the first room of an import, by way of a map file."""

    def __init__(self, file):
        dungeon, self.map, _ = imported(file)
        again = parse_map(dump_map(dungeon), "cellar.toml")
        assert again == in_words(dungeon)
        self.world, events = game.begin(prepare("s", again, rules={"wandering_chance": 0, "dog": False}))
        self.read = self._told(events) + self.do("go 3 2")

    def do(self, line):
        return self._told(game.play(self.world, Command.parse(line)))

    def _told(self, events):
        return " ".join(entry.text for entry in narrate(self.world.known, events))


def test_a_treasures_note_is_read_when_it_is_taken_and_not_before():
    note = "A tin casket holds a curious, humming thimble."
    visit = Visit(watabou(note=note))
    assert "You see a tin casket." in visit.read
    assert "thimble" not in visit.read + repr(visit.world.known.chart)
    [chest] = [it for it in visit.map.chests if it.text]
    assert f"{note} You take a humming thimble." in visit.do("open {} {}".format(*xy(chest.at)))


@pytest.mark.parametrize(
    ("note", "things", "gold"),
    [
        ("A trunk holds a spear, some gold and a wig.", ["spear", "wig"], True),
        ("Remains of a cook, a ladle and boots in her hands.", ["ladle", "set of boots"], False),
        ("A dull, golden egg hovering in the air.", ["golden egg"], False),
        ("A crate with a lute in it.", ["lute"], False),
    ],
)
def test_a_thing_that_we_lack_is_a_valuable_of_that_name(note, things, gold):
    dungeon, depth_map, _ = imported(watabou(note=note))
    [chest] = [it for it in depth_map.chests if it.text == note]
    items = [content().extended(dungeon.content).items[it] for it in chest.items]
    assert ([it.name for it in items], chest.gold > 0) == (things, gold)
    assert all(it.price for it in items)


def test_gear_goes_by_its_usual_names():
    _, depth_map, _ = imported(watabou(note="A trunk holds a dented scale mail, a rusty chain and rations."))
    assert [it.items for it in depth_map.chests if it.text] == [("scale", "food", "curio-rusty-chain")]


def test_hidden_treasure_shows_only_as_a_clue():
    visit = Visit(watabou(note="A heap of sacks hides a pearl comb."))
    [cache] = [it for it in visit.map.chests if it.hidden]
    assert visit.map.terrain.clues[cache.at].text == "You see a heap of sacks."
    assert "comb" not in visit.read and "hides" not in visit.read


def test_a_person_is_described_as_the_note_has_it():
    visit = Visit(watabou(note="A woman, chained to a post."))
    assert "A woman, chained to a post." in visit.read
    assert [it.role for it in visit.map.people] == ["captive"]


def test_the_legend_lies_in_the_last_room_even_if_there_are_stairs():
    dungeon, depth_map, _ = imported(
        watabou(story="They say that Ninefold, a legendary ladle, is hidden here.")
    )
    [chest] = [it for it in depth_map.chests if it.items]
    assert dungeon.content.items[chest.items[0]].name == "Ninefold"
    assert chest.at in depth_map.rooms[1].covered()
    assert "Ninefold" in dungeon.text


def test_a_secret_in_the_story_is_the_referees():
    story = "The cellar is old. A secret door is behind the vats."
    dungeon, _, _ = imported(watabou(story=story))
    assert (dungeon.text, dungeon.note) == ("The cellar is old.", story)


def test_a_thing_that_does_something_is_a_feature():
    note = "A plaster goat, heals the sick when touched."
    visit = Visit(watabou(note=note))
    [feature] = visit.map.features
    assert "Plaster goat." in visit.read and "sick" not in visit.read
    hero = visit.world.known.heroes[0]
    hero.hp = 1
    assert note in visit.do("choose 1 {} {}".format(*xy(feature.at)))
    assert hero.hp > 1


def test_a_harm_is_the_risk_of_a_gamble():
    note = "A brass gong, summons the watch when struck."
    [choice] = imported(watabou(note=note))[1].features[0].choices
    assert (choice.name, choice.otherwise.noise, choice.otherwise.say) == ("Sound it", True, note)
    assert choice.chance < 6 and choice.then.bless


@pytest.mark.parametrize(
    ("words", "kind", "at"),
    [
        ("A mossy fountain sits against the east wall", "fountain", (10, 3)),
        ("An altar of bones stands in the south-west corner of the room", "altar", (8, 4)),
        ("A magical urn in the center of the room heals whomever offers a prayer", "lever", (9, 3)),
    ],
)
def test_donjons_fixtures_stand_where_it_says(words, kind, at):
    _, depth_map, _ = imported(donjon(detail={"room_features": f"{words}, and a boot lies on the floor"}))
    [feature] = depth_map.features
    assert (feature.kind, feature.at, len(feature.choices)) == (kind, square(*at), 1)
    assert words.startswith(feature.text.rstrip(".")) and "heals" not in feature.text
    assert depth_map.rooms[1].text == ("A boot lies on the floor.",)


@pytest.mark.parametrize("words", ["A well-made chair stands here", "A hidden altar stands here"])
def test_other_things_are_no_features(words):
    assert imported(donjon(detail={"room_features": words}))[1].features == ()


@pytest.mark.parametrize(
    "words",
    [
        "A fresco of legendary monsters peels from the wall",
        "Two skeletons are nailed to the door",
        "A broken key lies by a bent coin",
        'Someone has chalked "Beware the trap, and the secret door. Run" on the floor',
        "Someone has chalked “A trap, and a bad one. Run” on the floor",
    ],
)
def test_harmless_scenery_is_read_out(words):
    room = imported(donjon(detail={"room_features": words}))[1].rooms[1]
    assert (room.text, room.note) == ((words + ".",), "")


def test_walls_and_floor_are_told_without_their_rules():
    details = {"walls": "Salt Brick (DC 9 to climb)", "temperature": "Average", "illumination": "Bright"}
    assert imported(donjon(details=details))[0].text == "The walls are salt brick."


def test_a_hoard_says_what_its_gold_was():
    _, depth_map, _ = imported(donjon(detail={"hidden_treasure": ["Chest", "20 sp, a jet cup (25 gp)"]}))
    assert [(it.gold, it.text) for it in depth_map.chests if it.note] == [(27, "20 sp, a jet cup.")]


@pytest.mark.parametrize("file", [TSV, donjon(), watabou(notes=[])], ids=["TSV", "donjon", "Watabou"])
def test_bare_rooms_have_the_generators_words(file):
    rooms = imported(file)[1].rooms
    assert len({room.name for room in rooms}) == len(rooms) > 1
    for room in rooms:
        assert (room.name, *room.text) == tuple(by_id()[it] for it in (room.name_id, *room.text_ids))


def test_a_file_with_no_words_gets_a_set_piece():
    assert any(imported(TSV, str(seed))[1].features for seed in range(3))
    assert imported(donjon())[1].features == ()


def test_the_title_gives_the_theme():
    assert imported(watabou(title="Tombs of the Bell"))[1].theme == "crypt"


def test_the_vocabulary_names_only_what_exists():
    outcomes = [
        it for fixture in vocabulary().fixture for it in (fixture.choice.then, fixture.choice.otherwise)
    ]
    outcomes += [it.boon or it.risk for it in vocabulary().effect]
    assert {it.bless for it in outcomes} - {""} <= content().spells.keys()
    assert {item for it in outcomes for item in it.give} <= content().items.keys()
