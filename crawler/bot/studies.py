"""What heroes choose to get better at: spells, a wizard's points, and weapons in training."""

from crawler.bot.choice import Choices, say
from crawler.model.content import Spell
from crawler.model.creatures import Hero
from crawler.model.dice import average
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import learnable
from crawler.parties.gear import family_of
from crawler.rules.combat import ranks
from crawler.rules.house import weapon_mastery, wizard_points

_USEFUL_FIRST = ("harm", "heal", "sleep", "hold", "unlock", "fear", "boon")
_WORTH_POINTS = ("harm", "hold", "fear")


def choices(known: Knowledge) -> Choices:
    for hero in known.heroes:
        if hero.new_spells:
            spells = learnable(known.content, hero)
            for name in sorted(spells, key=lambda name: _use(spells[name])):
                yield say(N_("Learning the most useful spell on offer."), "learn", hero.id, name)
        if hero.points and known.options.wizard_points:
            yield from _spend(known, hero)
        if known.options.weapon_mastery:
            yield from _practise(known, hero)


def _use(spell: Spell) -> tuple[int, float]:
    rank = _USEFUL_FIRST.index(spell.effect) if spell.effect in _USEFUL_FIRST else len(_USEFUL_FIRST)
    return rank, -average(spell.dice)


def _spend(known: Knowledge, hero: Hero) -> Choices:
    """Battle spells, then surer casting, then a surer aim for the strongest spell; the rest on mags."""
    spells = known.content.spells
    strongest = min(hero.spells, key=lambda name: _use(spells[name]), default="")
    aimed = min((it for it in hero.spells if spells[it].hit), key=lambda it: _use(spells[it]), default="")
    wanted = [
        ("spell", it) for it, spell in learnable(known.content, hero).items() if spell.effect in _WORTH_POINTS
    ]
    wanted += [("casting", strongest), ("failure", ""), ("hit", aimed), ("mag", "")]
    open_to_us = {
        (offer.purchase.on, offer.purchase.spell)
        for offer in wizard_points.offers(known, hero)
        if offer.then != offer.now and offer.purchase.points <= hero.points
    }
    for purchase in wanted:
        if purchase in open_to_us:
            yield say(N_("Spending the wizard's points."), "spend", hero.id, *purchase)


def _practise(known: Knowledge, hero: Hero) -> Choices:
    """Only a weapon that is used earns mastery, and one set aside loses its progress."""
    held = [family_of(known.content, hero.gear[slot]) for slot in ("missile", "weapon") if slot in hero.gear]
    if ranks.in_front(known, hero):
        held.reverse()
    wanted = [it for it in held if it not in hero.training and weapon_mastery.next_step(hero, it)]
    idle = [family for family in hero.training if family not in held]
    for family in (*wanted, *idle) if wanted else ():
        yield say(N_("Training with the weapon in hand."), "practise", hero.id, family)
