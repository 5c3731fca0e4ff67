"""What heroes choose to get better at: spells, a wizard's points, and weapons in training."""

from statistics import fmean

from msgspec.structs import replace

from crawler.bot import spell_worth
from crawler.bot.choice import Choices, say
from crawler.model.content import Spell
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.parties.gear import family_of
from crawler.parties.spell_deals import on_offer
from crawler.rules.combat import ranks
from crawler.rules.house import weapon_mastery, wizard_points
from crawler.rules.magic.casting import as_cast

_SHARES = (0.35, 0.25, 0.15, 0.1, 0.07, 0.05, 0.03)  # of a caster's mags, from their best spell down
_A_ROUND = 3  # mags that the round of casting is worth
_LEAST_POINTS = wizard_points.PRICES["mag"]  # with fewer, they are kept
_ROLES = {
    **dict.fromkeys(("harm", "drain", "chain", "slay", "burn", "blast", "link", "thorns", "mirror"), "harm"),
    **dict.fromkeys(("sleep", "hold", "fear", "charm", "snare", "wall"), "stop"),
    **dict.fromkeys(("heal", "regrow", "camp"), "heal"),
    **dict.fromkeys(("decoy", "sanctuary", "spare", "swap", "screen"), "shelter"),
    **dict.fromkeys(("map", "guide"), "map"),
}


def choices(known: Knowledge) -> Choices:
    for hero in known.heroes:
        if hero.new_spells:
            for name in sorted(on_offer(known.content, hero), key=lambda it: -_need(known, hero, it)):
                yield say(N_("Learning the most useful spell on offer."), "learn", hero.id, name)
        if hero.points >= _LEAST_POINTS and known.options.wizard_points:
            yield from _spend(known, hero)
        if known.options.weapon_mastery:
            yield from _practise(known, hero)


def _yield(spell: Spell, hero: Hero) -> float:
    """For each mag."""
    return spell_worth.expected(spell, hero.level) / (spell.mags + _A_ROUND)


def _need(known: Knowledge, hero: Hero, name: str) -> float:
    """A spell is worth less for each that the party has for the same purpose."""
    spells = known.content.spells

    def role(name: str) -> str:
        return _ROLES.get(spells[name].effect, spells[name].effect)

    alike = sum(role(it) == role(name) for one in known.heroes for it in one.spells)
    return _yield(spells[name], hero) / (1 + alike / 2)


def _spend(known: Knowledge, hero: Hero) -> Choices:
    """On whatever adds most, for its points, to all that the caster's mags can do."""
    spells = {name: as_cast(known, hero, name) for name in hero.spells}
    yields = {name: _yield(spell, hero) for name, spell in spells.items()}

    def total(changed: dict[str, float]) -> float:
        best_first = sorted((yields | changed).values(), reverse=True)
        return sum(share * it for share, it in zip(_SHARES, best_first, strict=False))

    now, usual_mags = total({}), fmean([spell.mags for spell in spells.values()] or [0])

    def growth(offer: wizard_points.Offer) -> float:
        on, name = offer.purchase.on, offer.purchase.spell
        if on == "mag":
            # A further casting needs a round too.
            return now * usual_mags / (usual_mags + _A_ROUND) / max(hero.max_mags, 1)
        if on == "failure":
            return now / (100 - offer.now)
        spell = known.content.spells[name] if on == "spell" else replace(spells[name], **{on: offer.then})
        return total({name: _yield(spell, hero)}) - now

    open_to_us = [
        it
        for it in wizard_points.offers(known, hero)
        if it.then != it.now and it.purchase.points <= hero.points
    ]
    if best := max(open_to_us, key=lambda it: growth(it) / it.purchase.points, default=None):
        yield say(
            N_("Spending the wizard's points."), "spend", hero.id, best.purchase.on, best.purchase.spell
        )


def _practise(known: Knowledge, hero: Hero) -> Choices:
    """Only a weapon that is used earns mastery, and one set aside loses its progress."""
    held = [family_of(known.content, hero.gear[slot]) for slot in ("missile", "weapon") if slot in hero.gear]
    if ranks.in_front(known, hero):
        held.reverse()
    wanted = [it for it in held if it not in hero.training and weapon_mastery.next_step(hero, it)]
    idle = [family for family in hero.training if family not in held]
    for family in (*wanted, *idle) if wanted else ():
        yield say(N_("Training with the weapon in hand."), "practise", hero.id, family)
