"""spell.picks: a caster with a spell to choose is dealt a few to choose from."""

from crawler.model.creatures import Hero
from crawler.model.events.spells import SpellsOffered
from crawler.parties import spell_deals
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee


def deal(ref: Referee, hero: Hero) -> None:
    """After a pick. Those passed over may come up again."""
    known = ref.known
    spells = spell_deals.offer(known.content, known.options, ref.world.setup.seed, hero)
    if spells != hero.offered:
        ref.emit(SpellsOffered(hero.id, spells))


@hooks.LEVELLED.register()
def _on_a_new_level(ref: Referee, hero: Hero) -> None:
    if not hero.offered:
        deal(ref, hero)
