"""The Lamp's keeper: what the party has learned of it, and the things that can be used on it."""

from crawler.model.knowledge import FACTS, Knowledge
from crawler.model.party import OIL
from crawler.rules.campaign.ration import turns_in
from crawler.rules.combat import fire, foils
from crawler.text.descriptions import describe_monster
from crawler.text.language import _, prose
from crawler.text.phrases import dice_text, item_name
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
            [line(_effect(known, item))],
            then="back" if who else "leave",
        )
        for item, count in known.party.pack.items()
        if foils.foes_open_to(known, item)
    ]


def _effect(known: Knowledge, item: str) -> str:
    if foes := foils.foiled_by(known, item):
        return describe_monster(known, foes[0].kind)
    words = (
        _("Thrown: {dice} to every foe, for {rounds} rounds. It is {turns} turns of light.")
        if item == OIL
        else _("Thrust: {dice} to one foe, helpless this round and the next. It is {turns} turns of light.")
    )
    return words.format(
        dice=dice_text(fire.BURN), rounds=fire.OIL_ROUNDS, turns=turns_in(known.content, item)
    )
