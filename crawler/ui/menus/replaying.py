"""What a replay's keys open: prompts, lists, help, and taking over."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from crawler.model.errors import BadInput
from crawler.model.knowledge import Knowledge
from crawler.runs.access import PlayerReplay
from crawler.runs.lines import MAX_NOTE
from crawler.runs.moments import Moment
from crawler.text.language import _
from crawler.text.narration import narrate
from crawler.text.phrases import hero_title, name_of
from crawler.ui.actions import Action
from crawler.ui.keys import Keymap
from crawler.ui.menus import sheet
from crawler.ui.menus.help import key_list
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, cycled, line
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint.log_rows import ink_of
from crawler.ui.paint.rows import GLUE, Row
from crawler.ui.paint.timeline import SIGNS
from crawler.ui.screen import Ui


def ask_for_a_turn(ui: Ui, replay: PlayerReplay, go: Callable[[int], None]) -> None:
    def accept(text: str) -> None:
        turn = as_number(text)
        if turn is None:
            raise BadInput("That needs a number from {low} to {high}.", low=0, high=replay.last_turn())
        replay.check_turn(turn)
        go(replay.position_of_turn(turn))

    question = _("From 0 to {last}:").format(last=replay.last_turn())
    ui.open(Prompt(ui, _("Go to a turn"), question, accept, limit=9))


def ask_for_a_note(ui: Ui, replay: PlayerReplay) -> None:
    title, about = _("Pin a note to this turn"), _("It is shown whenever the run is replayed.")
    ui.open(Prompt(ui, title, about, partial(replay.add_note, replay.turn()), limit=MAX_NOTE, rows=5))


class MomentList(MenuScreen):
    """Left and right narrow it to one kind of moment."""

    def __init__(
        self, ui: Ui, replay: PlayerReplay, every: list[Moment], visit: Callable[[int], None]
    ) -> None:
        self.replay, self.every, self.visit = replay, every, visit
        self.kinds = ["", *(kind for kind in reversed(SIGNS) if any(it.kind == kind for it in every))]
        self.kind = ""
        super().__init__(ui, self._menu)

    def _menu(self) -> Menu:
        listed = [it for it in self.every if self.kind in ("", it.kind)]
        choices = [
            Choice(
                f"{sign} {_(words)}",
                partial(self.visit, moment.position),
                _("Turn {turn}").format(turn=moment.turn),
                partial(self._told, moment.position),
                ink=ink,
            )
            for moment in listed
            for sign, ink, words in [SIGNS[moment.kind]]
        ]
        shown = _("Only: {kind} ({count})") if self.kind else _("Every kind ({count})")
        about = shown.format(kind=_(SIGNS[self.kind][2]) if self.kind else "", count=len(listed))
        if self.ui.spoken:
            about += ". " + _("“right” and “left” choose a kind.")
        start = bisect_left(listed, self.replay.position(), key=lambda it: it.position)
        start = max(min(start, len(listed) - 1), 0)
        return Menu(_("Notable moments"), choices, [line(about, "dim")], width=72, start=start)

    def _told(self, position: int) -> list[Row]:
        entries = narrate(self.replay.last_known(), self.replay.line(position).events)
        return [[(f"{entry.text} ", ink_of(entry)) for entry in entries]]

    def hints(self) -> list[Row]:
        return [self.keys.hint(Action.WEST, Action.EAST, words=_("filter")), *super().hints()]

    def act(self, action: Action) -> None:
        if action in (Action.WEST, Action.EAST):
            self.kind = cycled(self.kinds, self.kind, 1 if action is Action.EAST else -1)
            self.menu = self.build()
            self.index = self.menu.start
        else:
            super().act(action)


def party(known: Knowledge) -> Menu:
    heroes = [hero for hero in known.people.values() if hero.role in ("hero", "dead")]
    choices = [
        Choice(
            f"{name_of(known, hero.id)}, {hero_title(known, hero)}",
            detail=partial(sheet.whole, known, hero),
        )
        for hero in heroes
    ]
    return Menu(_("Party"), choices, width=78)


def taking_over(take: Callable[[bool], None]) -> Menu:
    """`take` is told whether the dice are to be fresh."""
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


def help_page(keys: Keymap) -> Menu:
    signs: Row = [
        span
        for sign, ink, words in SIGNS.values()
        for span in ((f"{sign}{GLUE}", ink), (f"{_(words)}  ", "dim"))
    ]
    return Menu(_("Replay"), text=[*key_list(keys), [], signs], width=78)
