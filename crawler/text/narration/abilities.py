"""What monsters' abilities did, in each ability's own words."""

from crawler import abilities
from crawler.model.ability import RULE
from crawler.model.events.fights import AbilityUsed
from crawler.text.language import _
from crawler.text.narration.log import Log, tells


@tells(AbilityUsed)
def _used(log: Log, event: AbilityUsed) -> None:
    if news := news_of(event.ability):
        log.fold(news, "bad", RULE, event.who, event.amount, target=event.target)


def news_of(ability: str) -> str:
    """Empty if there is no such ability, or it has nothing to say."""
    news = abilities.named(ability).news if ability in abilities.ids() else ""
    return news and _(news)
