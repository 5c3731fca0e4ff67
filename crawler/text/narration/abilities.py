"""What monsters' abilities did, in each ability's own words."""

from crawler import abilities
from crawler.model.ability import RULE
from crawler.model.events.fights import AbilityUsed, Healed
from crawler.text.language import _
from crawler.text.narration.log import Log, tells


@tells(AbilityUsed)
def _used(log: Log, event: AbilityUsed) -> None:
    if event.line is not None:
        lines = abilities.named(event.ability).lines if event.ability in abilities.ids() else ()
        if 0 <= event.line < len(lines):
            details = {"who": event.who, "target": event.target, "amount": event.amount}
            log.say(_(lines[event.line]), "rule", RULE, **details)
        if log.coming(Healed):  # which the line has told
            log.skip()
    elif news := news_of(event.ability):
        log.fold(news, "bad", RULE, event.who, event.amount, target=event.target)


def news_of(ability: str) -> str:
    """Empty if there is no such ability, or it has nothing to say."""
    news = abilities.named(ability).news if ability in abilities.ids() else ""
    return news and _(news)
