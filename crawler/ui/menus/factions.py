"""Who holds the depths: what the party knows of each faction, and the offer of a pact."""

from crawler.model.knowledge import Knowledge
from crawler.rules.campaign import pacts
from crawler.text import factions as wording
from crawler.text.language import _
from crawler.text.phrases import say
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller


def notes_choices(controller: Controller) -> list[Choice]:
    """None until one is known."""
    known = controller.known
    rows = [line(wording.words(name, "who"), "story") for name in _from_the_top(known)]
    return [Choice(_("Who holds the depths"), controller.opener(_notes), "", rows)] if rows else []


def _from_the_top(known: Knowledge) -> list[str]:
    return sorted(known.factions, key=lambda name: known.factions[name].court)


def _notes(controller: Controller) -> Menu:
    known = controller.known
    choices = [
        Choice(wording.words(name, "name"), None, wording.regard(known, name), _rows(known, name))
        for name in _from_the_top(known)
    ]
    return Menu(_("Who holds the depths"), choices, width=76)


def _rows(known: Knowledge, name: str) -> list[Row]:
    rows = [line(wording.words(name, "who"), "story"), line(wording.words(name, "advice"))]
    rows.append(line(wording.seat(known, name)))
    regard = known.factions[name].regard
    if regard == "leaderless":
        return [
            *rows,
            line(_("Their bands may run at the sight of you, and the Lamp will not rouse them."), "good"),
        ]
    if regard == "betrayed":
        return [*rows, line(_("They will make no second pact."), "bad")]
    if regard != "allied":
        rows.append(
            line(_("Their price for a pact: {price}.").format(price=wording.want(known, name)), "rule")
        )
    return rows + [line(text, "rule") for text in wording.terms(known, name)]


def offer_choices(controller: Controller) -> list[Choice]:
    known = controller.known
    if not (name := pacts.at_hand(known)):
        return []
    rows = [line(text, "rule") for text in wording.terms(known, name)]
    if given := pacts.price(known, name):
        rows.insert(0, line(say(known, _("You give {items}."), items=list(given.elements()))))
    return [controller.choice(_("Make a pact"), "offer", wording.want(known, name), rows, "p", "leave")]


def audience(controller: Controller) -> Menu:
    """With a band that is letting the party be."""
    talk = controller.choice(_("Talk"), "talk", then="leave")
    return Menu(_("Talk"), [*offer_choices(controller), talk], width=72, low=True)
