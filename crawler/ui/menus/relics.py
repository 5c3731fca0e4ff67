"""Relics in menus: what one does, its charges, and using it."""

from crawler.model.commands import Command
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, apart, bearing
from crawler.rules.relics import using
from crawler.rules.relics.carrying import charges
from crawler.text.language import _
from crawler.text.phrases import describe_item, item_name, label
from crawler.ui.menus.menu import Choice, Menu, lettered, line
from crawler.ui.play import sights
from crawler.ui.play.controller import Controller


def charges_left(known: Knowledge, item: str) -> str:
    """Such as "1/2"; empty for an item that has none to count."""
    most = known.content.items[item].charges
    return f"{charges(known, item)}/{most}" if most else ""


def use_choices(controller: Controller) -> list[Choice]:
    return [use_choice(controller, relic) for relic in using.usable(controller.known)]


def use_choice(controller: Controller, relic: str, title: str = "") -> Choice:
    known, name = controller.known, item_name(controller.known, relic)
    detail = [] if title else [line(describe_item(known, relic))]
    choice = controller.choice(
        title or name, f"use {relic}", charges_left(known, relic), detail, then="leave"
    )
    if not choice.why_not and len(using.aims(known, relic)) > 1:
        choice.do = controller.opener(lambda controller: Menu(name, lettered(_aims(controller, relic))))
    return choice


def _aims(controller: Controller, relic: str) -> list[Choice]:
    known = controller.known
    return [
        controller.choice(
            sights.describe(known, at)[0],
            Command.at("use", at, relic),
            _("{feet} ft {way}").format(
                feet=apart(known.at, at) * FEET, way=label("direction", bearing(known.at, at))
            ),
            then="leave",
        )
        for at in using.aims(known, relic)
    ]
