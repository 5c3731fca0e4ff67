"""A file written with the game's Czech names is read as its English twin, in either language."""

import re

import pytest

from crawler.content.loader import content
from crawler.dungeons.map_file import parse_map
from crawler.lessons.lesson_file import LessonReader
from crawler.model.errors import BadInput
from crawler.model.options import Options
from crawler.parties.party_file import parse_party

MAP = """
name = "Sklep"
wandering = ["{1d6 goblin|1k6 skřetů}", "{1d4-1 giant-rat|K4 − 1 obri krysa}", "{2 wolf|2× VLCI}"]
grid = "<..+.$.^..>"
options = {{ {love = false|zamilování = "ne"} }}
door = {{ at = [3, 0], state = "{barred|přehrazené}", bar_side = "{east|východ}" }}
chest = {{ at = [5, 0], items = ["{healing-potion|Léčivý lektvar}", "{book|Kniha účtů}"] }}
trap = {{ at = [7, 0], kind = "{pit|propadlo}" }}
person = {{ at = [1, 0], name = "Eva", class = "{ranger|hraničářka}", race = "{elf|elfka}" }}
[lore.items.book]
name = "Kniha účtů"
kind = "{scroll|svitek}"
spell = "{sleep|spánek}"
[lore.traps.{"žumpa"|žumpa}]
name = "žumpa"
kind = "room"
damage = "{2d6+1|2k6+1}"
save = "{dexterity|Obratnost}"
"""
PARTY = """
[[hero]]
name = "Šárka"
class = "{ranger|HRANIČÁŘKA}"
race = "{halfling|hobit}"
sex = "{female|žena}"
drawn_to = "{both|ženy i muži}"
alignment = "{lawful good|zakonne dobro}"
hand = "{left|levačka}"
scores = {{ {strength|síla} = 12, {constitution|Odl} = 9 }}
gear = ["{sabre|šavle}", "{short-bow|krátký luk}"]
training = ["{sabre|savle}"]
mastery = {{ {sabre|šavle} = 20 }}
[[hero]]
name = "Ota"
class = "{wizard|kouzelník}"
race = "{human|člověk}"
spells = ["{sleep|spánek}"]
[dog]
breed = "{war|válečný pes}"
master = "{Šárka|sarka}"
devoted = {true|"ano"}
commands = {{ {quiet|ticho} = 40, {watch|hlídej} = 30 }}
[pack]
{torch|pochodně} = 3
{healing-potion|"léčivý lektvar"} = 1
"""
LESSON = """
title = "One"
map = "<..>"
before = ["{drop torch 2|drop 2 pochodně}"]
[[step]]
say = "Go."
do = "Now."
until = [
  {{ type = "hurt", who = "{goblin#2|skřet#2}" }},
  {{ type = "hurt", who = "{dog|pes}" }},
  {{ type = "spell-learned", who = "{h2|JITKA}", spell = "{sleep|spánek}" }},
  {{ type = "dog-released", trick = "{quiet|ticho}" }},
]
"""


def twins(template):
    """The text with the first of each {English|Czech} pair, and with the second."""
    pair = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
    return [pair.sub(side, template).replace("{{", "{").replace("}}", "}") for side in (r"\1", r"\2")]


def party(text):
    return parse_party(text, "party", content(), Options())


def test_a_map():
    english, czech = map(parse_map, twins(MAP))
    assert czech == english
    assert [group.number for group in czech.depths[0].wandering] == ["1d6", "1d4-1", "2"]


def test_a_party():
    english, czech = map(party, twins(PARTY))
    assert czech == english
    assert list(czech.dog.tricks) == ["quiet", "watch"]


def test_a_lesson(tmp_path):
    read = []
    for text in twins(LESSON):
        (path := tmp_path / "lesson.toml").write_text(text, "utf-8")
        read.append(LessonReader(str(path), ()).lesson())
    assert (read[1].before, read[1].steps) == (read[0].before, read[0].steps)


@pytest.mark.parametrize(("after", "more"), [("[pack]\n", "torch = 1\n"), ("scores = { ", "strength = 9, ")])
def test_one_thing_in_both_languages_is_not_quietly_taken_once(after, more):
    with pytest.raises(BadInput, match="spelt in two ways"):
        party(twins(PARTY)[1].replace(after, after + more))


@pytest.mark.parametrize("dog", ["", "[dog]\nbreed = 'hunting'", "[dog]\nname = 'Ota'"])
def test_the_dog_does_not_share_a_heros_name(dog, monkeypatch):
    for module in ("creation", "sheets"):
        monkeypatch.setattr(f"crawler.parties.{module}.names", lambda table: ["Ota"])
    assert party(f"[[hero]]\nname = 'Ota'\nclass = 'ranger'\nrace = 'elf'\n{dog}").dog.name == "Ota 2"
