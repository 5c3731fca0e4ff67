"""After any changes, all that is remembered about a map is what would be worked out afresh."""

from random import Random

import pytest
from msgspec.structs import replace

from crawler.bot.memory import Edges, Memory
from crawler.model.depth_map import FLOOR, ROCK, WATER, Room
from crawler.model.record import clone
from crawler.model.squares import square, xy
from crawler.rules.changing import change_squares
from crawler.rules.moving import routes
from crawler.rules.preparing import prepare
from crawler.rules.seeing import field_of_view, rumours
from crawler.runs import playback as playing_back
from crawler.runs.access import PlayerRun
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.runs.secrets import Secrets
from crawler.runs.work import finished
from crawler.ui.ending import walked_past
from crawler.ui.overlay.overview import overview
from crawler.ui.overlay.true_map import true_features
from crawler.ui.overlay.true_sights import disclose
from crawler.ui.paint.map_pane import MapPane
from crawler.ui.paint.rows import text_of
from crawler.ui.paint.themes import THEMES
from crawler.ui.play.play_screen import PlayScreen
from tests.changing import MATERIALS, at_each_turns_end, change, change_at_random
from tests.rules.test_changing import BEND, HALL, LOOP, charted
from tests.runs.recorded import frozen, play_at_random, small_setup
from tests.scenes import Scene, lair
from tests.ui import test_secrecy as secrecy
from tests.ui.sitting import playing

THEME = next(iter(THEMES.values()))


def redrawn(world):
    """A copy with no caches, whose depth was drawn as it now is."""
    copy, depth_map = clone(world), world.depth_map
    rows = [list(row.ljust(max(map(len, depth_map.rows)), ROCK)) for row in depth_map.rows]
    for at, mark in world.here.changed.items():
        rows[xy(at)[1]][xy(at)[0]] = mark
    copy.depth_maps[world.known.depth] = replace(depth_map, rows=tuple(map("".join, rows)))
    copy.here.changed.clear()
    return copy


def rooms_by_square(terrain):
    return {at: (terrain.rooms[room], terrain.room_squares[room]) for at, room in terrain.room_of.items()}


class Panes:
    """The map pane, with and without the overlay, kept from one frame to the next."""

    def __init__(self):
        self.atlases = {False: MapPane(), True: MapPane()}

    def check(self, world):
        copy = clone(world)
        for overlay, kept in self.atlases.items():

            def drawn(map_pane, world, overlay=overlay):
                return map_pane.draw(
                    world.known, THEME, 56, 18, {}, None, Secrets(world, [], list) if overlay else None
                )

            rows, new = drawn(kept, world), MapPane()
            new._aim = lambda *_: None
            new.left, new.top = kept.left, kept.top
            assert rows == drawn(new, copy)


@pytest.mark.parametrize("seed", range(3))
def test_sight_routes_and_the_drawn_map_follow_random_changes(seed, monkeypatch):
    chance, run, panes, memory = Random(seed), Run.start(prepare(str(seed), level=5), None), Panes(), Memory()
    at_each_turns_end(monkeypatch, lambda ref: change_at_random(ref, chance))
    world, known, far = run.world, run.known, {}
    for turn in range(300):
        if turn >= 80 and sum(chart.corrections for chart in known.charts.values()) > 10:
            break
        play_at_random(run, turn, 1, bot_share=0.8)
        if not known.depth:
            continue
        fresh, chart = redrawn(world), known.chart
        assert (world.terrain.floor, world.terrain.scenery) == (fresh.terrain.floor, fresh.terrain.scenery)
        assert rooms_by_square(world.terrain) == rooms_by_square(fresh.terrain)
        assert clone(world).terrain.room_of == world.terrain.room_of
        assert world.terrain.floor >= {known.at, *(band.at for band in world.here.bands.values())}
        assert chart.floor >= chart.familiar | chart.fresh | chart.room_of.keys()
        places = far.setdefault(known.depth, chance.sample(sorted(world.terrain.floor), 5))
        for at in (known.at, *places):
            assert field_of_view.view(world, True, at).squares == field_of_view.view(fresh, True, at).squares
            assert routes.route(known, [at]) == routes.route(clone(known), [at])
        assert routes.to_unexplored(known, known.at) == routes.to_unexplored(fresh.known, known.at)
        assert memory.edges(known).frontier == Edges(chart).brought_up_to_date().frontier
        for at in field_of_view.view_on_chart(known) - world.here.secret:
            assert chart.mark(at) == world.terrain.mark(at)
        panes.check(world)
    assert sum(chart.corrections for chart in known.charts.values()) > 10


