"""Goods, experience, the town, and the people who come and go."""

from crawler.model.errors import N_
from crawler.model.events import heroes
from crawler.model.events.campaign import TollPaid
from crawler.model.events.doors import Unlocked
from crawler.model.events.fights import HeroDied
from crawler.text import nouns
from crawler.text.labels import label
from crawler.text.language import _, prose
from crawler.text.narration import relics
from crawler.text.narration.encounters import tell_rumour
from crawler.text.narration.log import Log, Tone, tells

# What is used up or stowed is told by the event that it serves.
_ITEMS = {
    "bought": N_("You buy {item:count} for {gold} gold."),
    "sold": N_("You sell {item:count} for {gold} gold."),
    "dropped": N_("You drop {item:count}."),
    "taken": N_("You take {item:count}."),
    "lost": N_("You lose {item:count}."),
    "given": N_("You hand over {item:count}."),
}
_GOLD = {
    "dropped": N_("You scatter {gold} gold behind you."),
    "taken": N_("You gain {gold} gold."),
    "temple": N_("The temple takes {gold} gold."),
    "hired": N_("You pay {gold} gold."),
}
_BILLS = {  # each added up over the command
    "inn": N_("Board and lodging cost {amount} gold."),
    "training": N_("The training costs {amount} gold."),
}
_ROLES = {
    "hero": N_("{who} joins the party."),
    "freed": N_("You set {who} free."),
    "townsfolk": N_("{who} will be at the tavern."),
}


@tells(heroes.Goods)
def _goods(log: Log, event: heroes.Goods) -> None:
    if log.coming(TollPaid) or (event.why == "sold" and log.every(heroes.Banked)):
        return
    if bill := _BILLS.get(event.why):
        log.count(_(bill), _(bill), "quiet", f"town.{event.why}", -event.gold)
    elif event.why == "used" and log.follows(Unlocked):
        log.say(_("The key stays in the lock."), "quiet", "lock.pick")
    elif template := (_ITEMS if event.item else _GOLD).get(event.why):
        rule = "town.market" if event.why in ("bought", "sold") else ""
        tone: Tone = "bad" if event.why == "lost" else "plain"
        log.say(_(template), tone, rule, item=event.item, count=abs(event.count), gold=abs(event.gold))
        relics.explain(log, [event.item] if event.count > 0 else [])


@tells(heroes.Equipped)
def _equipped(log: Log, event: heroes.Equipped) -> None:
    if event.item:
        log.say(_("{who} takes up {item:the}."), who=event.who, item=event.item)
    elif not log.every(HeroDied):
        log.say(_("{who} puts something in the pack: {slot}."), who=event.who, slot=label("slot", event.slot))


@tells(heroes.Reordered)
def _reordered(log: Log, event: heroes.Reordered) -> None:
    log.say(_("You march in this order: {who}."), "plain", "combat.ranks", who=event.order)


@tells(heroes.XpGained)
def _xp(log: Log, event: heroes.XpGained) -> None:
    template = _("You each gain {xp} XP.") if len(event.who) > 1 else _("{who} gains {xp} XP.")
    log.say(template, "good", "xp.award", who=event.who, xp=event.xp)
    if event.ready and not log.known.challenge:
        log.say(_("{who} can train for a new level in town."), "good", "town.training", who=event.ready)


@tells(heroes.Banked)
def _banked(log: Log, event: heroes.Banked) -> None:
    log.say(
        _("With the valuables sold, this trip has brought in {gold} gold."),
        "good",
        "xp.award",
        gold=event.worth,
    )


@tells(heroes.Levelled)
def _levelled(log: Log, event: heroes.Levelled) -> None:
    template = _("{who} reaches level {level} and gains {hp} hit {hp:point/points}.")
    log.say(template, "good", "town.training", who=event.who, level=event.level, hp=event.hp)
    if event.spells:
        log.fold(_("{who} {who:has/have} new magic to choose."), "rule", "spell.cast", event.who, last=True)


@tells(heroes.SpellLearned)
def _learned(log: Log, event: heroes.SpellLearned) -> None:
    log.say(_("{who} learns {spell}."), "good", "spell.cast", who=event.who, spell=event.spell)


@tells(heroes.PersonMet)
def _met(log: Log, event: heroes.PersonMet) -> None:
    person = event.person
    if event.at is None:
        log.fold(_("{who} {who:is/are} for hire at the tavern."), "quiet", "people.talk", person.id)
        return
    calling = nouns.kind(log.known.content, "callings", person.calling, sex=person.sex)
    template = (
        _("{who}, {calling:a}, is held captive here.")
        if person.role == "captive"
        else _("{who}, {calling:a}, is here.")
    )
    log.say(template, "story", "people.talk", who=person.id, calling=calling)


@tells(heroes.Talked)
def _talked(log: Log, event: heroes.Talked) -> None:
    template = _("{who} says: “{words}”") if event.text else _("{speaker} talks with {who} for a while.")
    words = prose(event.text, event.text_id)
    log.say(template, "story", "people.talk", who=event.who, speaker=event.speaker, words=words)
    tell_rumour(log, event.told)


@tells(heroes.RoleChanged)
def _role(log: Log, event: heroes.RoleChanged) -> None:
    if event.role in _ROLES:
        log.say(_(_ROLES[event.role]), "plain", "people.talk", who=event.who)


@tells(heroes.Slept)
def _slept(log: Log, event: heroes.Slept) -> None:
    if event.inn:
        template = _("You sleep {days} {days:night/nights} at the inn.")
    else:
        template = _("For want of gold you sleep {days} {days:night/nights} in the stable.")
    log.say(template, "plain", "town.inn", days=event.days)
