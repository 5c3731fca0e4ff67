"""spell.picks: which spells a seed deals a caster."""

from crawler.model.content import Content
from crawler.model.creatures import Hero
from crawler.model.dice import Stream
from crawler.model.options import Options
from crawler.parties.advancement import has_points, learnable

MAINSTAYS = ("harm", "drain", "chain", "burn", "heal")  # a caster who is dealt their spells has one of these


def on_offer(content: Content, hero: Hero) -> list[str]:
    """What a hero may choose from now. Where a class has no picks, as in older runs, it is the whole list."""
    return list(hero.offered if content.callings[hero.calling].picks else learnable(content, hero))


def offer(content: Content, options: Options, seed: str, hero: Hero) -> tuple[str, ...]:
    """The same for as long as the hero's level and spells are."""
    if not (hero.new_spells or has_points(options, hero, hero.level)):
        return ()
    dice, pool = Stream(seed, f"spell.picks {hero.id} {len(hero.spells)}"), list(learnable(content, hero))
    count = min(content.callings[hero.calling].picks, len(pool))
    return tuple(pool.pop(dice.die(len(pool)) - 1) for _ in range(count))


def deal_known(content: Content, seed: str, hero: Hero) -> None:
    """In place of a hero's default spells, as many at random."""
    if not hero.default_spells or not content.callings[hero.calling].picks:
        return
    dice, count = Stream(seed, f"spell.known {hero.id}"), len(hero.spells)
    hero.spells, hero.default_spells = [], False
    for _ in range(count):
        pool = learnable(content, hero)
        mainstays = [name for name, spell in pool.items() if spell.effect in MAINSTAYS and not hero.spells]
        hero.spells.append(dice.pick(mainstays or list(pool)))


def leave_to_pick(hero: Hero, kept: int) -> None:
    """A veteran chooses the spells of the levels that they were given."""
    hero.new_spells += len(hero.spells) - kept
    del hero.spells[kept:]
