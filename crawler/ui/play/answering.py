"""Each class's key against a threat. It gives the order, and `f` then fights the round."""

from crawler.model.commands import Command
from crawler.model.creatures import Foe, Hero
from crawler.model.knowledge import Knowledge
from crawler.model.threat import Answer
from crawler.rules.combat import ranks
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.threats import answers, kinds, pending
from crawler.text.language import _
from crawler.ui.actions import Action
from crawler.ui.play.controller import Controller

KEYS: dict[Answer, Action] = {
    "cover": Action.COVER,
    "pin": Action.PIN,
    "backstab": Action.BACKSTAB,
    "break": Action.BREAK,
    "turn": Action.TURN_AWAY,
}


def key_of(hero: Hero) -> Action:
    return KEYS[kinds.ANSWER_OF[hero.calling]]


def is_answering(hero: Hero) -> bool:
    return ranks.order_of(hero).action == "answer"


def press(controller: Controller, action: Action) -> None:
    """Pressed again, it passes to the next of that class, then to the next threat, and then withdraws."""
    known = controller.known
    heroes = [it for it in known.able if it.calling in kinds.ANSWER_OF and key_of(it) is action]
    if not known.encounter:
        controller.refusal = _("That key answers a threat in a fight. Is Caps Lock on?")
        return
    if not heroes:
        controller.refusal = _("Nobody who can act has that answer.")
        return
    if action is Action.COVER:  # the fittest takes the blow
        heroes.sort(key=lambda hero: -hero.hp)
    hero = next((hero for hero in heroes if not is_answering(hero)), heroes[-1])
    foes, now = _worst_first(known, hero), ranks.order_of(hero).target
    if not is_answering(hero):
        controller.give(Command("order", (hero.id, "answer", *foes[:1])))
    elif later := foes[foes.index(now) + 1 :] if now in foes else []:
        controller.give(f"order {hero.id} answer {later[0]}")
    else:
        for hero in heroes:
            controller.give(f"order {hero.id} attack")


def _worst_first(known: Knowledge, hero: Hero) -> list[str]:
    """The foes whom the hero could answer; last, those whom others are answering."""
    if not known.encounter:
        return []
    from crawler.bot.exchange import Exchange  # when first wanted, for a quick start

    exchange = Exchange(known, known.encounter, Estimate(known))
    harm = {foe.id: exchange.harm(foe, threat) for foe, threat in exchange.threats}

    def place(foe: Foe) -> tuple[bool, float]:
        return any(other is not hero for other in pending.answerers(known, foe)), -harm[foe.id]

    return [foe.id for foe in sorted(answers.open_to(known, hero), key=place)]
