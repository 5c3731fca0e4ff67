"""Talking to monsters and to people."""

from crawler.rules.combat import parley as rules
from crawler.rules.combat import ranks
from crawler.rules.core import chances
from crawler.rules.party import people
from crawler.text import odds
from crawler.text.labels import in_gold
from crawler.text.language import _
from crawler.text.narration.campaign import toll_name
from crawler.text.phrases import hero_title, label, name_of
from crawler.ui.actions import Action, Scope
from crawler.ui.menus import captives, factions, sheet
from crawler.ui.menus.menu import Choice, Menu, first_open, line
from crawler.ui.play.controller import Controller


def parley(controller: Controller) -> Menu:
    known = controller.known
    if not known.encounter:
        return Menu(_("Talk"), text=[line(_("That is for a fight."))])
    again = controller.ui.keymap(Scope.GAME).key(Action.TALK)[:1]
    lamp = (
        [line(_("The Lamp rouses all but friends again when the turn ends."), "danger")]
        if known.pursuit
        else []
    )
    if (toll := known.encounter.toll) and not known.encounter.blows:
        about = [line(_("They let you by, but not at their treasure. Unpaid, they turn hostile."), "rule")]
        pay = controller.choice(_("Pay their price"), "bribe", toll_name(known, toll), about, again, "leave")
        return Menu(_("Talk"), [pay, *factions.offer_choices(controller)], lamp, width=72, low=True)
    price = in_gold(rules.bribe_price(known))
    choices = [
        controller.choice(
            _("Talk"),
            "talk",
            detail=[line(odds.talking(known, False), "rule")],
            key=again,
            then="leave",
        ),
        controller.choice(
            _("Talk, and offer gold"), "bribe", price, [line(odds.talking(known, True), "rule")], "g", "leave"
        ),
    ]
    for choice in choices:
        choice.detail = () if choice.why_not else choice.detail
    choices += factions.offer_choices(controller)
    return Menu(_("Talk"), choices, lamp, width=72, low=True, start=first_open(choices))


def conversation(controller: Controller, who: str) -> Menu:
    known, person = controller.known, controller.known.people[who]
    if who in known.captives:
        return Menu(name_of(known, who), [captives.ransom(controller, who, "leave")], width=76)
    verb = _("Cut the bonds") if person.role == "captive" else _("Talk")
    price = 0 if person.role == "captive" else people.hire_price(known, person)
    choices = [
        controller.choice(
            verb,
            f"talk {who}",
            name_of(known, chances.speaker(known).id),
            key="a",
        ),
        controller.choice(
            _("Take into the party"),
            f"recruit {who}",
            in_gold(price) if price else _("free"),
            key="r",
            then="back",
            after=lambda: _fall_in(controller, who),
        ),
        Choice(_("Choose who does the talking"), controller.opener(_each_hero, verb, f"talk {who} {{}}")),
    ]
    if known.options.love:
        choices.append(
            Choice(_("Give a posy"), controller.opener(_each_hero, _("Who gives it?"), f"gift {{}} {who}"))
        )
    title = f"{name_of(known, who)}: {label('role', person.role)}, {hero_title(known, person)}"
    return Menu(title, choices, sheet.summary(known, person), width=76)


def _fall_in(controller: Controller, who: str) -> None:
    """A larger party has a wider front rank, which the thief or the wizard should not have to fill."""
    known = controller.known
    if (place := ranks.place_for(known, known.people[who])) < len(known.party.order):
        controller.give(f"march {who} {place}")


def _each_hero(controller: Controller, title: str, command: str) -> Menu:
    known = controller.known
    return Menu(
        title,
        [
            controller.choice(
                name_of(known, hero.id), command.format(hero.id), hero_title(known, hero), then="back"
            )
            for hero in known.heroes
        ],
    )
