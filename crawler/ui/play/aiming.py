"""Which door, chest, feature or stairs a key is meant for, and what the key does there."""

from typing import Protocol

from crawler.model.commands import Command
from crawler.model.depth_map import UP
from crawler.model.knowledge import Knowledge
from crawler.model.squares import STEPS, Square
from crawler.rules.doors import locks, opening, plans, shutting, spikes
from crawler.rules.features import using
from crawler.rules.moving import routes, stairs, targets
from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.menus.menu import Menu
from crawler.ui.play import hints, pointing
from crawler.ui.play.advice import FREE
from crawler.ui.play.controller import Controller


class Aimer(pointing.MapScreen, Protocol):
    controller: Controller
    with_plans: bool

    @property
    def advice(self) -> hints.Hints: ...


def _takes_a_spike(known: Knowledge, at: Square) -> bool:
    return spikes.can_spike(known, at) or (spikes.is_spiked(known, at) and not known.encounter)


def _opens_or_offers(known: Knowledge, at: Square) -> bool:
    return opening.can_open(known, at) or using.can_use(known, at) or plans.is_heard(known, at)


def _opens_in_stride(known: Knowledge, at: Square) -> bool:
    return at in known.chart.doors and routes.in_stride(known.chart.doors[at])


def _is_unlikely(known: Knowledge, at: Square) -> bool:
    """To be opened: the key was likelier meant for something out of reach."""
    return _opens_in_stride(known, at) and at - known.at not in STEPS


def _open_or_shut(controller: Controller, at: Square) -> Menu:
    shut = controller.choice(
        _("Shut it and spike it"), Command.at("spike", at, "shut"), key="s", then="leave"
    )
    return Menu(
        _("The door stands open"),
        [shut, controller.choice(_("Wedge it open"), Command.at("spike", at), key="w", then="leave")],
        width=44,
        low=True,
    )


# Actions on a door, a chest or the stairs, and which of those each suits. The action's id is the verb.
SUITS: dict[Action, targets.Suits] = {
    Action.OPEN: _opens_or_offers,
    Action.LISTEN: using.can_listen_at_either,
    Action.PICK: locks.needs_thief,
    Action.SPIKE: _takes_a_spike,
    Action.WEDGE: opening.can_wedge,
    Action.SHUT: shutting.can_shut,
    Action.STAIRS: stairs.is_stairs,
}


def press(screen: Aimer, action: Action) -> None:
    controller, known = screen.controller, screen.controller.known
    places = [target.at for target in targets.targets(known, SUITS[action])]
    if action is Action.STAIRS:
        places = [known.at] if known.at in places else places
    elif len(at_hand := [at for at in places if at - known.at in STEPS]) == 1:
        places = at_hand
    aim = screen.advice.aims.get(action)
    if action is Action.OPEN and aim in places:  # doors that open in stride are no rivals to it
        places = [at for at in places if at == aim or not _opens_in_stride(known, at)]
    if action is Action.OPEN and aim is not None and using.can_use(known, aim):
        _do_at(screen, action, aim)  # to look takes no time, so there is nothing to confirm
        return
    if aim is not None and aim not in places:  # the foot has hinted at another than the one at hand
        places = [aim, *places]
    elif len(places) == 1 and not (action is Action.OPEN and _is_unlikely(known, places[0])):
        _do_at(screen, action, places[0])
        return
    # Nothing beyond 30 ft is walked to without being shown first, or hinted at.
    passing = action is Action.STAIRS
    farther = targets.farther(known, SUITS[action], passing)
    places += [at for at in farther if at not in places and known.chart.stairways.get(at) != UP]
    places.sort(key=lambda at: (at != aim, (known.depth, at) in controller.looked_over))
    if not places:
        controller.give(action.id)  # for the reason why not, or a lock that nobody has tried yet
    elif places == [aim] and (action is not Action.STAIRS or FREE in screen.advice.actions):
        _do_at(screen, action, places[0])
    else:
        screen.ui.open(pointing.TargetPicker(screen, lambda at: _do_at(screen, action, at), action, places))


def _do_at(screen: Aimer, action: Action, at: Square) -> None:
    controller, known = screen.controller, screen.controller.known
    door = known.chart.doors.get(at) if action is Action.SPIKE else None
    if action is Action.OPEN and using.can_use(known, at):
        from crawler.ui.menus.features import at_a_feature

        controller.opener(at_a_feature, at)()
    elif door and door.spiked:
        controller.give(Command.at("unspike", at))
    elif action is Action.OPEN and screen.with_plans and not known.encounter and plans.is_heard(known, at):
        from crawler.ui.menus.plans import at_the_door

        controller.opener(at_the_door, at)()
    elif door and door.open and not known.encounter:
        controller.opener(_open_or_shut, at)()
    else:
        controller.give(Command.at(action.id, at))
