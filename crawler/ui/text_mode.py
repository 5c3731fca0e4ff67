"""The same game, line by line, with no cursor movement and no colour: for screen readers."""

import io
import sys
from collections.abc import Iterable

from crawler.model.commands import BACK
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS
from crawler.runs.lines import Line
from crawler.text import ground
from crawler.text.language import _, plain
from crawler.text.narration import folding, narrate
from crawler.text.narration.folding import Told
from crawler.text.phrases import label
from crawler.text.rolls import referee_notes
from crawler.ui import spoken, terminal
from crawler.ui.actions import Action, Scope
from crawler.ui.audience.players_screen import PlayersScreen
from crawler.ui.ending import EndScreen
from crawler.ui.keys import shown
from crawler.ui.menus.leaving import Rescue, interrupt
from crawler.ui.menus.menu import MenuScreen
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.menus.waiting import Waiting
from crawler.ui.paint import gauge
from crawler.ui.paint.layout import Frame
from crawler.ui.paint.log_pane import note_row
from crawler.ui.paint.rows import Row, key_hint, text_of
from crawler.ui.paint.styles import to_ascii
from crawler.ui.play import hints, pointing
from crawler.ui.play.advice import WALK
from crawler.ui.play.play_screen import PlayScreen
from crawler.ui.replay import HINTS, ReplayScreen, offered
from crawler.ui.screen import Screen, Ui

GATHERED = 100  # commands of a journey that are read out together, so that its routine is said once
ESCAPE = "esc"  # typed at a question, where an empty line may be an answer
LISTED = 40  # choices read out at once


def read_out(ui: Ui) -> None:
    reader = TextMode(ui)
    terminal.on_signal(sys.exit)
    if isinstance(sys.stdin, io.TextIOWrapper):  # Backspace can leave half of a letter such as ž
        sys.stdin.reconfigure(errors="replace")
    while ui.screens:
        reader.present(ui.top)
        try:
            answer = input("> ").strip()
        except (EOFError, OSError):
            return
        except KeyboardInterrupt:
            interrupt(ui)
        else:
            reader.answer(ui.top, answer)


