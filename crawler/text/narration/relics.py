"""Relics as they are found and as they act, and what the market has this visit."""

from collections.abc import Iterable

from crawler.content.relics import every
from crawler.model.events.relics import ClueSettled, RelicActed, RelicsRenewed, WaresOffered
from crawler.rules.relics.carrying import rule_of
from crawler.text import relics
from crawler.text.language import _
from crawler.text.narration.log import Log, Tone, tells


def explain(log: Log, items: Iterable[str]) -> None:
    """Those of them that are relics."""
    for item in items:
        if log.known.content.items[item].kind == "relic" and (does := relics.does(item)):
            log.say(_("{item:The} is a relic. {words}"), "rule", rule_of(item), item=item, words=does)


@tells(RelicActed)
def _acted(log: Log, event: RelicActed) -> None:
    relic = event.relic
    spent = log.known.content.items[relic].charges
    tone: Tone = "good" if spent and not event.line else "plain"
    who = {"who": event.who} if event.who else {"who": list(log.known.party.order)}
    log.say(
        relics.news(relic, event.line), tone, rule_of(relic) if relic in every() else "", item=relic, **who
    )


@tells(RelicsRenewed)
def _renewed(log: Log, event: RelicsRenewed) -> None:
    log.say(_("Your relics have their charges back."), "quiet", "relic.carry")


@tells(ClueSettled)
def _settled(log: Log, event: ClueSettled) -> None:
    log.count(
        _("A clue is struck off your map."),
        _("{amount} clues are struck off your map."),
        "quiet",
        "search.area",
    )


@tells(WaresOffered)
def _offered(log: Log, event: WaresOffered) -> None:
    if event.new and event.wares:
        items = [item for item, count in event.wares.items() for _each in range(min(count, 99))]
        log.say(_("For this visit, the market has {items}."), "plain", "town.market", items=items)
