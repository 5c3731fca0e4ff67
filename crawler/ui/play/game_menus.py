"""The menus that open over the game. They are imported when one is first wanted, for a quick start."""

from collections.abc import Callable

from crawler.rules import people
from crawler.ui.actions import Action
from crawler.ui.keys import Keymap
from crawler.ui.menus import dog, fighting, history, magic, pack, party, talking, town
from crawler.ui.menus.help import open_help
from crawler.ui.menus.rulebook import open_rulebook
from crawler.ui.play.table import Table

MENUS = {
    Action.ORDERS: fighting.orders,
    Action.FLEE: fighting.flight,
    Action.CAST: magic.spells,
    Action.USE: magic.potions,
    Action.DOG: dog.commands,
    Action.PARTY: party.roster,
    Action.PACK: pack.contents,
}


def open_for(table: Table, action: Action, keys: Keymap) -> None:
    desk, known = table.desk, table.known
    match action:
        case Action.FLEE if not known.encounter:
            table.give("flee")  # for the reason why not
        case Action.DOG if not known.party.dog:
            table.give("dog")
        case Action.TALK if known.encounter:
            table.opener(talking.parley)()
        case Action.TALK if people.at_hand(known):
            table.opener(talking.conversation, people.at_hand(known)[0].id)()
        case Action.TALK:
            table.give("talk")
        case Action.LOG:
            history.browse(desk, known, table.run.lines(), rolls=False)
        case Action.ROLLS:
            history.browse(desk, known, table.run.secrets().lines(), rolls=True)
        case Action.RULEBOOK:
            open_rulebook(desk, known)
        case Action.HELP:
            open_help(desk, known, keys)
        case _:
            table.opener(MENUS[action])()


def open_town(table: Table, act: Callable[[Action], None]) -> None:
    table.opener(town.square, act, fresh=False)()
