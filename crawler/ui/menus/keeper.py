"""The Lamp's keeper: what the party has learned of it, and the things that can be used on it."""

from crawler.model.knowledge import FACTS, Knowledge
from crawler.rules.combat import foils
from crawler.text.descriptions import describe_monster
from crawler.text.language import _, prose
from crawler.text.phrases import item_name
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller


def notes_choices(controller: Controller) -> list[Choice]:
    """None until something has been learned."""
    known = controller.known
    if not known.keeper_notes:
        return []
    return [Choice(_("The Lamp's keeper"), controller.opener(_notes), "", _rows(known))]


def _notes(controller: Controller) -> Menu:
    return Menu(_("The Lamp's keeper"), text=_rows(controller.known), width=72)


def _rows(known: Knowledge) -> list[Row]:
    notes = known.keeper_notes
    rows = [line(prose(notes[fact].text, notes[fact].text_id), "story") for fact in FACTS if fact in notes]
    if "counter" not in notes:
        rows.append(line(_("Deeper rooms, and the people in them, may tell more."), "dim"))
    return rows


def foil_choices(controller: Controller, who: str = "") -> list[Choice]:
    """For one hero's order, or with nobody for a round fought at once."""
    known = controller.known
    return [
        controller.choice(
            item_name(known, item),
            f"order {who} use {item}" if who else f"use {item}",
            str(count),
            [line(describe_monster(known, foes[0].kind))],
            then="back" if who else "leave",
        )
        for item, count in known.party.pack.items()
        if (foes := foils.foes_open_to(known, item))
    ]
