"""When to run without the fallen, and how to get them back."""

from crawler import abilities
from crawler.bot.choice import Choices, say
from crawler.model.ability import Quality
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.campaign.terms import is_last_descent
from crawler.rules.core import chances

FETCHING = N_("Going back for the one we left.")


def leave(known: Knowledge, encounter: Encounter) -> Choices:
    """Only from pursuers who would catch a party that carries them, and only those who will not get up."""
    fallen = chances.helpless(known)
    if not fallen or any(hero.hp for hero in fallen):
        return
    monsters = [known.content.monsters[foe.kind] for foe in encounter.present]
    caught = min(monster.speed for monster in monsters) >= chances.rate(known)
    for_good = known.pursuit or is_last_descent(known)
    if (
        caught
        and not abilities.any_has(monsters, Quality.STAYS_IN_LAIR)
        and (encounter.chase or not for_good)
    ):
        yield say(N_("We cannot outrun them with the fallen on our backs."), "flee", "leave")


def ransom(known: Knowledge) -> Choices:
    for who in known.captives:
        yield say(N_("Buying a friend back."), "ransom", who)
