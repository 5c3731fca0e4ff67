"""The menus that open over the game. They are imported when one is first wanted, for a quick start."""

from collections.abc import Callable

from crawler.rules.campaign import pacts
from crawler.rules.party import people
from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.keys import Keymap
from crawler.ui.menus import (
    dog,
    factions,
    fighting,
    history,
    loose_ends,
    magic,
    pack,
    party,
    talking,
    town,
    veterans,
)
from crawler.ui.menus.help import open_help
from crawler.ui.menus.menu import confirm
from crawler.ui.menus.rulebook import open_rulebook
from crawler.ui.play.controller import Controller

MENUS = {
    Action.ORDERS: fighting.orders,
    Action.FLEE: fighting.flight,
    Action.CAST: magic.spells,
    Action.USE: magic.potions,
    Action.DOG: dog.commands,
    Action.PARTY: party.roster,
    Action.PACK: pack.contents,
    Action.UNDONE: loose_ends.by_depth,
}


def open_for(controller: Controller, action: Action, keys: Keymap) -> None:
    ui, known = controller.ui, controller.known
    match action:
        case Action.FLEE if not known.encounter:
            controller.give("flee")  # for the reason why not
        case Action.DOG if not known.party.dog:
            controller.give("dog")
        case Action.TALK if known.encounter:
            controller.opener(talking.parley)()
        case Action.TALK if people.at_hand(known):
            controller.opener(talking.conversation, people.at_hand(known)[0].id)()
        case Action.TALK if pacts.at_hand(known):
            controller.opener(factions.audience)()
        case Action.TALK if not controller.why_not("talk"):
            question = _("They are letting you be. Talk may win them over, or turn them against you.")
            confirm(ui, _("Talk"), question, _("Talk to them"), lambda: controller.give("talk"))
        case Action.TALK:
            controller.give("talk")
        case Action.LOG:
            history.browse(ui, known, controller.run.lines(), rolls=False)
        case Action.ROLLS:
            history.browse(ui, known, controller.run.secrets().lines(), rolls=True)
        case Action.RULEBOOK:
            open_rulebook(ui, known)
        case Action.HELP:
            open_help(ui, known, keys)
        case _:
            controller.opener(MENUS[action])()


def open_town(controller: Controller, act: Callable[[Action], None], unspent: bool) -> None:
    controller.ui.open(town.TownScreen(controller, act))
    if unspent:
        controller.opener(veterans.unspent)()
