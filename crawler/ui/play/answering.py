"""Each class's key against a threat. It gives the order, and `f` then fights the round."""

from crawler.model.creatures import Foe, Hero
from crawler.model.knowledge import Knowledge
from crawler.model.threat import Answer
from crawler.rules.combat import ranks
from crawler.rules.combat.threats import answers, kinds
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


def keys_for(known: Knowledge, foe: Foe) -> list[Action]:
    """Those that would answer this foe."""
    heroes = (hero for hero in known.able if any(it is foe for it in answers.open_to(known, hero)))
    return list(dict.fromkeys(map(key_of, heroes)))


def press(controller: Controller, action: Action) -> None:
    """Pressed again, it passes to the next of that class, then to the next threat, and then withdraws."""
    known = controller.known
    heroes = [it for it in known.able if it.calling in kinds.ANSWER_OF and key_of(it) is action]
    if not heroes:
        controller.refusal = _("Nobody who can act has that answer.")
    elif idle := [hero for hero in heroes if not is_answering(hero)]:
        controller.give(f"order {idle[0].id} answer")
    else:
        hero = heroes[-1]
        foes, now = [foe.id for foe in answers.open_to(known, hero)], ranks.order_of(hero).target
        if later := foes[foes.index(now) + 1 :] if now in foes else []:
            controller.give(f"order {hero.id} answer {later[0]}")
            return
        for hero in heroes:
            controller.give(f"order {hero.id} attack")
