"""The players' screen, a room's note for the referee, and finding both from inside the game."""

import re
from contextlib import suppress
from random import Random

import pytest

from crawler.bot.player import Bot
from crawler.model.commands import Command
from crawler.model.depth_map import DepthMap, Door, Dungeon, Room, Trap
from crawler.model.errors import Refused
from crawler.model.squares import square
from crawler.rules.preparing import prepare
from crawler.runs import audience_state, disclosure
from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from crawler.ui.actions import Action
from crawler.ui.audience.players_screen import PlayersScreen
from crawler.ui.paint.rows import GLUE, text_of
from crawler.ui.screen import Ui
from crawler.ui.settings import Settings
from crawler.ui.text_mode import TextMode
from tests.random_play import gives_a_secret_away, twin_setup
from tests.random_table import table_command
from tests.ui.sitting import playing, watching

EVERY_KEY = sorted({key for action in Action for key in action.default_keys} - {"q"})
UNSEEN = ("reaction hostile", "wandering skip")


def crypt():
    depth_map = DepthMap(
        "Crypt",
        ("############", "#<..#....#.#", "#..........#", "#>..#....#.#", "############"),
        square(1, 1),
        rooms=(Room(((1, 1, 3, 3),)), Room(((5, 1, 4, 3),), name="Vestry", note="The abbot lies here.")),
        doors=(Door(square(9, 2), secret=True),),
        traps=(Trap(square(8, 3), "pit"),),
    )
    return prepare("crypt", Dungeon("Crypt", (depth_map,)), rules={"dog": False})


class Follower:
    def __init__(self, path, **how):
        self.ui = Ui(Settings(), path.parent)
        self.screen = PlayersScreen(self.ui, PlayerReplay.open(path), **how)
        self.ui.open(self.screen)

    def rows(self, size=(80, 24)):
        if self.screen.follow:
            self.screen.catch_up()
        return self.ui.top.draw(*size)

    @property
    def words(self):
        return " ".join(" ".join(map(text_of, self.rows())).replace("│", " ").replace(GLUE, " ").split())

    def press(self, *keys):
        for key in keys:
            self.ui.top.press(key)
        return self


@pytest.fixture
def table(tmp_path):
    with playing(crypt(), tmp_path) as referee:
        yield referee, Follower(tmp_path / "run.jsonl")


def give(referee, *commands):
    for command in commands:
        assert referee.play.controller.give(command, sure=True), referee.play.controller.refusal
    referee.app.canvas.paint()


def test_it_follows_play_and_take_backs(table):
    referee, players = table
    give(referee, "wait", "referee say Hush now")
    assert "Hush now" in players.words and "Turn 1" in players.words
    give(referee, "back 2")
    assert "Hush now" not in players.words and "Turn 0" in players.words
    give(referee, "return")
    assert "Hush now" in players.words


def test_neither_the_overlay_nor_a_secret_command_changes_it(table):
    referee, players = table
    give(referee, "wait")
    before = players.rows()
    referee.press("d")
    give(referee, "referee place 2 goblin 10 1", "referee wandering skip", "referee reaction hostile")
    assert players.rows() == before


def test_a_rooms_note_is_the_referees_alone(table):
    referee, players = table
    referee.press("d")
    assert "abbot" not in referee.words
    give(referee, "go 6 2")
    assert "Vestry: The abbot lies here." in referee.words
    assert "abbot" not in players.words
    with watching(referee.play.run.file.path, overlay=True, follow=True) as second:
        assert "abbot" in second.words
    assert "abbot" not in referee.press("d").words


def test_numbers_can_be_left_out_from_either_side(table, capsys):
    referee, players = table
    give(referee, "referee reaction hostile", "referee place 1 ogre 3 1", "wait")
    ogre = referee.known.encounter.present[0]
    give(referee, f"referee hp {ogre.id} 1")
    points = re.compile(r"ogre ━?┄+ 1|ogre 1/", re.IGNORECASE)
    odds = players.screen.catch_up() or players.screen.state
    assert points.search(players.words) and odds and odds in players.words
    own = Follower(referee.play.run.file.path, numbers=False)
    referee.press("P", "p", "n")
    for it in (players, own):
        assert "ogre" in it.words.lower() and not points.search(it.words) and odds not in it.words
        TextMode(it.ui).present(it.screen)
        TextMode(it.ui).answer(it.screen, "v")
        said = capsys.readouterr().out
        assert "ogre" in said.lower() and not points.search(said) and "vitality" not in said
        it.press("v").ui.top.point(referee.known.encounter.at)
        assert "Here:" in it.words and "vitality" not in it.words


