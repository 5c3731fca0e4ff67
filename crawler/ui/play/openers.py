"""Which menu each key opens over the game, and which come up unasked."""

from typing import TYPE_CHECKING

from crawler.rules import people
from crawler.rules.combat import ranks
from crawler.ui.menus import dog, fighting, history, leaving, magic, pack, party, talking, town
from crawler.ui.menus.help import open_help
from crawler.ui.menus.menu import cycled
from crawler.ui.menus.rulebook import open_rulebook

if TYPE_CHECKING:
    from crawler.ui.play.screen import PlayView

_MENUS = {
    "orders": fighting.orders,
    "flee": fighting.flight,
    "cast": magic.spells,
    "use": magic.potions,
    "dog": dog.commands,
    "party": party.roster,
    "pack": pack.contents,
}


def open_for(play: "PlayView", action: str) -> None:
    table, desk, known = play.table, play.desk, play.known
    if action == "flee" and not known.encounter:
        table.give("flee")
    elif action == "dog" and not known.party.dog:
        table.give("dog")
    elif action in _MENUS:
        table.opener(_MENUS[action])()
    elif action == "target":
        _next_target(play)
    elif action == "talk":
        if known.encounter:
            table.opener(talking.parley)()
        elif people.at_hand(known):
            table.opener(talking.conversation, people.at_hand(known)[0].id)()
        else:
            table.give("talk")
    elif action in ("log", "rolls"):
        if action == "rolls" and not play.overlay:
            play.toggle_overlay()
        history.browse(desk, known, play.run.lines(), rolls=action == "rolls")
    elif action == "rulebook":
        open_rulebook(desk, known)
    elif action == "help":
        open_help(desk, known)
    elif action == "present":
        from crawler.ui.play.demonstration import present

        present(play)
    elif action == "quit":
        play.leave()


def _next_target(play: "PlayView") -> None:
    encounter = play.known.encounter
    if encounter and (target := ranks.target_for(play.known, "", at_range=True)):
        foes = [foe.id for foe in encounter.present]
        play.table.give(f"target {cycled(foes, target.id, 1)}")


def unasked(play: "PlayView", trouble: bool) -> None:
    if trouble:
        play.desk.open(leaving.Rescue(play))
    elif play.known.ending:
        play.conclude()
    else:
        play.table.opener(town.square, lambda action: open_for(play, action), fresh=False)()
