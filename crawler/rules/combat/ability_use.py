"""monster.trait: the rules' side of a monster's ability, which acts only through an `Actor`."""

from collections.abc import Sequence

from crawler.abilities import abilities_of
from crawler.model.ability import RULE, Ability, Light, Situation
from crawler.model.content import Score
from crawler.model.creatures import Foe, Hero
from crawler.model.events.base import Event
from crawler.model.events.fights import AbilityUsed, Hurt
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat import blows, ranks
from crawler.rules.core import arguments, chances
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals
from crawler.rules.party import wounds
from crawler.rules.time import light


def on_meeting(ref: Referee, encounter: Encounter) -> None:
    """Each ability once, however many of the band have it."""
    users = {ability: foe for foe in encounter.foes for ability in _abilities(ref, foe)}
    for ability, foe in users.items():
        ability.on_meeting(_Actor(ref, foe, ability))


def instead_of_attacking(ref: Referee, foe: Foe) -> bool:
    return any(ability.instead_of_attacking(_Actor(ref, foe, ability)) for ability in _abilities(ref, foe))


def on_hit(ref: Referee, foe: Foe, hero: Hero) -> None:
    for ability in _abilities(ref, foe):
        ability.on_hit(_Actor(ref, foe, ability), hero)


def on_round_end(ref: Referee, foe: Foe) -> None:
    for ability in _abilities(ref, foe):
        ability.on_round_end(_Actor(ref, foe, ability))


def on_foil(ref: Referee, foe: Foe, hero: Hero, item: str) -> None:
    for ability in _abilities(ref, foe):
        if ability.foil == item:
            ability.on_foil(_Actor(ref, foe, ability), hero)


def situation_of(known: Knowledge, foe: Foe) -> Situation:
    return Situation(known, foe, _light(known), ranks.ranks(known)[0])


def _light(known: Knowledge) -> Light:
    if known.depth and not chances.has_light(known):
        return "none"
    return "steady" if known.pursuit or chances.spell_in_force(known, "light") else "flame"


def _abilities(ref: Referee, foe: Foe) -> tuple[Ability, ...]:
    return abilities_of(ref.known.content.monsters[foe.kind])


class _Actor:
    def __init__(self, ref: Referee, foe: Foe, ability: Ability) -> None:
        self.known, self.foe = ref.known, foe
        self._ref, self._ability = ref, ability

    @property
    def situation(self) -> Situation:
        return situation_of(self.known, self.foe)

    def is_engaged(self) -> bool:
        return ranks.engaged(self.known, arguments.encounter(self.known))

    def emit(self, event: Event) -> None:
        self._ref.emit(event)

    def announce(self, target: str = "", amount: int = 0) -> None:
        self.emit(AbilityUsed(self._ability.id(), self.foe.id, target, amount))

    def tell(self, line: str, target: str = "", amount: int = 0) -> None:
        ability = self._ability
        self.emit(AbilityUsed(ability.id(), self.foe.id, target, amount, ability.lines.index(line)))

    def pick(self, heroes: Sequence[Hero]) -> Hero:
        return self._ref.pick("combat.target", heroes)

    def strike(self, hero: Hero) -> None:
        blows.strike(self._ref, self.foe, hero)

    def roll(self, dice: str) -> int:
        return self._ref.roll(RULE, dice, self.foe.id)

    def succeeds(self, in_six: int) -> bool:
        return bool(self._ref.check(RULE, in_six, who=self.foe.id).success)

    def is_resisted(self, hero: Hero, score: Score, danger: int) -> bool:
        return wounds.save(self._ref, hero, score, danger)

    def hurt(self, hero: Hero, damage: int) -> None:
        self.emit(Hurt(hero.id, max(damage, 1), self._ability.id()))
        wounds.after_wound(self._ref, hero, self.foe.kind)

    def put_out_light(self) -> None:
        light.blow_out(self._ref)

    def call_wanderers(self) -> None:
        arrivals.send_wanderers(self._ref)
