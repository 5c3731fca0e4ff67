"""The Lamp's keeper: preparing its counter in town, and using it in the fight, once it has been learned."""

from collections.abc import Callable

from crawler.abilities import abilities_of
from crawler.abilities.beam import Beam
from crawler.abilities.dazzle import GLASS, Dazzle
from crawler.abilities.gust import Gust
from crawler.abilities.shadow import Shadow
from crawler.abilities.swarm import Swarm
from crawler.abilities.wax import Wax
from crawler.bot import magic
from crawler.bot.choice import Choices, say
from crawler.model.ability import Ability, Situation
from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import SPIKE, TORCH
from crawler.rules.combat import ability_use, ranks
from crawler.rules.relics.light import HOOD

LIGHT_SCROLL = "scroll-of-light"
_STEADY_LIGHT = N_("A light that the keeper cannot blow out.")


def in_town(known: Knowledge) -> Choices:
    """Before anything else is bought. The usual stock has torches and spikes enough."""
    tricks = set(map(type, _tricks(known)))
    if Dazzle in tricks and GLASS not in known.party.pack:
        yield say(N_("Smoked glass, against the keeper's glare."), "buy", GLASS)
    if Gust in tricks and not any(magic.packed(known, "light")):
        yield say(_STEADY_LIGHT, "buy", LIGHT_SCROLL)
        if known.party.gold >= known.content.items[LIGHT_SCROLL].price:  # so the ration is what is short
            yield say(_STEADY_LIGHT, "sell", TORCH)


def in_a_fight(known: Knowledge, encounter: Encounter) -> Choices:
    keeper = next((foe for foe in encounter.present if foe.kind == known.keeper), None)
    if keeper is None:
        if known.party.doused and _tricks(known) and HOOD not in known.party.pack:
            yield say(N_("We need light."), "light", "on")
        return
    if encounter.chase:
        return
    for trick in _tricks(known):
        yield from _COUNTERS[type(trick)](ability_use.situation_of(known, keeper), encounter)


def _tricks(known: Knowledge) -> list[Ability]:
    """Those whose counter the party has learned."""
    if not (known.keeper and "counter" in known.keeper_notes):
        return []
    return [it for it in abilities_of(known.content.monsters[known.keeper]) if type(it) in _COUNTERS]


def _cover_the_light(situation: Situation, encounter: Encounter) -> Choices:
    if situation.light != "none" and ranks.engaged(situation.known, encounter):
        yield say(N_("The swarm cannot find us in the dark."), "light", "off")


def _dodge(situation: Situation, encounter: Encounter) -> Choices:
    for hero in situation.known.able:
        if hero.id == situation.aim and ranks.order_of(hero).action not in ("hold", "guard"):
            why = N_("Keeping out of the beam.")
            yield say(why, "order", hero.id, "guard")
            yield say(why, "order", hero.id, "hold")


def _conjure_light(situation: Situation, encounter: Encounter) -> Choices:
    known, why = situation.known, _STEADY_LIGHT
    sources = list(magic.sources(known, "light"))
    if situation.light == "steady" or any(_is_ordered(known, it.item or it.name) for it in sources):
        return
    for source in sorted(sources, key=lambda it: not it.item):  # a scroll never fizzles
        if source.caster:
            yield say(why, "order", source.caster.id, "cast", source.name)
        elif hero := _spare_hand(known):
            yield say(why, "order", hero.id, "use", source.item)


def _thrust_a_torch(situation: Situation, encounter: Encounter) -> Choices:
    if situation.foe.hp < situation.foe.max_hp:
        yield from use(situation.known, TORCH, N_("A torch in the wax keeps its wounds open."))


def _nail_the_shadow(situation: Situation, encounter: Encounter) -> Choices:
    yield from use(situation.known, SPIKE, N_("Nailing its shadow to the floor."))


def use(known: Knowledge, item: str, why: str) -> Choices:
    if not _is_ordered(known, item) and (hero := _spare_hand(known)):
        yield say(why, "order", hero.id, "use", item)


def _is_ordered(known: Knowledge, what: str) -> bool:
    return any(hero.order and hero.order.what == what for hero in known.able)


def _spare_hand(known: Knowledge) -> Hero | None:
    """The hindmost with no order yet, and if possible with no mags to spend."""
    free = [hero for hero in reversed(known.able) if not hero.order]
    return min(
        free, key=lambda hero: hero.calling == "wizard" and 3 * hero.mags > hero.max_mags, default=None
    )


_COUNTERS: dict[type[Ability], Callable[[Situation, Encounter], Choices]] = {
    Swarm: _cover_the_light,
    Dazzle: lambda situation, encounter: iter(()),  # the glass has only to be carried
    Beam: _dodge,
    Gust: _conjure_light,
    Wax: _thrust_a_torch,
    Shadow: _nail_the_shadow,
}
