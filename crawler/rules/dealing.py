"""What a challenge starts from: a depth, and a party with every choice already made."""

from itertools import count

from msgspec.structs import replace

from crawler.content import loader, relics
from crawler.dungeons.generator import pieces
from crawler.dungeons.generator.relics import deal as relics_on
from crawler.model.content import Content
from crawler.model.creatures import Hero
from crawler.model.dice import Stream
from crawler.model.party import LANTERN, OIL, TORCH, Company
from crawler.model.setup import Setup
from crawler.parties import creation, spell_deals
from crawler.parties.advancement import perks_on_offer
from crawler.rules.campaign.challenge import DEPTH, HEROES, LEVEL, TORCHES
from crawler.rules.preparing import prepare

LEADER, FOLLOWERS = "warrior", ("ranger", "cleric", "thief", "wizard")  # in marching order
RELIC_SUBJECTS = ("light", "listening", "searching", "fights")  # those of use to any party, in one descent
PURSE, POTIONS = 300, 2


def deal(name: str, code: str) -> Setup:
    """`name` alone decides the game, and `code` is what its players call it."""
    seed = next(seed for n in count(1) if _suits(seed := f"{name}-{n}"))
    content, dice = loader.content(), Stream(seed, "challenge")
    setup = prepare(seed, None, _company(content, dice), LEVEL, {"descents": 1})
    for hero in setup.company.heroes:
        _choose_for(setup, dice, hero)
    pack = {item: n for item, n in setup.company.pack.items() if item not in (LANTERN, OIL)}
    pack |= {TORCH: TORCHES, "healing-potion": POTIONS, _relic(content, dice, seed): 1}
    company = replace(setup.company, pack=pack, gold=PURSE)
    return replace(setup, company=company, depth=DEPTH, in_town=False, challenge=code)


def _suits(seed: str) -> bool:
    """No set piece may offer what a challenge lacks: the Lamp, the stairs down, or a level to gain."""
    hand = [pieces.pieces()[name] for name in pieces.hands(seed)[DEPTH]]
    outcomes = [it for piece in hand for one in piece.entry.choice for it in (one.then, one.otherwise)]
    return not any(it.for_the_lamp for it in hand) and not any(
        it.xp or "stairs" in it.reveal for it in outcomes
    )


def _company(content: Content, dice: Stream) -> Company:
    heroes: list[Hero] = []
    for calling in (LEADER, *sorted(dice.shuffled(FOLLOWERS)[: HEROES - 1], key=FOLLOWERS.index)):
        heroes.append(creation.roll_hero(content, dice, "", calling, taken=[hero.name for hero in heroes]))
    return creation.outfit(content, dice, heroes)


def _choose_for(setup: Setup, dice: Stream, hero: Hero) -> None:
    while hero.new_spells and hero.offered:
        hero.spells.append(dice.pick(hero.offered))
        hero.new_spells -= 1
        hero.offered = spell_deals.offer(setup.content, setup.options, setup.seed, hero)
    while perks := list(perks_on_offer(setup.content, hero)):
        hero.perks.append(dice.pick(perks))


def _relic(content: Content, dice: Stream, seed: str) -> str:
    below = relics_on(content, seed, DEPTH)
    return dice.pick(
        [
            name
            for name, relic in relics.every().items()
            if relic.subject in RELIC_SUBJECTS
            and relic.depths[0] <= DEPTH <= relic.depths[1]
            and name not in (*below.hidden, *below.vault, below.prize)
        ]
    )
