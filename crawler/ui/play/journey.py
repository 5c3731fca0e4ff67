"""Where the party is bound, and the errand that is taking it there, if one is."""

from crawler.model.commands import Command
from crawler.model.depth_map import DOWN, WINCH
from crawler.model.events.exploring import Arrived, Walked
from crawler.model.events.heroes import PersonMet
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square, apart, beside
from crawler.rules.campaign import way_out
from crawler.rules.combat.easy import cannot_go_wrong
from crawler.rules.core import arguments, chances, constants
from crawler.rules.doors import opening, plans
from crawler.rules.finding import searching
from crawler.rules.moving import routes, targets
from crawler.runs.lines import Line
from crawler.text.language import _
from crawler.ui.play import repeating
from crawler.ui.play.controller import Controller
from crawler.ui.play.questions import question_about
from crawler.ui.play.risks import SIGNED, Risks, hides_a_lair, unsearched_clues

HOME, DOWNWARD, EXPLORE = repeating.HOME, Command("go", ("down",)), Command("explore")
WALKING_PACE, FIGHTING_PACE = 0.06, 0.35  # seconds a command


class Journey:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.goal: Command | None = None
        self.pace: float | None = None  # while an errand runs
        self.swift = False  # the last commands were a whole fight, played without a pause
        self._repeater: repeating.Repeater | None = None
        self._next = EXPLORE
        self._risks = Risks()
        self._offered: tuple[int, Square] | None = None  # the door or chest that going on would open
        self._met: list[Square] = []  # people first seen on the last walk

    @property
    def square(self) -> Square | None:
        return arguments.place(self.goal.words) if self.goal and self.goal not in (HOME, DOWNWARD) else None

    def set_out(self, to: Square) -> None:
        self.goal = Command.at("go", to)
        self.one_turn()

    def explore(self) -> None:
        """For one turn."""
        known = self.controller.known
        self.goal = self.goal if known.encounter else None
        if why := self._risk_ahead(clues=False):
            self.controller.refusal = why
        elif not self.controller.give(EXPLORE):
            self.all_explored()

    def one_turn(self) -> None:
        if self.goal and (why := self._risk_ahead(clues=False)):
            self.controller.refusal = why
        elif self.goal and not (self.controller.give(self.goal) or self.controller.is_asking):
            self.goal = None

    def keep_going(self, goal: Command | None = None) -> None:
        known, self.goal = self.controller.known, goal or self.goal
        if known.encounter:
            self.controller.give(EXPLORE)  # for the refusal
        elif not self.goal and (chest := self._chest_at_hand()) is not None:
            self._open(chest)
        elif not self.goal and (way := self._way_to_a_person()):
            self._start(repeating.journey(known, Command.at("go", way[-1])), WALKING_PACE)
        elif not self.goal and (at := self._shut_farther_on()) is not None and not chances.rest_due(known):
            self._reach_for(at)
        elif self.goal or not self.all_explored():
            self._start(repeating.journey(known, self.goal or EXPLORE), WALKING_PACE)

    def _way_to_a_person(self) -> list[Square]:
        """Up to one who has just been seen, unless they can be spoken to from here."""
        known = self.controller.known
        path = routes.route(known, self._met) if self._met and known.depth and not known.pursuit else None
        return path[:-1] if path and constants.REACH < len(path) <= routes.DETOUR else []

    def _chest_at_hand(self) -> Square | None:
        """One that could be opened, unless the player has been warned off it."""
        known = self.controller.known
        chests = known.chart.chests
        near = {at for at in chests if apart(at, known.at) <= constants.REACH and not chests[at].visited}
        in_reach = [at for at in routes.nearby(known).came_from if at in near] if near else []
        shut = (
            at for at in (known.at, *beside(known.at), *in_reach) if routes.is_shut_chest(known.chart, at)
        )
        return next(
            (
                at
                for at in shut
                if opening.can_open(known, at) and (known.depth, at) not in self._risks.warned
            ),
            None,
        )

    def _open(self, chest: Square) -> None:
        """Going on from a chest opens it, as going on from a door does, unless there is cause for care."""
        known = self.controller.known
        chart = known.chart
        suspect = (
            chest in chart.clues
            and chest not in chart.solved
            and not chart.has_tried(searching.OBJECT, chest)
        )
        if chest in chart.traps or suspect:
            self._risks.warned.add((known.depth, chest))
            self.controller.refusal = _("This chest may be trapped. The same key again leaves it shut.")
        elif chances.rest_due(known) and not known.pursuit:
            self.controller.give("rest")
        else:
            command = Command.at("open", chest)
            waits = not self.controller.give(command) and self.controller.is_asking
            if waits and question_about(known, command):  # its owners watch; if it is left, go on past
                self._risks.warned.add((known.depth, chest))

    def _shut_farther_on(self) -> Square | None:
        """The new door or chest that exploring would spend a turn walking up to, if it opens from here."""
        known = self.controller.known
        if not known.depth or known.encounter or known.pursuit:
            return None
        chart, most = known.chart, constants.REACH * known.options.known_speed
        chests = (
            at
            for at, it in chart.chests.items()
            if not it.visited and (known.depth, at) not in self._risks.warned
        )
        new = {at for at in (*chart.untouched, *chests) if apart(at, known.at) <= most}
        path = routes.to_unexplored(known, known.at) if new else None
        at = next((at for at in path or () if at in new), None)
        found = (
            [] if at is None or plans.is_heard(known, at) else targets.at_square(known, at, opening.can_open)
        )
        way = found[0].approach if found else []
        return at if way and unsearched_clues(chart).isdisjoint(way) else None

    def _reach_for(self, at: Square) -> None:
        """It is opened in the turn of the walk, once the player has had the chance to listen or search."""
        known = self.controller.known
        if self._offered != (known.depth, at):
            self._offer(at)
        elif at in known.chart.doors:
            self.controller.give(Command.at("open", at))
        else:
            self._open(at)

    def _offer(self, at: Square) -> None:
        known = self.controller.known
        self._offered, door = (known.depth, at), known.chart.doors.get(at)
        if door and hides_a_lair(door):
            words = _(SIGNED)
        elif door:
            words = _("A door is within reach. The same key again opens it.")
        else:
            words = _("A chest is within reach. The same key again opens it.")
        self.controller.refusal = words

    def fight_on(self) -> None:
        """A fight that cannot go wrong is not watched."""
        known = self.controller.known
        swift = cannot_go_wrong(known)
        self._start(repeating.fight_on(known), FIGHTING_PACE)
        while swift and self.pace:
            self.tick()
        self.swift = swift

    def spike_behind(self) -> None:
        self._start(repeating.spike_behind(self.controller.known), WALKING_PACE)

    def all_explored(self) -> bool:
        """If so, the party is pointed at what it has left undone, and the player is told."""
        known = self.controller.known
        if known.encounter or routes.to_unexplored(known, known.at):
            return False
        self.goal, self.controller.refusal = _loose_end(known)
        return True

    def after(self, line: Line) -> None:
        known, self.swift = self.controller.known, False
        if known.encounter or not known.depth:
            self._risks.forget_lairs()
        met = [it.at for it in line.events if isinstance(it, PersonMet) and it.at is not None]
        if met or any(isinstance(it, Walked | Arrived) for it in line.events):
            self._met = met
        arrived = any(isinstance(event, Arrived) for event in line.events)
        lost = arrived and self.goal == DOWNWARD and known.depth and not known.chart.stairs(DOWN)
        elsewhere = lost or (arrived and self.square is not None)
        if elsewhere or self.square == known.at or not known.depth:
            self.goal = None

    def _start(self, repeater: repeating.Repeater, pace: float) -> None:
        first = next(repeater, None)
        if first is None:
            self.controller.refusal = self.controller.why_not(self.goal or EXPLORE)
            self._finish()
        else:
            self._repeater, self._next, self.pace = repeater, first, pace
            self.tick()

    def tick(self) -> None:
        if self._next in (self.goal, EXPLORE) and (why := self._risk_ahead()):
            self.controller.refusal = why
            self.stop()
            return
        if self._next == EXPLORE and self._chest_at_hand() is not None:
            self.stop()
            return
        if self._next == EXPLORE and (at := self._shut_farther_on()) is not None:
            self._offer(at)
            self.stop()
            return
        line = self.controller.give(self._next)
        try:
            if line and self._repeater:
                self._next = self._repeater.send(line)
                if self._next == EXPLORE and self._new_door_ahead() is not None:
                    self.stop()
                return
        except StopIteration as end:
            self.controller.refusal = end.value or ""
        if not line and self._next == EXPLORE:
            self.all_explored()
        self._finish()

    def _new_door_ahead(self) -> Square | None:
        """The untried door that exploring would open next."""
        known = self.controller.known
        if not known.depth:
            return None
        doors = known.chart.doors
        new = [
            at
            for at in beside(known.at)
            if at in doors and doors[at].lock == "untried" and not doors[at].open
        ]
        path = routes.to_unexplored(known, known.at) if new else None
        return path[0] if path and path[0] in new else None

    def _risk_ahead(self, clues: bool = True) -> str:
        return self._risks.ahead(self.controller.known, self._path, clues, self.square)

    def _path(self) -> list[Square] | None:
        known = self.controller.known
        if not self.goal:
            return routes.to_unexplored(known, known.at)
        if self.goal == HOME:
            return routes.route(known, [way.at] if (way := way_out.nearest(known)) else [])
        return routes.route(known, known.chart.stairs(DOWN) if self.square is None else [self.square])

    def _finish(self) -> None:
        self.stop()
        if self.goal and not self.controller.known.encounter and self.controller.why_not(self.goal):
            self.goal = None

    def stop(self) -> None:
        self._repeater = self.pace = None


def _loose_end(known: Knowledge) -> tuple[Command | None, str]:
    chart = known.chart
    if known.goal in known.party.pack:
        return HOME, _("All explored. What you came for is in the pack: head home.")
    winches = chart.stairs(WINCH) if known.depth not in known.winches else ()
    if path := routes.route(known, winches):
        return Command.at("go", path[-1]), _("All explored, but the winch has not been freed.")
    chests = {at for at in chart.chests if opening.can_open(known, at)} - {known.at}
    if path := routes.route(known, chests):
        return Command.at("go", path[-1]), _("All explored, but a chest is still shut.")
    if path := routes.route(known, unsearched_clues(chart) - {known.at}):
        return Command.at("go", path[-1]), _("All explored, but a clue has not been searched.")
    if routes.route(known, chart.stairs(DOWN)) is not None and not (
        known.goal and known.depth == known.last_depth
    ):
        return DOWNWARD, _("All explored. The stairs down are waiting.")
    return None, _("All explored. A lock or a secret door may lead further.")
