"""Orders and flight: each choice shows its price and its odds before it is made."""

from functools import partial

from msgspec.structs import replace

from crawler.model.commands import Command
from crawler.model.creatures import Hero, Order
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import numbers, odds, parley, ranks, savings
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.flight import stairs_at_hand
from crawler.rules.combat.threats import answers, kinds, landing, pending, stakes
from crawler.rules.core import constants
from crawler.rules.core.referee import total_of
from crawler.rules.house import all_out
from crawler.rules.magic.effects import WOUNDING
from crawler.text import odds as words
from crawler.text import threats
from crawler.text.labels import in_gold, on_or_off
from crawler.text.language import _, prose
from crawler.text.phrases import item_name, name_of
from crawler.ui.actions import Action, Scope
from crawler.ui.menus import captives, magic
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller


def order_words(known: Knowledge, hero: Hero) -> str:
    order = ranks.order_of(hero)
    doing = {
        "attack": _("attack"),
        "tend": _("tend"),
        "guard": _("coward's guard"),
        "hold": _("hold back"),
        "answer": _("answer"),
    }
    said = [
        doing.get(order.action)
        or prose((known.content.spells if order.action == "cast" else known.content.items)[order.what].name)
    ]
    said += [_("cry")] * order.cry + [_shift_words(order.shift)] * bool(order.shift)
    return ", ".join(said)


def _shift_words(shift: int) -> str:
    if not shift:
        return _("none")
    return (_("attack +{points}") if shift > 0 else _("defence +{points}")).format(points=abs(shift))


def outlook(known: Knowledge, hero: Hero, order: Order) -> list[Row]:
    """A hero's numbers under an order, a shift's debt included; in a fight, the odds against the foe."""
    guards = order.action == "guard"
    willing = replace(hero, order=order, cry="full" if order.cry else hero.cry, guarding=guards)
    owing = replace(willing, debt=hero.debt or all_out.PRICE * order.shift)
    striking, struck = (willing, willing if guards else owing) if order.shift > 0 else (owing, willing)
    weapon = ranks.weapon_now(known, hero) if known.encounter else None
    foe = known.encounter and ranks.target_for(known, order.target, ranks.is_missile(known, weapon or ""))
    if not foe:
        attack = total_of(numbers.attack(known, striking, ranks.wielded(known, hero, "weapon")))
        defence = total_of(numbers.defence(known, struck))
        return [
            line(
                _("Attack {attack}, defence {defence}.").format(
                    attack="—" if guards else attack, defence=defence
                ),
                "rule",
            )
        ]
    theirs = words.blow_words(odds.blow(known, foe, struck))
    rows = [line(f"{name_of(known, foe.id)} → {name_of(known, hero.id)}: {theirs}", "bad")]
    rows += _threats_at(known, hero, order)
    if order.action != "attack":
        return rows
    if weapon is None:
        return [line(_("Cannot reach them from here."), "dim"), *rows]
    arm, ours = (
        item_name(known, weapon) if weapon else _("fists"),
        words.blow_words(odds.blow(known, striking, foe, weapon)),
    )
    return [line(f"{arm} → {name_of(known, foe.id)}: {ours}", "rule"), *rows]


def _threats_at(known: Knowledge, hero: Hero, order: Order) -> list[Row]:
    """The odds of each shown blow that would strike this hero under this order."""
    rows = []
    for foe, threat in pending.every(known):
        if stakes.is_a_blow(threat) and any(hero is it for it in pending.victims(known, threat)):
            chance = words.blow_words(stakes.blow(known, foe, hero, landing.force_of(threat), order))
            rows.append(line(f"{name_of(known, foe.id)}, {threats.brief(known, foe)}: {chance}", "danger"))
    return rows


def _answers(controller: Controller, hero: Hero) -> list[Choice]:
    known, choices = controller.known, []
    for foe, threat in pending.every(known):
        if not answers.why_not(known, hero, foe, threat):
            name = _(threats.NAMES[kinds.ANSWER_OF[hero.calling]])
            title = _("Answer {foe}: {answer}").format(foe=name_of(known, foe.id), answer=name)
            detail = [
                line(threats.at_stake(known, foe, threat), "bad"),
                line(threats.terms(known, hero, foe), "rule"),
            ]
            chance = f"{words.per_cent(kinds.chance_of(known, hero))}%"
            choices.append(
                controller.choice(title, f"order {hero.id} answer {foe.id}", chance, detail, then="back")
            )
    return choices


def orders(controller: Controller) -> Menu:
    known = controller.known
    choices = [
        Choice(
            name_of(known, hero.id),
            controller.opener(hero_orders, hero.id, [not known.encounter]),
            order_words(known, hero),
            partial(outlook, known, hero, ranks.order_of(hero)),
        )
        for hero in known.heroes
    ]
    if known.encounter:
        choices.append(controller.choice(_("Fight the round"), "fight", key="f", then="leave"))
        return Menu(_("Orders"), choices, [line(words.fight(known), "rule")], width=72)
    return Menu(_("Standing orders"), choices, width=72)


