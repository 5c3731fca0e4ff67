"""The game screen: each key becomes a command, a prompt or a menu."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from crawler.model.commands import BACK, RETURN, TAKE_BACKS, Command
from crawler.model.errors import N_, Problem
from crawler.model.events.fights import EncounterBegan
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS, Square
from crawler.rules.campaign.spiking import door_to_spike
from crawler.rules.combat import ranks
from crawler.rules.moving import routes
from crawler.runs.access import PlayerReplay, PlayerRun
from crawler.runs.lines import Line
from crawler.runs.secrets import Secrets
from crawler.text.language import _
from crawler.text.phrases import explain
from crawler.ui.actions import WALKS, Action, Scope, actions_in
from crawler.ui.menus.leaving import Rescue, RunScreen
from crawler.ui.menus.menu import confirm, cycled, line, show
from crawler.ui.menus.waiting import wait_for
from crawler.ui.overlay.room_notes import room_notes
from crawler.ui.paint.layout import Frame, Layout
from crawler.ui.paint.rows import Row
from crawler.ui.play import aiming, answering, hints, pointing, sensible
from crawler.ui.play.advice import EQUIP, FIRST_TURNS
from crawler.ui.play.alarm import Alarm
from crawler.ui.play.briefing import introduction
from crawler.ui.play.controller import Controller
from crawler.ui.play.guide import Guide
from crawler.ui.play.journey import DOWNWARD, HOME, Journey
from crawler.ui.play.surroundings import Worded
from crawler.ui.play.tips import Tips
from crawler.ui.screen import Ui

_BOUND_FOR = {Action.KEEP_GOING: None, Action.HOME: HOME, Action.DELVE: DOWNWARD}
_ON_THE_MAP = {
    *aiming.SUITS,
    *_BOUND_FOR,
    Action.LOOK,
    Action.GO,
    Action.SEARCH_AT,
    Action.EXPLORE,
    Action.ONE_STEP,
}
_AFTER_THE_END = {*actions_in(Scope.END), Action.OVERLAY, Action.ROLLS, Action.RULEBOOK, Action.LOOK}
_ONWARD = {None: N_("all the way"), HOME: N_("on to town"), DOWNWARD: N_("on downward")}


def watch(ui: Ui, path: Path, from_the_end: bool = False, then: Callable[[], object] = lambda: None) -> None:
    """Open a replay, from which a game can be taken over. `then` is called once it is open."""
    from crawler.ui.replay import ReplayScreen

    def show_it(replay: PlayerReplay) -> None:
        replay.seek(replay.last_position() if from_the_end else 0)
        ui.open(ReplayScreen(ui, replay, partial(PlayScreen, ui), ui.debug))
        then()

    wait_for(ui, _("Opening the run"), PlayerReplay.opening(path), show_it)


class PlayScreen(RunScreen):
    scope = Scope.GAME
    layout: Layout
    with_plans = True  # against a lair that was heard

    def __init__(self, ui: Ui, run: PlayerRun, overlay: bool = False) -> None:
        super().__init__(ui)
        self.run, self.layout = run, Layout()
        self.controller = Controller(self, run, self.after)
        self.guide, self.journey, self.alarm = Guide(), Journey(self.controller), Alarm(run.known)
        self.secrets: Secrets | None = None  # while the overlay is open
        self.tips = Tips(ui)
        self.scrolled = 0
        self.careful = False  # the next arrow is one square
        self.hovered: Square | None = None
        self.import_report: Sequence[Problem] = ()  # it tells secrets, and so waits for the end
        self._hints: hints.Hints | None = None
        self._pack_seen: set[str] = set()  # what it has held when it was opened
        self._in_town = not run.known.depth
        self._began_in_town = self._unspent_due = not run.known.descent
        self._notices = self._take_notices()  # shown until the next command
        self._trouble_told = False
        self._what_if = run.main_line_turn()
        self.taken_back = False  # the last command was a take-back
        self.show_overlay(overlay)

    @property
    def known(self) -> Knowledge:
        return self.run.known

    @property
    def pace(self) -> float | None:
        return self.journey.pace or self.guide.pace

    @property
    def advice(self) -> hints.Hints:
        if not self._hints:
            self._hints = hints.hints(self.known, self.controller.looked_over, self.with_plans)
            if EQUIP in self._hints.actions and self._pack_seen.issuperset(self.known.party.pack):
                self._hints.actions.remove(EQUIP)
        return self._hints

    def frame(self, width: int, height: int) -> Frame:
        known, keys = self.known, self.keys
        actions, chance, marks, _aims = self.advice
        aim = self.hovered if self.hovered is not None else self.journey.square
        travelling = known.depth and not known.encounter and aim in known.chart.floor
        if travelling and aim is not None and (path := routes.route(known, (aim,))):
            marks, chance = hints.route_preview(known, path)
            chance = f"{chance} {self.alarm.shortage.warning}".strip()
        if not chance and marks and known.turn < FIRST_TURNS and not self.ui.settings.ascii:
            chance = _("On the map, an arrow is where that key stops, and : is what a search covers.")
        if self.journey.goal and not (known.encounter or (known.pursuit and self.journey.goal == HOME)):
            words = _ONWARD[None if self.journey.square is not None else self.journey.goal]
            others = (action for action in actions if action is not Action.KEEP_GOING)
            actions = [Action.ONWARD, Worded((Action.KEEP_GOING,), words), *others]
        if self.secrets:
            at_a_table = (Action.HAND, Action.PRESENT) if Action.HAND in keys.actions else ()
            actions = [*at_a_table, Action.ROLLS, *actions]
        if self._what_if is not None and Action.MAIN_LINE in keys.actions:
            actions = [Action.MAIN_LINE, *actions]
        refusal = self.unused_key or self.controller.refusal
        said: Row = [(f" {refusal}", "bad")] if refusal else [(f" {chance}", "rule")]
        if self.journey.pace:
            said = [(" " + _("Any key stops."), "dim")]
        elif self.careful:
            said = [(" " + _("One square: which way?") + f" {keys.key(*WALKS)}", "key")]
        badge = _("NOT SAVED") if self.run.file.trouble else _("Referee's view") if self.secrets else ""
        overlay = bool(self.secrets or not known.encounter or height >= 30)  # a fight needs the room
        frame = Frame(
            known,
            self.run.recent,
            self.secrets,
            marks,
            badge=badge,
            foot=[said, *hints.key_rows(keys, actions, width, 1 if height < 30 else 2, overlay)]
            if known.depth
            else [],
            scrolled=self.scrolled,
            swift=self.journey.swift,
        )
        frame.caption = [line(f" {explain(notice)}", "rule") for notice in self._notices]
        if known.depth and not known.turn and not self._began_in_town:
            frame.caption = [*frame.caption, line(f" {introduction(known, self.run.introduction)}", "story")]
        if self.ui.screens[-1:] == [self] and not self.journey.pace:
            frame.caption = [*frame.caption, *self.tips.rows(known, keys)]
        self.guide.adjust(frame, width)
        frame.caption = [*frame.caption, *room_notes(frame.secrets)]
        return frame

    def draw(self, width: int, height: int) -> list[Row]:
        return self.layout.draw(self.frame(width, height), self.ui.theme, width, height)

    def free_width(self, width: int) -> int:
        return min(self.layout.map_size[0], width)

    def foes_at(self) -> tuple[int, int] | None:
        return self.layout.foes_at

    def shown(self) -> None:
        """Whatever cannot wait comes up by itself: a failed save, the end of the run, the town."""
        self._hints = None
        if self.guide.is_busy:
            return
        if self.run.file.trouble and not self._trouble_told:
            self._trouble_told = True
            self.ui.open(Rescue(self))
        elif self.known.ending:
            from crawler.ui.ending import EndScreen

            self.ui.open(EndScreen(self, partial(watch, self.ui)))
        elif self._in_town:
            from crawler.ui.play import game_menus

            unspent, self._unspent_due = self._unspent_due, False
            game_menus.open_town(self.controller, self.act, unspent)

    def _take_notices(self) -> list[Problem]:
        notices, self.run.file.notices = self.run.file.notices, []
        return notices

    def closed(self) -> None:
        self.guide.closed()
        super().closed()
        if self.known.ending and not self.ui.guest:
            self.ui.exit_messages += map(explain, self.import_report)

    def after(self, line: Line) -> None:
        known = self.known
        self._hints, self.scrolled, self.hovered = None, 0, None
        self._notices = self._take_notices()
        self._what_if, self.taken_back = self.run.main_line_turn(), line.command.split()[0] in TAKE_BACKS
        self.tips.note(line.events if type(self.guide) is Guide and not self.secrets else [])
        if self.taken_back:
            self._start_afresh(line)
            return
        self.guide.after(line)
        if self.alarm.is_raised_by(line):
            self.ui.on_danger()
        self.journey.after(line)
        met = any(isinstance(event, EncounterBegan) for event in line.events)
        newly_unsaved = self.run.file.trouble and not self._trouble_told
        if self._in_town != (not known.depth) or known.ending or newly_unsaved or met:
            self._in_town = not known.depth
            self.journey.stop()
            self.ui.back_to(self)
        elif self.guide.is_busy:
            self.journey.stop()
        self._trouble_told &= bool(self.run.file.trouble)

    def _start_afresh(self, line: Line) -> None:
        """After a take-back, nothing that was worked out from the game holds."""
        known, key = self.known, self.keys.key(Action.MAIN_LINE)
        self.journey, self.alarm, self._in_town = Journey(self.controller), Alarm(known), not known.depth
        self.show_overlay(bool(self.secrets))
        self.guide.taken_back()
        if self._what_if is None:
            words = N_("Back on the main line, at turn {turn}.")
        elif line.command == RETURN:
            words = N_("A what-if, at turn {turn}. {key} returns to the main line, at turn {main}.")
        else:
            words = N_("Taken back to turn {turn}. {key} returns to the main line, at turn {main}.")
        self._notices.append(Problem(words, turn=known.turn, key=key, main=self._what_if))
        self.ui.back_to(self)

    def press(self, key: str) -> None:
        self.unused_key = ""
        if self.journey.pace:
            self.journey.stop()
        elif not self.guide.takes(self.keys.action.get(key)):
            self.controller.refusal, self.careful = "", self.careful and key in self.keys.action
            super().press(key)

    def act(self, action: Action) -> None:
        known, give, journey = self.known, self.controller.give, self.journey
        careful, self.careful = self.careful, False
        match action:
            case _ if known.ending and action not in _AFTER_THE_END:  # a lesson has no end screen
                self.controller.refusal = _("The run is over.")
            case _ if not known.depth and action in _ON_THE_MAP:
                give("stairs" if action in (Action.STAIRS, Action.DELVE) else "explore")  # no map in town
            case Action.ONE_STEP:
                self.careful = not careful
            case Action.FIGHT | Action.FIGHT_ON if not known.encounter and not self.controller.why_not(
                "fight"
            ):
                # One key too many at the end of a fight should not start the next.
                question = _("They are letting you be.")
                confirm(self.ui, _("Fight"), question, _("Attack them"), lambda: give("fight"))
            case _ if action.command:
                self._command(action, careful)
            case Action.SPIKE if door_to_spike(known):
                journey.spike_behind()
            case _ if action in aiming.SUITS:
                aiming.press(self, action)
            case _ if action in _BOUND_FOR:
                journey.keep_going(_BOUND_FOR[action])
            case Action.ONWARD:
                if not known.encounter:
                    journey.goal = journey.goal or (HOME if known.pursuit else None)
                    journey.one_turn()
            case Action.FIGHT_ON:
                journey.fight_on()
            case _ if action in answering.KEYS.values():
                answering.press(self.controller, action)
            case Action.TARGET:
                self._next_target()
            case Action.LOOK:
                self.ui.open(pointing.Look(self))
            case Action.GO:
                self.ui.open(pointing.Travel(self, journey.set_out))
            case Action.SEARCH_AT:
                clue = self.advice.aims.get(action)
                self.ui.open(pointing.SearchAt(self, lambda at: give(Command.at("search", at)), clue))
            case Action.OVERLAY:
                self.show_overlay(not self.secrets)
            case Action.PAGE_UP | Action.PAGE_DOWN:
                self.scroll(-8 if action is Action.PAGE_UP else 8)
            case Action.BACK:
                journey.goal = self.hovered = None
            case Action.TAKE_BACK | Action.MAIN_LINE | Action.HAND if action not in self.keys.actions:
                self.controller.refusal = _("Not during a lesson.")  # the town passes on the game's keys
            case Action.HAND if not self.secrets:
                key = self.keys.key(Action.OVERLAY if known.depth else Action.ROLLS)
                self.controller.refusal = _("The referee's hand needs the overlay: {key}.").format(key=key)
            case Action.TAKE_BACK if self._would_be_marked():
                question = _("Taking back a command marks this run for good.")
                confirm(self.ui, _("Take back"), question, _("Take it back"), lambda: give(BACK))
            case Action.TAKE_BACK | Action.MAIN_LINE:
                give(BACK if action is Action.TAKE_BACK else RETURN)
            case Action.HAND:
                from crawler.ui.menus.referee import the_hand

                self.controller.opener(the_hand)()
            case Action.PRESENT:
                self._present()
            case Action.QUIT:
                self.leave()
            case _:
                from crawler.ui.play import game_menus

                if action is Action.PACK:
                    self._pack_seen.update(known.party.pack)
                if action is Action.ROLLS and not self.secrets:
                    self.show_overlay(True)
                game_menus.open_for(self.controller, action, self.keys)

    def _would_be_marked(self) -> bool:
        """For the first time, and in a game that is not being shown at a table."""
        return not self.run.file.marks and type(self.guide) is Guide and self.run.position() > 0

    def ahead(self) -> Action:
        known = self.known
        ways = [it for it in WALKS if known.at + DIRECTIONS[it.direction] in known.chart.floor]
        return min(
            ways or WALKS,
            key=lambda it: (
                DIRECTIONS[it.direction] != known.facing,
                DIRECTIONS[it.direction] == -known.facing,
            ),
        )

    def _command(self, action: Action, careful: bool) -> None:
        if action is Action.EXPLORE:
            self.journey.explore()
            return
        if action.direction and not self.known.encounter:
            self.journey.goal = None
        self.controller.give(f"step {action.direction}" if careful and action.direction else action.id)

    def _next_target(self) -> None:
        """The first press goes to the foe whom the footer names, and further ones round them all."""
        known, encounter = self.known, self.known.encounter
        if encounter and (target := ranks.target_for(known, "", at_range=True)):
            named = "" if self.run.recent[-1].command.startswith("target") else sensible.target(known)
            following = cycled([foe.id for foe in encounter.present], target.id, 1)
            self.controller.give(f"target {named or following}")

    def _present(self) -> None:
        from crawler.ui.play.demonstration import Presenter

        if type(self.guide) is Guide:
            self.guide = Presenter(self.controller, lambda: bool(self.secrets))
        if isinstance(self.guide, Presenter):
            show(self.ui, self.guide.menu)
        else:
            self.controller.refusal = _("Not during a lesson.")

    def show_overlay(self, on: bool) -> None:
        self.secrets, self.scrolled = self.run.secrets() if on else None, 0

    def tick(self) -> None:
        (self.journey if self.journey.pace else self.guide).tick()

    def click(self, x: int, y: int) -> None:
        at = self.layout.square_at(x, y)
        if self.journey.pace:
            self.journey.stop()
        elif at is not None and self.known.depth and not self.guide.is_busy:
            if not self._hand_at(at):
                self.journey.set_out(at)
        elif rule := self.layout.rule_at(x, y):
            from crawler.ui.menus import rulebook

            rulebook.open_rule(self.ui, self.known, rule, self.layout.roll_at(x, y))

    def _hand_at(self, at: Square) -> bool:
        """On the overlay, a click on monsters, on a secret or on unknown ground is the referee's."""
        if not self.secrets or Action.HAND not in self.keys.actions:
            return False
        from crawler.rules.table import on_the_map
        from crawler.ui.menus.referee import at_a_square

        world = self.secrets.world
        if wanted := on_the_map.can_reveal(world, at) or on_the_map.has_monsters(world, at):
            self.controller.opener(at_a_square, at)()
        return wanted

    def hover(self, x: int, y: int) -> None:
        self.hovered = self.layout.square_at(x, y)

    def scroll(self, rows: int) -> None:
        self.scrolled = max(self.scrolled - rows, 0) if self.secrets else 0
