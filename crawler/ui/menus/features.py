"""The choices at a feature, each with its price and what is at stake."""

from functools import partial

from crawler.model import features
from crawler.model.commands import Command
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.features import outcomes
from crawler.text import features as words
from crawler.text.language import _, plain, prose
from crawler.text.phrases import describe_item, item_name
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller

WIDTH, ROOM_IN_A_ROW = 72, 64


def at_a_feature(controller: Controller, at: Square) -> Menu:
    known = controller.known
    feature = known.chart.features[at]
    controller.looked_over.add((known.depth, at))
    choices = [
        controller.choice(
            prose(choice.name, choice.name_id),
            Command.at("choose", at, str(number)),
            _note(known, choice),
            partial(_details, known, at, choice),
            then="leave",
        )
        for number, choice in enumerate(feature.choices, 1)
    ]
    if feature.secret:
        label = _("Listen to it first") if feature.secret == "listen" else _("Search it first")
        detail = [line(_("It takes a turn, and each hero has one try. It may show a better choice."))]
        choices.append(controller.choice(label, Command.at(feature.secret, at), "", detail, then="leave"))
    choices.append(Choice(_("Leave it for now"), controller.close_menus))
    text = [line(prose(feature.text, feature.text_id), "story")] if feature.text else []
    text.append(line(_("It allows one choice, which takes a turn."), "dim"))
    return Menu(prose(feature.name, feature.name_id), choices, text, width=WIDTH)


def _note(known: Knowledge, choice: features.Choice) -> str:
    """The odds, and the price if there is room for it."""
    odds = "" if choice.is_certain else f"{outcomes.odds(known, choice):.0%}"
    both = f"{words.price_words(known.content, choice.pay)}  {odds}".strip()
    return both if len(both) + len(prose(choice.name, choice.name_id)) <= ROOM_IN_A_ROW else odds


def _details(known: Knowledge, at: Square, choice: features.Choice) -> list[Row]:
    content, risk = known.content, words.risk_words(choice)
    if choice.save:
        risk += f" ({plain(outcomes.best_at(known, choice.save).name)})"
    rows = [line(text, "rule") for text in words.terms(content, choice)]
    rows += map(line, words.stakes(content, choice, at, risk), ("text", "bad"))
    then, chart = choice.then, known.chart
    lairs = {*then.destroy, *then.weaken, *then.feud, *then.pacify}
    if any(it in chart.floor and it not in chart.bands for it in lairs):
        rows.append(line(_("When you last saw that lair, nobody was there."), "bad"))
    for item in dict.fromkeys(choice.then.give):
        if content.items[item].kind not in ("treasure", "supply"):
            rows.append([(f"{item_name(known, item)}: ", "story"), (describe_item(known, item), "text")])
    if worth := sum(
        content.items[it].price for it in choice.then.give if content.items[it].kind == "treasure"
    ):
        rows.append(line(_("The valuables are worth {gold} gold.").format(gold=worth), "dim"))
    return rows
