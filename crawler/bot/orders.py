"""Each hero's order for a round: tend, heal, cast, guard or strike, and how boldly."""

from crawler import abilities
from crawler.bot import battle_magic
from crawler.bot.choice import Choices, say
from crawler.bot.threat import EASY, badly_hurt, worst_round
from crawler.model.ability import Quality
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat import ranks
from crawler.rules.combat.estimate import Estimate
from crawler.rules.house import all_out, battle_cry
from crawler.rules.party import wounds

LAST_ROUNDS = 3  # until then the dying can wait for the fight to end
BREATH = 4  # points of fatigue kept in hand


def choices(known: Knowledge, encounter: Encounter, estimate: Estimate, cost: float) -> Choices:
    front, monsters = ranks.ranks(known)[0], known.content.monsters
    free = [hero for hero in known.able if not hero.order]
    exposed = any(
        monsters[foe.kind].range or abilities.has(monsters[foe.kind], Quality.REACHES_BACK_RANK)
        for foe in encounter.present
    )
    for hero in free:
        yield from _stance(known, hero, exposed or ranks.in_front(known, hero), cost)
    if not encounter.target and len(encounter.present) > 1:
        for foe in encounter.present:
            if monsters[foe.kind].spells:
                yield say(N_("Their caster must fall first."), "target", foe.id)
    if not free:
        return
    seen_to = {hero.order.target for hero in known.heroes if hero.order}
    for patient in wounds.dying(known.heroes):
        if patient.conditions["dying"] <= LAST_ROUNDS and patient.id not in seen_to:
            yield say(N_("The dying cannot wait any longer."), "order", free[-1].id, "tend", patient.id)
    to_come = cost * sum(hero.hp for hero in known.heroes)
    if not any(hero.id in seen_to for hero in known.heroes):
        blow = max(worst_round(estimate, foe.kind) for foe in encounter.present)
        for patient in sorted(filter(badly_hurt, known.heroes), key=lambda hero: -hero.max_hp):
            if cost > EASY or to_come > patient.hp:
                yield from battle_magic.cure(known, free, patient, blow)
    yield from battle_magic.attack(known, encounter, free, estimate, cost)
    others_strike = sum(not badly_hurt(hero) for hero in free) >= 2
    for hero in front if others_strike and ranks.engaged(known, encounter) else ():
        if badly_hurt(hero) and not hero.order and all_out.most(known, hero):
            yield say(N_("Too hurt to trade blows: the coward's guard."), "order", hero.id, "guard")


def _stance(known: Knowledge, hero: Hero, exposed: bool, cost: float) -> Choices:
    """Those whom nobody can strike never pay for an all-out attack, and pay only breath for a cry."""
    standing = hero.standing
    if standing.action != "attack":
        yield say(N_("Everyone attacks unless told otherwise."), "standing", hero.id, "attack")
    shift = 0 if exposed else all_out.most(known, hero)
    if shift != standing.shift:
        why = (
            N_("Out of their reach, an all-out attack costs nothing.")
            if shift
            else N_("In their reach: no more risks.")
        )
        yield say(why, "shift", hero.id, shift, "standing")
    has_breath = hero.fatigue + BREATH < hero.scores["constitution"]
    cry = (
        battle_cry.is_open(known, hero)
        and has_breath
        and not exposed
        and cost > EASY
        and hero.calling != "wizard"
    )
    if cry != standing.cry:
        why = N_("A battle cry, to end it sooner.") if cry else N_("Saving our breath.")
        yield say(why, "cry", hero.id, "on" if cry else "off", "standing")