@pytest.mark.parametrize("seed", range(2))
def test_a_replay_shows_the_map_as_it_was_at_any_point_and_can_be_taken_over(seed, tmp_path, monkeypatch):
    chance, run = Random(seed), Run.start(prepare(str(seed), level=5), tmp_path / "run.jsonl")
    monkeypatch.setattr(playing_back, "SPACING", 2000)
    at_each_turns_end(monkeypatch, lambda ref: change_at_random(ref, chance))
    worlds = [frozen(run.world)]
    worlds += [frozen(play_at_random(run, turn, 1).world) for turn in range(80) if not run.known.ending]
    run.close()
    playback, panes = Playback.open(run.path), Panes()
    assert not playback.notices and len(playback._snapshots) > 3
    for position in (*chance.sample(range(len(worlds)), 30), *range(30, 20, -1)):
        playback.seek(position)
        assert playback.world == worlds[position]
        if playback.world.known.depth:
            assert playback.world.terrain.floor == redrawn(worlds[position]).terrain.floor
            panes.check(playback.world)
    taken = play_at_random(finished(playback.taking_over(10, tmp_path / "taken.jsonl", False)), 1, 40)
    taken.close()
    resumed = Run.resume(taken.path)
    resumed.close()
    assert resumed.world == taken.world and taken.world.depths != worlds[10].depths


@pytest.mark.parametrize("show", [secrecy.pressed, secrecy.typed], ids=["screen", "text mode"])
def test_changes_out_of_sight_show_a_player_nothing(tmp_path, monkeypatch, capsys, show):
    """The party has a chart of the cellar, and no way to it."""
    grid = BEND.replace("#....######", "#.........#\n    #.........#")
    cellar = [square(x, y) for x in range(11) for y in (6, 7)]
    runs = [Run.start(small_setup(grid=grid), tmp_path / twin / "run.jsonl") for twin in "ab"]
    chance = Random(1)

    def happen(ref):
        if ref.known.turn == 1:
            rumours.chart_squares(ref, cellar)
        elif ref.world is runs[0].world:
            change_squares(ref, chance.sample(cellar, 3), chance.choice(MATERIALS), 1)

    at_each_turns_end(monkeypatch, happen)
    games = [PlayScreen(secrecy.new_ui(run.path.parent, show), PlayerRun(run)) for run in runs]
    keys = ["up", "down", "left", "right", "x", "s", "w", "m", "v"]
    assert len([*secrecy.compare(games, keys, 120, show, Random(2), capsys)]) == 120
    for run in runs:
        run.close()
    assert len(runs[0].world.depths[1].changed) > 10 and runs[0].known.charts[1].seen >= set(cellar)
    one, other = (secrecy.exported(Playback.open(run.path)) for run in runs)
    assert one == other


def test_the_overlay_shows_what_the_chart_has_wrong_and_no_route_through_rock():
    scene = charted(LOOP)
    change(scene, ROCK, (5, 4))
    assert (square(5, 4), "▒▒", THEME.secret) in true_features(scene.world, THEME, scene.known.chart.seen)
    assert disclose(scene.world, square(5, 4)) == ["It has changed: Rock."]
    assert disclose(scene.do("go 4 4").world, square(5, 4)) == []

    scene = Scene(LOOP, depth_map={"lairs": (lair(5, 4, "orc"),)})
    scene.bands[0].aim, scene.bands[0].route = "hunt", [square(x, 4) for x in (4, 3, 2)]
    scene.world.here.roaming.add(scene.bands[0].id)
    change(scene, ROCK, (3, 4))
    assert [
        at for at, glyph, _ in true_features(scene.world, THEME, scene.known.chart.seen) if glyph == "○ "
    ] == [square(4, 4)]


def test_the_end_screen_has_the_map_as_it_was_left():
    scene = Scene(HALL, depth_map={"rooms": (Room(((6, 1, 2, 2),)),)})
    assert (" ", "rooms", 1) in walked_past(scene.world, 1)
    change(scene, ROCK, (6, 1), (7, 1), (6, 2), (7, 2))
    change(scene, FLOOR, (5, 2))
    assert [text_of(row) for row in overview(scene.world, 1, THEME, 0, 0, 9, 2)] == [" @▄▄▄    ", " ▀▀▀▀▀   "]
    assert (" ", "rooms", 0) in walked_past(scene.world, 1)


def test_four_step_mode_shows_a_change_in_the_step_in_which_it_comes(tmp_path, monkeypatch):
    at_each_turns_end(monkeypatch, lambda ref: change_squares(ref, [square(3, 1)], WATER))
    with playing(small_setup(grid=HALL), tmp_path) as controller:
        controller.press("P", "s", "escape", "w")
        flooded = ["≈≈" in controller.screen]
        flooded += ["≈≈" in controller.press("space").screen for _ in range(3)]
        assert flooded == [False, False, False, True] and "Water has spread" in controller.words
