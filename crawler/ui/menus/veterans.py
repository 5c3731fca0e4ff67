"""The page that a veteran party begins on: the quest, and what it has not spent yet."""

from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import TRAINS_AT_ONCE
from crawler.rules.house import weapon_mastery
from crawler.rules.verbs import allowed
from crawler.text.labels import in_gold
from crawler.text.language import _
from crawler.text.phrases import name_of
from crawler.ui.menus import dog, market, party, perks, town, wizardry
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.play.briefing import introduction
from crawler.ui.play.controller import Controller


def unspent(controller: Controller) -> Menu:
    known = controller.known
    choices = [
        Choice(_("On to the town"), controller.close_menus, key="g"),
        Choice(_("Gold to spend"), controller.opener(market.stalls), in_gold(known.party.gold), key="b"),
    ]
    for hero in known.heroes:
        choices += wizardry.studies(controller, hero) + perks.picks(controller, hero)
        if _can_take_up_a_weapon(known, hero):
            choices.append(
                Choice(
                    _("{name}: choose a weapon to train").format(name=name_of(known, hero.id)),
                    controller.opener(party.mastery, hero.id),
                    f"{len(hero.training)}/{TRAINS_AT_ONCE[hero.calling]}",
                    ink="good",
                )
            )
    if known.party.dog:
        title = _("{name}: learn or drill a command").format(name=name_of(known, known.party.dog.id))
        choices.append(Choice(title, controller.opener(dog.commands), key="n", ink=town.kennel_ink(known)))
    return Menu(_("Before the first descent"), choices, [line(introduction(known, ""), "story")], width=78)


def _can_take_up_a_weapon(known: Knowledge, hero: Hero) -> bool:
    return any(
        allowed(known, f"practise {hero.id} {family}")
        for family in weapon_mastery.families(known, hero)
        if family not in hero.training
    )
