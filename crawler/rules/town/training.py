"""town.training: a level is earned below, and gained here for a fee."""

from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods, Levelled, SpellLearned
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import gain_at, hit_dice, learnable, xp_for_next
from crawler.parties.spell_deals import on_offer
from crawler.rules.campaign import ladder, terms
from crawler.rules.core import arguments, constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.magic import picks


def is_ready(known: Knowledge, hero: Hero) -> bool:
    needed = xp_for_next(known.content, hero)
    return needed is not None and hero.xp >= needed


def price(known: Knowledge, hero: Hero) -> int:
    """In the campaign it is most of what a party brings up, so that treasure is never just a score."""
    level = hero.level + 1
    fee = constants.TRAINING_PRICE * level
    return ladder.price(
        known.options, max(fee, constants.DEAR_TRAINING * level**3) if terms.is_campaign(known) else fee
    )


def plan_train(known: Knowledge, said: arguments.Words) -> Intent:
    """`train HERO` gains one level; bare `train` gains all that the party has earned and can pay for."""
    heroes = [arguments.hero(known, said[0])] if said else known.heroes
    ready = [hero for hero in heroes if is_ready(known, hero)]
    if not ready:
        raise Refused("More XP is needed first.")
    arguments.afford(known, min(price(known, hero) for hero in ready))

    def train(ref: Referee) -> None:
        while able := [
            hero for hero in ready if is_ready(known, hero) and price(known, hero) <= known.party.gold
        ]:
            _level_up(ref, min(able, key=lambda hero: hero.level))
            if said:
                return

    return Intent(train, "free")


def _level_up(ref: Referee, hero: Hero) -> None:
    known, level = ref.known, hero.level + 1
    dice, bonus = hit_dice(known.content, hero, level)
    gain = gain_at(known.content, known.options, hero, level)
    ref.emit(Goods("training", gold=-price(known, hero)))
    hp = ref.roll("town.training", dice, hero.id, mods=(("town.training", bonus),) if bonus else ())
    ref.emit(Levelled(hero.id, level, max(hp, 1), gain.mags, gain.spells))
    hooks.LEVELLED(known, ref, hero)


def plan_learn(known: Knowledge, said: arguments.Words) -> Intent:
    """`learn HERO SPELL`"""
    hero, spell = arguments.hero(known, arguments.word(said, 0)), arguments.word(said, 1)
    if not hero.new_spells:
        raise Refused("{who} has no new spell to choose.", who=hero.id)
    if arguments.name(spell) not in on_offer(known.content, hero):
        if spell in learnable(known.content, hero):
            raise Refused("{who} is not offered {spell} this time.", who=hero.id, spell=spell)
        if spell in known.content.spells:
            raise Refused("{who} cannot learn {spell}.", who=hero.id, spell=spell)
        raise Refused("{who} cannot learn “{word}”.", who=hero.id, word=spell)
    return Intent(lambda ref: picks.deal(ref, hero), "free", (SpellLearned(hero.id, spell),))
