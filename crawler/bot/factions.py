"""Factions: whether a pact is worth its price, and a torch for what grows back."""

from crawler.abilities import abilities_of
from crawler.abilities.regrow import Regrow
from crawler.bot import keepers
from crawler.bot.choice import Choices, say
from crawler.bot.habits import Habits
from crawler.bot.threat import HARD, TOO_STRONG
from crawler.content.factions import factions
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import TORCH
from crawler.rules.campaign import pacts
from crawler.rules.core.constants import TORCH_TURNS
from crawler.rules.time.light import turns_of_light

LIGHT_KEPT = 24  # turns, that no pact or trick is worth going below


def offer(known: Knowledge, cost: float, habits: Habits) -> Choices:
    """A pact gives up their treasure and their XP, so it is for a fight that would be hard."""
    if not (name := pacts.at_hand(known)):
        return
    want = factions().named[name].want
    dear = pacts.is_owed_a_rival(known, name) or (want.item == TORCH and not _can_spare(known, want.count))
    if habits.always_talks or cost > (TOO_STRONG if dear else HARD):
        yield say(N_("A pact costs less than this fight would."), "offer")


def in_a_fight(known: Knowledge, encounter: Encounter, cost: float) -> Choices:
    monsters = known.content.monsters
    regrows = (type(it) is Regrow for foe in encounter.present for it in abilities_of(monsters[foe.kind]))
    if cost > HARD and any(regrows) and _can_spare(known, 1):
        yield from keepers.use(known, TORCH, N_("A torch stops them growing back."))


def _can_spare(known: Knowledge, torches: int) -> bool:
    return turns_of_light(known) - torches * TORCH_TURNS >= LIGHT_KEPT
