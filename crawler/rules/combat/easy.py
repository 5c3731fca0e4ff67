"""combat.easy: a fight that cannot go wrong shows no threats, and is fought to its end on one key."""

from crawler.model.knowledge import Knowledge
from crawler.rules.combat.estimate import Estimate

MOST = 10  # per cent of the party's hit points that winning should cost
MARGIN = 3  # times that cost, which each hero could bear alone


def cannot_go_wrong(known: Knowledge, estimate: Estimate | None = None) -> bool:
    encounter, heroes = known.encounter, known.heroes
    if not encounter or not heroes or any(hero.conditions for hero in heroes):
        return False
    if any(foe.loot for foe in encounter.present):
        return False
    share = (estimate or Estimate(known)).cost(encounter)
    lost = share * sum(hero.hp for hero in heroes)
    if (dog := known.party.dog) and (dog.eager or dog.doing) and lost >= dog.hp:
        return False
    return 100 * share <= MOST and MARGIN * lost < min(hero.hp for hero in heroes)
