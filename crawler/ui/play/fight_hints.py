"""What a sensible player would do in an encounter."""

from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.rules.party import wounds
from crawler.rules.verbs import allowed
from crawler.text import odds
from crawler.text.language import _
from crawler.text.narration.campaign import toll_name
from crawler.ui.actions import Action
from crawler.ui.play.surroundings import Hint, Worded

STAND, PAY = Worded((Action.WAIT,), N_("stand ground")), Worded((Action.TALK,), N_("pay"))
PACT = Worded((Action.TALK,), N_("talk or make a pact"))


def in_a_fight(known: Knowledge) -> tuple[list[Hint], str]:
    """The keys, the most useful first, and the line above them."""
    dying = wounds.dying(known.heroes)
    toll = known.encounter.toll if known.encounter and not known.encounter.blows else None
    chance = odds.tending(known, dying[0]) if dying else odds.fight(known, brief=bool(toll))
    if toll:
        chance = f"{_('Their price: {price}.').format(price=toll_name(known, toll))} {chance}"
    actions: list[Hint] = [Action.TEND] * bool(dying)
    if not toll and allowed(known, "offer"):
        actions.append(PACT)
    elif allowed(known, "talk") or allowed(known, "bribe"):
        actions.append(PAY if toll else Action.TALK)
    actions += [
        Action.FIGHT,
        Action.FIGHT_ON,
        Action.CAST,
        Action.FLEE,
        Action.USE,
        Action.ORDERS,
        STAND,
        Action.TARGET,
    ]
    return ([*actions, *[Action.DOG] * bool(known.party.dog), Action.LOOK], chance)
