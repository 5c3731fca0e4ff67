"""What a replay's keys open: prompts, lists, help, and taking over."""

from bisect import bisect_left
from functools import partial
from typing import TYPE_CHECKING

from crawler.model.errors import N_, BadInput, Problem
from crawler.runs import shelf
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.text.narration import narrate
from crawler.text.phrases import explain, hero_title, name_of
from crawler.ui.keys import does_nothing
from crawler.ui.menus import history, rulebook, sheet
from crawler.ui.menus.dice import show_the_dice
from crawler.ui.menus.menu import Choice, Menu, line, show, tell
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.journal import ink_of
from crawler.ui.paint.rows import GLUE, Row
from crawler.ui.paint.timeline import SIGNS
from crawler.ui.play import pointing
from crawler.ui.play.screen import PlayView

if TYPE_CHECKING:
    from crawler.ui.replay import ReplayView


KEYS = (
    ("Space", N_("play"), N_("Play or pause; playing pauses at each note")),
    ("←→", N_("step"), N_("One command back or on: a turn, or a round of a fight")),
    ("n p", N_("moment"), N_("The next or the previous notable moment; or click the timeline")),
    ("b", N_("before the fight"), N_("Back to just before the last encounter began")),
    ("d", N_("referee"), N_("The debug overlay: the true map and the secret rolls")),
    ("t", N_("take over"), N_("Play on from here in a new run")),
    ("g", N_("go to"), N_("Go to a turn; Home and End go to either end")),
    ("↑↓", N_("turn"), N_("One whole turn back or on")),
    ("f s", N_("speed"), N_("Faster, slower")),
    ("o", N_("moments"), N_("List the notable moments")),
    ("a", N_("note"), N_("Pin a note to this turn")),
    ("v", N_("look"), N_("Look at a square")),
    ("c", N_("party"), N_("The heroes' sheets")),
    ("m D", N_("log"), N_("The log or the rolls, line by line, with their rules")),
    ("e", N_("the dice"), N_("Successes: expected and rolled")),
    ("q", N_("quit"), N_("Leave the replay")),
)


def open_for(replay: "ReplayView", key: str) -> None:
    desk, playback, known = replay.desk, replay.playback, replay.playback.world.known
    turn = playback.turn_at(playback.position)
    if key == "g":
        desk.open(
            Prompt(
                desk,
                _("Go to a turn"),
                _("From 0 to {last}:").format(last=playback.last_turn),
                partial(_go_to_turn, replay),
                limit=9,
            )
        )
    elif key == "a":
        desk.open(
            Prompt(
                desk,
                _("Pin a note to this turn"),
                _("It is shown whenever the run is replayed."),
                partial(playback.add_note, turn),
            )
        )
    elif key == "v" and known.depth:
        desk.open(pointing.Look(replay))
    elif key in ("m", "D"):
        replay.show_secrets(replay.overlay or key == "D")
        history.browse(desk, known, playback.lines(playback.position), rolls=key == "D")
    elif key == "e":
        lines = playback.lines(len(playback) - 1)
        show_the_dice(desk, known, lines if replay.overlay else map(Line.as_seen, lines))
    elif key in ("R", "f2"):
        rulebook.open_rulebook(desk, known)
    elif build := {
        "t": _take_over,
        "o": _moments,
        "c": _party,
        "?": _help,
        "f1": _help,
    }.get(key):
        show(desk, partial(build, replay))
    else:
        replay.notice = does_nothing(key, desk.keys)


def _go_to_turn(replay: "ReplayView", text: str) -> None:
    turn = as_number(text)
    if turn is None:
        raise BadInput("That needs a number from {low} to {high}.", low=0, high=replay.playback.last_turn)
    replay.playback.check_turn(turn)
    replay.go(replay.playback.position_of_turn(turn))


def _moments(replay: "ReplayView") -> Menu:
    def told(position: int) -> list[Row]:
        entries = narrate(replay.playback.last_known, replay.playback.line(position).events)
        return [[(f"{entry.text} ", ink_of(entry)) for entry in entries]]

    def visit(position: int) -> None:
        replay.go(position)
        replay.desk.back_to(replay)

    choices = [
        Choice(
            f"{sign} {_(words)}",
            partial(visit, moment.position),
            _("Turn {turn}").format(turn=moment.turn),
            partial(told, moment.position),
            ink=ink,
        )
        for moment in replay.moments
        for sign, ink, words in [SIGNS[moment.kind]]
    ]
    return Menu(_("Notable moments"), choices, width=72, start=replay.moment_index(bisect_left))


def _party(replay: "ReplayView") -> Menu:
    known = replay.playback.world.known
    heroes = [hero for hero in known.people.values() if hero.role in ("hero", "dead")]
    choices = [
        Choice(
            f"{name_of(known, hero.id)}, {hero_title(known, hero)}",
            detail=partial(sheet.whole, known, hero),
        )
        for hero in heroes
    ]
    return Menu(_("Party"), choices, width=78)


def _take_over(replay: "ReplayView") -> Menu:
    playback, desk = replay.playback, replay.desk

    def take(fresh: bool) -> None:
        try:
            run = playback.take_over(playback.position, shelf.new_path(desk.saves, playback.setup), fresh)
        except Problem as problem:
            tell(desk, _("Take note"), explain(problem))
        else:
            desk.replace(replay, PlayView(desk, run))

    choices = [
        Choice(
            _("With the same dice"),
            partial(take, False),
            detail=[line(_("Each rule's dice come up as they did. What if you had done something else?"))],
            key="s",
        ),
        Choice(
            _("With fresh dice"),
            partial(take, True),
            detail=[line(_("The dungeon is the same, and the luck is new."))],
            key="f",
        ),
    ]
    return Menu(
        _("Take over from here"),
        choices,
        [line(_("You play on in a new run. This one is left as it is."), "dim")],
    )


def _help(replay: "ReplayView") -> Menu:
    keys: list[Row] = [
        [(f"{_(key) if key == 'Space' else key:<10}", "key"), (_(words), "text")]
        for key, _hint, words in KEYS
    ]
    signs: Row = [
        span
        for sign, ink, words in SIGNS.values()
        for span in ((f"{sign}{GLUE}", ink), (f"{_(words)}  ", "dim"))
    ]
    return Menu(_("Replay"), text=[*keys, [], signs], width=78)
