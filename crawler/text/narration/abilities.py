"""What monsters' abilities did, in each ability's own words."""

from crawler import abilities
from crawler.model.ability import RULE
from crawler.model.events.fights import AbilityUsed, Healed
from crawler.text.language import _
from crawler.text.narration.log import Log, Tone, tells


@tells(AbilityUsed)
def _used(log: Log, event: AbilityUsed) -> None:
    if event.line is not None:
        _tell_line(log, event, event.line)
    elif news := news_of(event.ability):
        log.fold(news, "bad", RULE, event.who, event.amount, target=event.target)


def _tell_line(log: Log, event: AbilityUsed, place: int) -> None:
    if event.ability not in abilities.ids():
        return
    ability = abilities.named(event.ability)
    for line in ability.lines[place : place + 1]:
        tone: Tone = "good" if line in ability.good_lines else "danger"
        log.say(_(line), tone, RULE, who=event.who, target=event.target, amount=event.amount)
    if (healed := log.coming(Healed)) and healed.who == event.who:  # which the line has told
        log.skip()


def news_of(ability: str) -> str:
    """Empty if there is no such ability, or it has nothing to say."""
    news = abilities.named(ability).news if ability in abilities.ids() else ""
    return news and _(news)
