"""A fight at a glance: ranks, intents, the last round's damage, and menus that leave the foes in view."""

import re

import pytest

from crawler.model.creatures import Foe
from crawler.model.events.fights import Healed, RoundBegan, Struck
from crawler.model.events.threats import Threatened
from crawler.model.knowledge import Encounter
from crawler.model.record import clone
from crawler.model.threat import Threat
from crawler.rules.combat import ranks
from crawler.runs.lines import Line
from crawler.text import threats
from crawler.text.language import set_language
from crawler.ui.paint.fight_panel import panel
from crawler.ui.paint.layout import Frame, Layout
from crawler.ui.paint.rows import text_of, width_of
from crawler.ui.paint.themes import DARK
from tests.scenes import Scene
from tests.ui.sitting import playing
from tests.ui.test_playing import BRUTES, LAIR

BAND = {"skeleton": 6, "zombie": 3, "hobgoblin-archer": 3}
ROUND = [
    Line(
        1,
        "fight",
        [RoundBegan(1), Struck("h1", "zombie#2", 4), Struck("zombie#2", "h2", 3), Healed("h1", 2, "magic")],
    )
]


def crowd():
    """Six heroes and a dog against a dozen."""
    scene = Scene(LAIR, dog=True)
    known = scene.known
    for who, name in (("h5", "Bohuslav"), ("h6", "Drahomíra")):
        known.people[who] = clone(known.people["h2"])
        known.people[who].id, known.people[who].name = who, name
        known.party.order.append(who)
    foes = [
        Foe(id=f"{kind}#{n + 1}", kind=kind, hp=8, max_hp=9)
        for kind, count in BAND.items()
        for n in range(count)
    ]
    known.encounter = Encounter(1, known.at + 1, foes)
    for foe in ("skeleton#1", "hobgoblin-archer#3"):
        Threatened(foe, Threat("crush", "h1")).apply(scene.world)
    return known


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_six_and_a_dog_against_a_dozen_are_all_there_with_the_intents(size, language):
    set_language(language)
    known = crowd()
    rows = Layout().draw(Frame(known, ROUND, foot=[[], []]), DARK, *size)
    assert {width_of(row) for row in rows} == {size[0]}
    screen = "\n".join(map(text_of, rows))
    assert all(one.name in screen for one in known.company)
    assert screen.count(f"! {threats.brief(known, known.encounter.foes[0])}") == 2
    sides = [text_of(row)[24:] for row in panel(known, ROUND, 52, 14)[0][1:]]
    assert sum(len(re.findall(r" \d\b", row.partition("━")[0])) for row in sides) == 12


def test_the_ranks_are_marked_and_the_last_round_stands_beside_the_bars():
    known = crowd()
    screen = "\n".join(map(text_of, panel(known, ROUND, 72, 25)[0]))
    assert re.search(r"▲ Gorm .*\d \+2", screen.replace("  ", " ")) and re.search(r"▲ Vesna .*−3", screen)
    assert re.search(r"▲.skeleton 1", screen) and re.search(r"  zombie 2 .*−4", screen)
    assert screen.count("▲") == 3 + len(ranks.foes_in_front(known, known.encounter))


@pytest.mark.parametrize("keys", ["O", "z", "e", "u", "i", "c", ("O", "enter")])
@pytest.mark.parametrize("number", [2, 9])
def test_no_menu_hides_the_foes(tmp_path, keys, number):
    with playing(Scene(LAIR, BRUTES.replace("2 brute", f"{number} brute")).setup, tmp_path) as sat:
        sat.press("o")
        foes = [row[53:] for row in sat.rows if re.search(r"brute \d.*━", row)]
        sat.press(*keys)
        assert sat.ui.top is not sat.play and len(foes) == number
        assert all(foe in sat.screen for foe in foes)


def test_a_fight_that_cannot_go_wrong_takes_one_key_and_leaves_one_line(tmp_path):
    with playing(Scene(LAIR, BRUTES, level=3).setup, tmp_path) as sat:
        sat.press("o", "F")
        assert not sat.known.encounter and sat.ui.top.pace is None
        assert "You win in" in sat.rows[-3] and "kills" not in sat.screen