def test_it_waits_for_each_step_that_the_referee_shows(table):
    referee, players = table
    referee.press("P", "s", "escape", "s")
    early = players.words
    while referee.play.guide.is_busy:
        assert "search" not in early.lower()
        referee.press(" ")
    assert "search" in players.words.lower()


def test_the_game_tells_how_to_start_it(table):
    referee, _players = table
    assert "P present" in referee.press("d").words
    command = f"replay {referee.play.run.file.path} --follow --players"
    assert any(command in text_of(row) for row in referee.press("P", "p").ui.top.menu.text)


def test_the_referee_sees_hit_points_beside_the_rolls(table):
    referee, _players = table
    referee.press("d", "P", "escape")
    give(referee, "referee reaction hostile", "referee place 1 ogre 3 1", "wait")
    ogre = referee.known.encounter.present[0]
    assert f"ogre {ogre.hp}/{ogre.max_hp}" in referee.words.replace(GLUE, " ")


def test_a_killed_game_leaves_it_showing_the_whole_run(tmp_path):
    path = tmp_path / "run.jsonl"
    run = Run.start(crypt(), path)
    run.play(Command.parse("referee say Hush now"))
    audience_state.update(path, shown_to=(0, 0), numbers=False)
    players = Follower(path)
    assert "Hush now" not in players.words
    run.close()
    assert "Hush now" in players.words and "Nobody is playing" in players.words
    PlayerRun.resume(path).file.close()
    assert audience_state.read(path) == audience_state.AudienceState(numbers=False)


@pytest.mark.parametrize("follow", (True, False))
def test_no_key_asks_for_a_secret_even_when_the_run_is_over(tmp_path, follow):
    path = tmp_path / "run.jsonl"
    run = Run.start(crypt(), path)
    run.play(Command.parse("go 1 3"))
    run.play(Command("stairs", ("down",)))
    assert run.known.ending
    run.close()
    Playback.open(path).add_note(0, "The abbot did it.")
    stored, players = path.read_bytes(), Follower(path, follow=follow)
    players.screen.replay.secrets = players.screen.replay.take_over = None
    assert not follow or "The run is over." in players.words
    for key in EVERY_KEY:
        assert "abbot" not in players.press(key).words
        players.ui.back_to(players.screen)
    assert path.read_bytes() == stored and not disclosure.is_recorded(path)


def test_any_mix_at_a_table_shows_the_players_no_secret(tmp_path, capsys):
    """Twin runs differ in secrets, and in what the referee does unseen. What would tell is taken back."""
    compared, verbs = set(), set()
    for seed in range(5):
        dice, paths = Random(seed), [tmp_path / f"{seed}-{twin}.jsonl" for twin in (0, 1)]
        runs = [Run.start(twin_setup(seed, twin), path) for twin, path in enumerate(paths)]
        followers = [Follower(path, numbers=bool(seed % 2)) for path in paths]
        for _ in range(70):
            command, lines = table_command(runs[0].world, dice, Bot), {}
            # A return could go to a line that told, and a typed die's place counts the hidden rolls too.
            if command.verb == "return" or command.has_real_dice:
                continue
            for run in runs:
                with suppress(Refused):
                    lines[run] = run.play(command)
            tells = any(gives_a_secret_away(line.events) for line in lines.values())
            if len(lines) == 1 or (tells and lines):
                for run in lines:
                    run.play(Command("back"))
            elif lines:
                verbs.add(command.verb)
            if dice.random() < 0.2 and not runs[1].known.encounter:
                with suppress(Refused):
                    runs[1].play(Command.parse(f"referee {dice.choice(UNSEEN)}"))
                    assert followers[0].rows() == followers[1].rows()
                    runs[1].play(Command("back"))
            key, size = dice.choice(EVERY_KEY), dice.choice(((80, 24), (120, 40), (50, 20)))
            shown = []
            for players in followers:
                TextMode(players.ui).present(players.screen)
                shown.append((players.rows(size), players.press(key).rows(size), capsys.readouterr().out))
                players.ui.back_to(players.screen)
            assert shown[0] == shown[1], (seed, command, key)
            compared.add(shown[0][2])
        for run in runs:
            run.close()
    assert verbs >= {"back", "referee", "try"} and len(compared) > 60
