"""What the map shows at a glance: ground, bands, lights and traces."""

import pytest

from crawler.model.chart import Sighting
from crawler.model.depth_map import FLOOR, PILLAR, ROCK, WATER
from crawler.model.events.fights import Struck
from crawler.model.squares import apart, square
from crawler.ui.paint import bands, lights, tiles, traces
from crawler.ui.paint.map_pane import MapPane
from crawler.ui.paint.rows import text_of
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import DARK, THEMES, theme_for
from crawler.ui.play.sights import describe
from tests.scenes import Scene
from tests.ui.sitting import playing

HALL = "##########\n#<.......#\n#........#\n#........#\n##########"


def drawn(scene, theme=DARK):
    return MapPane().draw(scene.known, theme, 40, 12, {})


def seen(*kinds):
    scene = Scene(HALL)
    scene.known.chart.bands[1] = Sighting(square(4, 2), kinds)
    return scene


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("colours", ["truecolor", "256", "standard"])
def test_remembered_walls_floor_water_and_pillars_differ_in_colour_as_well_as_sign(name, colours):
    theme = theme_for(name, colours)
    cells = [
        tiles.palette(theme, "halls")[mark, tiles.REMEMBERED, 0] for mark in (ROCK, FLOOR, WATER, PILLAR)
    ]
    wall, floor, *others = (Styles(theme)[ink] for _glyph, ink in cells)
    assert len({wall, floor, *others}) == len({glyph for glyph, _ink in cells}) == 4
    assert wall.bgcolor != floor.bgcolor


def test_each_kind_of_a_mixed_band_has_its_own_letter_and_count():
    scene = seen(*["bandit"] * 3, *["goblin"] * 4)
    glyphs = [scene.known.content.monsters[kind].glyph for kind in ("bandit", "goblin")]
    picture = "\n".join(map(text_of, drawn(scene)))
    assert f"{glyphs[0]}3" in picture and f"{glyphs[1]}4" in picture


def test_a_large_band_is_counted_whole_and_drawn_no_nearer_than_it_is():
    known = seen(*["kobold"] * 21).known
    groups = list(bands.groups(known))
    assert [group.number for group in groups] == [9, 9, 3]
    assert min(apart(group.at, known.at) for group in groups) == apart(square(4, 2), known.at)
    assert describe(known, groups[-1].at)[0] == describe(known, square(4, 2))[0]


@pytest.mark.parametrize("colours", ["truecolor", "256", "standard"])
def test_the_last_turn_of_a_torch_looks_different(colours):
    scene, theme = Scene(HALL), theme_for("dark", colours)

    def looks():
        return [Styles(theme).segments(row) for row in drawn(scene, theme)]

    fresh = looks()
    assert scene.do("wait", "wait", "wait", "wait") and looks() == fresh
    assert lights.carried(scene.do("wait").known) == "last turn" and looks() != fresh


def test_fungus_throws_its_own_light_only_near_it():
    known = Scene(HALL.replace("#........#", '#""""....#')).known
    glows = lights.glows(known, known.chart.floor)
    assert {source for source, _strength in glows.values()} == {"fungus"}
    assert square(7, 1) not in glows


def test_the_way_walked_shows_for_a_moment_and_then_no_timer_runs(tmp_path):
    with playing(Scene(HALL).world.setup, tmp_path) as sitting:
        sitting.press("right")
        assert "∙ ∙ " in sitting.screen and sitting.app._fading
        sitting.app._fade([sitting.app.ui.top.layout])
        assert "∙ ∙ " not in sitting.screen
        sitting.press("escape")
        assert "∙ ∙ " not in sitting.screen and not sitting.app._fading


def test_a_blow_that_lands_lights_up_the_square_of_those_it_struck():
    known = Scene(HALL, 'lair = [{ at = [2, 1], monsters = "zombie" }]').do("wait").known
    hero, foe = known.heroes[0].id, known.encounter.foes[0].id
    assert traces.of(known, [Struck(hero, foe), Struck(foe, hero, 3)]).struck == (known.at,)
    rows = MapPane().draw(known, DARK, 40, 12, {}, traces=traces.of(known, [Struck(hero, foe, 3)]))
    lit = [text for row in rows for text, ink in row if ink == (DARK.paper, DARK.text, True)]
    assert lit == [known.content.monsters["zombie"].glyph + " "]
