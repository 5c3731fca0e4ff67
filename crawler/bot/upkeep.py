"""Between fights: light, rest, wounds and the spells that make exploring safer."""

from crawler.bot import magic, relics
from crawler.bot.choice import Choices, say
from crawler.bot.habits import Habits
from crawler.bot.threat import badly_hurt
from crawler.model.dice import average
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import BY_POINTS
from crawler.rules.campaign.terms import is_last_descent
from crawler.rules.combat import ranks
from crawler.rules.core import chances
from crawler.rules.time import light

WOUNDS_A_REST = 8  # a rest is worth a turn once an eighth of the party's hit points are freshly lost
SHORT_REST = 4  # turns; worse fatigue waits for a night in town


def choices(known: Knowledge, habits: Habits) -> Choices:
    if known.party.doused:
        yield say(N_("We need light."), "light", "on")
    if not known.pursuit and (not chances.has_light(known) or light.turns_of_light(known) == 1):
        for source in magic.sources(known, "light"):
            yield source.used(N_("We need light."))
    if habits.rests:
        yield from _rest(known)
    yield from heal(known)
    for hero in known.heroes:
        if hero.calling in BY_POINTS and 2 * hero.mags < hero.max_mags:
            for source in magic.packed(known, "focus", "refresh"):
                yield source.used(N_("A draught brings back a caster's mags."), hero.id)


def _rest(known: Knowledge) -> Choices:
    heroes = known.heroes
    if chances.rest_due(known) and not relics.puts_off_resting(known):
        yield say(N_("An hour has passed: resting, or we would fight at −1."), "rest")
    elif WOUNDS_A_REST * sum(it.fresh_wounds for it in heroes) >= sum(it.max_hp for it in heroes) or any(
        hero.fresh_wounds and badly_hurt(hero) for hero in heroes
    ):
        yield say(N_("Resting to bind our wounds."), "rest")
    elif any(0 < hero.fatigue - hero.scores["constitution"] <= SHORT_REST for hero in ranks.ranks(known)[0]):
        yield say(N_("Resting to shake off fatigue."), "rest")


def heal(known: Knowledge, by_spell: bool = True) -> Choices:
    """A spell for any wound that is worth it, and a potion for a bad one, or when no later need can come."""
    last = is_last_descent(known)
    hurt = [hero for hero in known.heroes if 3 * hero.hp < 2 * hero.max_hp or hero.hurt_arms]
    for hero in sorted(hurt, key=lambda hero: hero.hp / hero.max_hp):
        lost = hero.max_hp - hero.hp
        cures = [
            it
            for it in magic.sources(known, "heal")
            if (by_spell if it.caster else last or 2 * hero.hp < hero.max_hp)
        ]
        for cure in sorted(cures, key=lambda it: (not it.caster, abs(average(it.spell.dice) - lost))):
            yield cure.used(N_("Healing before the next fight."), hero.id)