class TextMode:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._heard: Line | None = None  # the last line that was read out
        self._caption: list[Row] = []
        self._ticks = 0
        self._greeted: Screen | None = None

    def say(self, *lines: str | Row) -> None:
        for line in lines:
            if text := " ".join((line if isinstance(line, str) else text_of(line)).split()):
                print(to_ascii(text) if self.ui.settings.ascii else text)

    def present(self, screen: Screen) -> None:
        self._catch_up()
        if isinstance(screen, MenuScreen):
            if screen.menu.docked and isinstance(screen.backdrop, PlayScreen):
                self.say(gauge.in_words(screen.backdrop.known))
            self._menu(screen)
        elif isinstance(screen, PlayScreen):
            self._game(screen)
        elif isinstance(screen, PlayersScreen) and screen.follow:
            self._players(screen)
        elif isinstance(screen, ReplayScreen):
            self._replay(screen)
        elif isinstance(screen, EndScreen):
            self._ending(screen)

    def answer(self, screen: Screen, text: str) -> None:
        if isinstance(screen, Prompt) and text.lower() == ESCAPE:
            screen.act(Action.BACK)
        elif isinstance(screen, Prompt):
            screen.field.text = plain(text)[: screen.field.limit] or screen.field.text
            screen.submit()
        elif isinstance(screen, MenuScreen):
            self._choose(screen, text)
        elif isinstance(screen, PlayScreen):
            self._command(screen, text)
        elif not (action := screen.keys.named(text or "enter")):
            self.say(screen.keys.does_nothing(text) if text else "")
        elif isinstance(screen, PlayersScreen) and action is Action.LOOK:
            self.say(*spoken.look(screen.known, screen.numbers))
        elif isinstance(screen, ReplayScreen) and action is Action.LOOK:
            self.say(*spoken.look(screen.replay.known()))
        else:
            screen.act(action)
        while self.ui.screens and isinstance(self.ui.top, Waiting):
            self._wait(self.ui.top)
        while self.ui.screens and isinstance(self.ui.top, PlayScreen) and self.ui.top.journey.pace:
            self.ui.top.tick()
            self._ticks += 1
            if not self._ticks % GATHERED:
                self._catch_up()

    def _wait(self, screen: Waiting[object]) -> None:
        self.say(screen.about or f"{screen.title}.", _("Ctrl+C stops."))
        try:
            while screen in self.ui.screens:
                quarters = screen.done // 25
                screen.tick()
                self.say(f"{screen.done}%" * (screen.done // 25 > quarters))
        except KeyboardInterrupt:
            if screen in self.ui.screens:
                self.ui.close(screen)

    def _catch_up(self) -> None:
        """Read out every line of the game in progress that has not been heard."""
        play = next((screen for screen in reversed(self.ui.screens) if isinstance(screen, PlayScreen)), None)
        if play:
            lines = list(play.run.recent)
            start = next((n + 1 for n, line in enumerate(lines) if line is self._heard), len(lines) - 1)
            start = len(lines) if play.taken_back else start
            told = list(play.secrets.recent)[-len(lines) :] if play.secrets else lines
            if play.secrets:
                self._narrate(play.known, told[start:], True)
            else:
                new = [Told(line.events, narrate(play.known, line.events)) for line in told[start:]]
                won = play.journey.swift and new and new[-1].wins_a_fight
                for entries in [folding.won_fight(new)] if won else folding.briefly(new):
                    self.say(" ".join(entry.text for entry in entries))
            self._heard = lines[-1]

    def _narrate(self, known: Knowledge, lines: Iterable[Line], overlay: bool) -> None:
        for line in lines:
            self.say(" ".join(entry.text for entry in narrate(known, line.events)))
            self.say(*(note_row(note)[1:] for note in (referee_notes(known, line.events) if overlay else ())))

    def _menu(self, screen: MenuScreen) -> None:
        menu = screen.menu
        if isinstance(screen, Prompt):
            return self.say(
                screen.problem,
                screen.title,
                screen.question,
                screen.field.text and _("Enter alone keeps: {text}").format(text=screen.field.text),
                _("“{word}” goes back.").format(word=ESCAPE),
            )
        self.say(menu.title, *menu.text)
        first = max(menu.start - LISTED + 1, 0)
        for number, choice in enumerate(menu.choices[first:], first + 1):
            note = ", ".join(filter(None, map(str.strip, choice.note.split("  "))))  # its columns
            self.say(". ".join(filter(None, (str(number), choice.label, note, choice.why_not))))
        back = _("Enter alone goes back.") if menu.closable else ""
        return self.say(
            f"{_('Type a number, or ? and a number for details.') if menu.choices else ''} {back}"
        )

    def _choose(self, screen: MenuScreen, text: str) -> None:
        named = [choice.label.lower() for choice in screen.menu.choices]
        number = (
            named.index(text.lower()) + 1
            if text and text.lower() in named
            else as_number(text.removeprefix("?"))
        )
        if number is None or not 1 <= number <= len(screen.menu.choices):
            self._not_a_choice(screen, text)
        elif text.startswith("?"):
            self.say(*screen.menu.choices[number - 1].details())
        else:
            screen.index = number - 1
            screen.take()

    def _not_a_choice(self, screen: MenuScreen, text: str) -> None:
        """A menu's own key, or a command for the game under it. Whatever is neither is said to be so."""
        play = screen.backdrop if isinstance(screen.backdrop, PlayScreen) else None
        action = screen.keys.named(text or "escape")
        if text.lower() == BACK and not screen.menu.closable:  # in town it can only mean a take-back
            action = None
        if text and screen.takes(text):
            screen.press(text)
        elif action is Action.QUIT:
            screen.press(screen.keys.first(action) if screen.menu.closable else "q")
        elif action in (Action.BACK, Action.FIRST, Action.LAST) or text in ("left", "right"):
            screen.act(action or Action.BACK)
        elif screen.field:
            screen.field.text = plain(text)[: screen.field.limit]
            screen.typed()
        elif play and len(text) > 1 and not isinstance(screen, Rescue) and as_number(text) is None:
            self.ui.back_to(play)
            self._command(play, text)
            if not play.known.depth and self.ui.screens:
                self.say(play.controller.refusal)
                play.controller.refusal = ""
                if isinstance(self.ui.top, MenuScreen):
                    self.ui.top.shown()
        else:
            self.say(_("“{text}” is not one of the choices.").format(text=plain(text)))

    def _show_caption(self, frame: Frame) -> None:
        if list(frame.caption) != self._caption:
            self._caption = list(frame.caption)
            self.say(*frame.caption)

    def _game(self, play: PlayScreen) -> None:
        known, advice = play.known, hints.hints(play.known, play.controller.looked_over)
        if self._greeted is not play:
            self._greeted = play
            self.say(
                _(
                    "Type a command or its key: north, explore, open, go X Y. "
                    "“look” says what is near, “status” how the party is, and “help” the rest."
                )
            )
        if not advice.actions:  # a lesson's caption then names the only keys that there are
            self._caption = []
        self._show_caption(play.frame(spoken.WIDTH, spoken.WIDTH))
        self.say(play.controller.refusal)
        if play.guide.pace:
            self.say(_("Enter lets the bot go on. Anything else stops it."))
            return
        if play.guide.is_busy and play.scope is Scope.GAME:
            self.say(key_hint(shown("enter"), _("the next step")))
            return
        if known.encounter:
            self.say(*spoken.status(known))
            self.say(*ground.words(known))
        elif known.depth:
            ways = [
                label("direction", way)
                for way, step in DIRECTIONS.items()
                if known.at + step in known.chart.floor
            ]
            self.say(_("Turn {turn}. Ways: {ways}.").format(turn=known.turn, ways=", ".join(ways)))
        self.say(gauge.in_words(known))
        keys = [hints.worded(play.keys, it) for it in advice.actions[:6] if it != WALK]
        self.say("" if advice.odds == play.controller.refusal else advice.odds, _listed(keys))

    def _command(self, play: PlayScreen, text: str) -> None:
        action = play.keys.named(text or " ")
        if text.lower() == BACK and Action.TAKE_BACK in play.keys.actions:
            action = Action.TAKE_BACK
        play.controller.refusal = ""
        if play.guide.pace and not text:
            play.tick()
            return
        if play.guide.takes(action):
            return
        if action in (Action.LOOK, Action.GO, Action.SEARCH_AT) and play.known.depth:
            self.say(*spoken.look(play.known))
        elif action is Action.HELP:
            listed = (it for it in play.keys.actions if it.help)
            self.say(*(f"{play.keys.key(it)}, {it.id}: {_(it.help)}" for it in listed))
            self.say(
                _("Also: “go out” is a turn towards town, and “bribe” pays a toll."),
                _(
                    "In town: “ready” restocks, trains and heals; “buy torch 2”, “sell”, “sleep”; "
                    "“stairs” goes down, and “stairs 3” by the winch of depth 3."
                ),
                _('At a table: “back 3”, “search by Gorm”, “try "Tap the floor" 2 in 6”, “referee say Go”.'),
            )
        elif text.lower() in ("status", _("status")):
            self.say(*spoken.status(play.known))
        elif action:
            play.act(action)
            self.say(_("One square: which way?") if play.careful else "")
            if isinstance(which := self.ui.screens and self.ui.top, pointing.TargetPicker):
                self.ui.close(which)
                self.say(
                    _("Which one?"), *(f"{action.id} {spoken.place(play.known, at)}" for at in which.stops)
                )
        elif text:
            play.controller.give_typed(text)

    def _players(self, screen: PlayersScreen) -> None:
        screen.catch_up()
        if self._greeted is not screen:
            self._greeted = screen
            self.say(_("Enter reads what has happened since."), _listed(offered(screen.keys)))
        known, lines = screen.known, screen.lines
        start = next((n + 1 for n, line in enumerate(lines) if line == self._heard), len(lines) - 1)
        self.say(_("Turn {turn}").format(turn=known.turn))
        self._narrate(known, lines[start:], False)
        self._heard = lines[-1] if lines else None
        self.say(*spoken.status(known, screen.numbers))
        self.say(screen.state, *(screen.tally.in_words(known) if screen.tally else ()))

    def _replay(self, screen: ReplayScreen) -> None:
        if screen.follow:
            screen.catch_up()
        if self._greeted is not screen:
            self._greeted = screen
            single = tuple(it for it in HINTS if len(screen.keys.first(it).strip()) == 1)
            self.say(_("Enter steps on, and z steps back."), _listed(screen.keys.hints(single)))
        replay = screen.replay
        self.say(screen.progress())
        last = (replay.secrets().recent if screen.overlay else replay.recent())[-1]
        self._narrate(replay.known(), [last], screen.overlay)
        self._show_caption(screen.frame(spoken.WIDTH, spoken.WIDTH))
        if replay.position() == replay.last_position() and not screen.follow:
            keys = (Action.STEP_BACK, Action.GO_TO_TURN, Action.QUIT)
            self.say(_("That is the end of the replay."), _listed(offered(screen.keys, keys)))

    def _ending(self, screen: EndScreen) -> None:
        keys = screen.keys.hints(
            (Action.REPLAY, Action.REVIEW, Action.EXPORT, Action.DICE, Action.HELP, Action.QUIT)
        )
        self.say(*screen.read_out(), _listed(keys))


def _listed(key_hints: list[Row]) -> str:
    return ", ".join(map(text_of, key_hints))
