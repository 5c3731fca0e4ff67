"""The heroes: their sheets, marching order, gear, training and hearts."""

from functools import partial

from crawler.model.creatures import SLOTS, Hero, Slot
from crawler.parties.advancement import TRAINS_AT_ONCE
from crawler.parties.gear import can_use, slot_of
from crawler.rules.combat import ranks
from crawler.rules.house import love, weapon_mastery
from crawler.rules.party import people
from crawler.text.language import _
from crawler.text.phrases import describe_item, hero_title, item_name, label, name_of
from crawler.ui.menus import dog, factions, fighting, keeper, perks, sheet, wizardry
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.play.controller import Controller


def roster(controller: Controller) -> Menu:
    known, choices = controller.known, []
    for hero in known.heroes:
        rank = _("front rank") if ranks.in_front(known, hero) else _("back rank")
        title = f"{name_of(known, hero.id)}, {hero_title(known, hero)}"
        choices.append(
            Choice(title, controller.opener(one_hero, hero.id), rank, partial(sheet.summary, known, hero))
        )
    if known.party.dog:
        choices.append(
            Choice(
                name_of(known, known.party.dog.id),
                controller.opener(dog.commands),
                "",
                partial(dog.sheet, known, known.party.dog),
            )
        )
    return Menu(
        _("Party"), choices + keeper.notes_choices(controller) + factions.notes_choices(controller), width=78
    )


def one_hero(controller: Controller, who: str) -> Menu:
    known, hero = controller.known, controller.known.people[who]
    if hero.role != "hero":
        return Menu(name_of(known, who), text=sheet.whole(known, hero), width=78)
    order = known.party.order
    place = order.index(who)

    def march(way: int) -> None:
        controller.give(f"march {who} {(place + way) % len(order) + 1}")

    choices = wizardry.studies(controller, hero) + perks.picks(controller, hero)
    choices += [
        Choice(
            _("Place in the marching order"),
            None,
            str(place + 1),
            turn=march,
            why_not=controller.why_not(f"march {who} 1"),
        ),
        Choice(_("Gear"), controller.opener(_gear, who), key="g"),
        Choice(
            _("Standing orders"),
            controller.opener(fighting.hero_orders, who, [True]),
            fighting.order_words(known, hero),
            key="o",
        ),
    ]
    choices += perks.way_to_them(controller, hero)
    if known.options.weapon_mastery:
        choices.append(Choice(_("Weapons in training"), controller.opener(mastery, who), key="w"))
    if known.options.love:
        choices.append(Choice(_("Matters of the heart"), controller.opener(_heart, who), key="m"))
    if not known.depth:
        choices.append(controller.choice(_("Stay in town"), f"dismiss {who}", then="back"))
    return Menu(
        f"{name_of(known, who)}, {hero_title(known, hero)}", choices, sheet.whole(known, hero), width=78
    )


def _gear(controller: Controller, who: str) -> Menu:
    known, hero = controller.known, controller.known.people[who]
    choices = [
        Choice(
            label("slot", slot),
            controller.opener(_slot, hero, slot),
            item_name(known, item) if item else "—",
            [line(describe_item(known, item))] if item else [],
        )
        for slot in SLOTS
        for item in [hero.gear.get(slot, "")]
    ]
    return Menu(name_of(known, who), choices, sheet.summary(known, hero)[2:3], width=72)


def _slot(controller: Controller, hero: Hero, slot: Slot) -> Menu:
    known, content = controller.known, controller.known.content
    fitting = [
        item
        for item in known.party.pack
        if slot_of(content.items[item]) == slot and can_use(content, hero, item)
    ]
    choices = [
        controller.choice(
            item_name(known, item),
            f"equip {hero.id} {item}",
            detail=[line(describe_item(known, item))],
            then="back",
        )
        for item in fitting
    ]
    choices.append(controller.choice(_("Put it in the pack"), f"stow {hero.id} {slot}", then="back"))
    return Menu(
        label("slot", slot),
        choices,
        [] if fitting else [line(_("Nothing else in the pack would do."), "dim")],
        width=72,
    )


def mastery(controller: Controller, who: str) -> Menu:
    known, hero = controller.known, controller.known.people[who]
    choices = [
        controller.choice(
            ("● " if family in hero.training else "○ ") + item_name(known, family),
            f"practise {who} {family}",
            sheet.progress(hero, family),
        )
        for family in weapon_mastery.families(known, hero)
    ]
    about = _(
        "XP from fights in which a weapon in training is used earns up to +3 to attack. "
        "One set aside loses its progress to the next point. In training: {now} of {most}."
    )
    return Menu(
        _("Weapons in training"),
        choices,
        [line(about.format(now=len(hero.training), most=TRAINS_AT_ONCE[hero.calling]))],
    )


def _heart(controller: Controller, who: str) -> Menu:
    known, hero = controller.known, controller.known.people[who]
    text, choices = [line(_("Drawn to: {whom}.").format(whom=label("drawn-to", hero.drawn_to)), "dim")], []
    for feeling in (feeling for feeling in known.loves if feeling.who == who):
        name = name_of(known, feeling.target)
        text.append(line(f"♥ {sheet.love_words(known, feeling)}", "story"))
        choices.append(
            controller.choice(
                _("Roll to get over it: {name}").format(name=name), f"resist {who} {feeling.target}"
            )
        )
        if love.is_returned(known, feeling):
            choices.append(
                controller.choice(_("End it: {name}").format(name=name), f"part {who} {feeling.target}")
            )
    for other in (*known.heroes, *people.at_hand(known)):
        if love.drawn(other, hero):
            choices.append(
                controller.choice(
                    _("Give a posy: {name}").format(name=name_of(known, other.id)), f"gift {who} {other.id}"
                )
            )
    text.append(line(_("A posy from the market counts in their next roll against falling in love."), "dim"))
    return Menu(_("Matters of the heart"), choices, text, width=72)