def hero_orders(controller: Controller, who: str, standing: list[bool]) -> Menu:
    """`standing` holds one switch that outlives the menu's rebuilding."""
    known, hero = controller.known, controller.known.people[who]
    verb, suffix = ("standing", " standing") if standing[0] else ("order", "")
    choices = []
    if known.encounter:
        lasts = _("until changed") if standing[0] else _("this round")
        choices.append(
            Choice(
                _("These orders hold"), note=lasts, turn=lambda way: standing.__setitem__(0, not standing[0])
            )
        )
    choices += _house_orders(controller, hero, suffix)
    if known.encounter and not standing[0]:
        choices += _answers(controller, hero)
        choices += _targets(controller, hero)
        choices += magic.spell_choices(controller, hero, f"order {who} cast", "back")
        choices.append(Choice(_("Use a potion or a scroll"), controller.opener(magic.potions, who)))
        if any("dying" in other.conditions for other in known.heroes):
            choices.append(controller.choice(_("Tend the dying"), f"order {who} tend", then="back"))
    else:
        choices.append(controller.choice(_("Attack"), f"standing {who} attack", then="back"))
        for name in (name for name in hero.spells if known.content.spells[name].effect in WOUNDING):
            title = _("Cast while the mags last: {spell}").format(
                spell=prose(known.content.spells[name].name)
            )
            choices.append(controller.choice(title, f"standing {who} cast {name}", then="back"))
    if known.options.all_out:
        price = _("No attack, and +{bonus} to every defence in the round.").format(bonus=all_out.GUARD_BONUS)
        detail = [line(price), *outlook(known, hero, replace(ranks.order_of(hero), action="guard"))]
        choices.append(
            controller.choice(_("Coward's guard"), f"{verb} {who} guard", detail=detail, then="back")
        )
    choices.append(controller.choice(_("Hold back"), f"{verb} {who} hold", then="back"))
    return Menu(f"{name_of(known, who)}: {order_words(known, hero)}", choices, width=72)


def _targets(controller: Controller, hero: Hero) -> list[Choice]:
    known, choices = controller.known, []
    weapon = ranks.weapon_now(known, hero)
    for foe in known.encounter.present if known.encounter else ():
        chance = None if weapon is None else odds.blow(known, hero, foe, weapon)
        title = _("Attack: {foe}").format(foe=name_of(known, foe.id))
        choice = controller.choice(
            title,
            f"order {hero.id} attack {foe.id}",
            f"{words.per_cent(chance.hit)}%" if chance else "",
            [line(words.blow_words(chance) if chance else _("Cannot reach them from here."), "rule")],
            then="back",
        )
        if weapon is not None and ranks.target_for(known, foe.id, ranks.is_missile(known, weapon)) is not foe:
            choice.why_not = _("Others stand in front of it.")
        choices.append(choice)
    return choices


def _house_orders(controller: Controller, hero: Hero, suffix: str) -> list[Choice]:
    known, choices = controller.known, []
    order = hero.standing if suffix else ranks.order_of(hero)
    if known.options.battle_cry:
        command = f"cry {hero.id} {'off' if order.cry else 'on'}{suffix}"
        price = _(
            "For the round: +1 to attack, −1 to defence, and a point of fatigue (now {now} of {limit})."
        )
        detail = [line(price.format(now=hero.fatigue, limit=hero.scores["constitution"]))]
        detail += outlook(known, hero, replace(order, cry=True))
        choices.append(controller.choice(_("Battle cry"), command, on_or_off(order.cry), detail))
    if known.options.all_out:
        most, owed = all_out.most(known, hero), all_out.PRICE * abs(order.shift)
        price = _("Twice the points come off the next defence or attack: −{points}.").format(points=owed)
        detail = [line(price), *outlook(known, hero, order)]

        def shift(way: int) -> None:
            controller.give(f"shift {hero.id} {(order.shift + way + most) % (2 * most + 1) - most}{suffix}")

        why_not = controller.why_not(f"shift {hero.id} 0")
        choices.append(
            Choice(
                _("Shift points"),
                None,
                _shift_words(order.shift),
                detail,
                turn=None if why_not else shift,
                why_not=why_not,
            )
        )
    return choices


def flight(controller: Controller) -> Menu:
    known = controller.known
    if not known.encounter:
        return Menu(_("Flee"), text=[line(_("That is for a fight."))])
    bait = [line(_("It stops the chase {chance} times in 6.").format(chance=constants.BAIT_WORKS), "rule")]
    run, how = _("Run"), line(_("Or leave this menu, and run where you choose with the arrows."), "dim")
    if stairs_at_hand(known):
        run, how = _("Run up the stairs"), line(_("They will not follow you up."), "rule")
    choices = [
        controller.choice(
            run,
            "flee",
            detail=[how],
            key=controller.ui.keymap(Scope.GAME).key(Action.FLEE)[:1],
            then="leave",
        ),
        controller.choice(_("Run through a door and spike it"), "flee spike", key="d", then="leave"),
        controller.choice(_("Run and drop food"), "flee food", detail=bait, key="f", then="leave"),
        controller.choice(
            _("Run and drop gold"),
            "flee gold",
            in_gold(parley.bribe_price(known)),
            bait,
            "g",
            "leave",
        ),
    ]
    estimate = Estimate(known)
    if (
        at := savings.better_ground(known, known.encounter, estimate, estimate.cost(known.encounter))
    ) is not None:
        gain = [line(_("It costs a round. They follow, and you fight on better terms."), "rule")]
        back = Command.at("go", at)
        choices.insert(0, controller.choice(_("Step back to better ground"), back, "", gain, "b", "leave"))
    text = [line(words.fleeing(known), "rule"), *captives.burden(controller)]
    return Menu(_("Flee"), choices + captives.leaving(controller), text, low=True)
