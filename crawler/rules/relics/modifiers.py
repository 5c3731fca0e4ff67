"""A relic's modifiers. They are worked out from what the party knows, so the odds shown have them."""

from collections.abc import Callable

from crawler.content import relics
from crawler.model.creatures import Creature, Hero
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Knowledge
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.relics.carrying import act, has_acted, rule_of

Attack = Callable[[Knowledge, Hero, str], int]  # with this weapon
Defence = Callable[[Knowledge, Hero], int]


def modifier(relic: str, amount: int) -> Modifier | None:
    return (rule_of(relic), amount) if amount else None


def on_rolls(relic: str, rule: str, amount: Callable[[Knowledge], int]) -> None:
    """Of a rule that allows more for some."""
    hooks.BONUS.setdefault(rule, hooks.Hook()).register(relic=relic)(
        lambda known: modifier(relic, amount(known))
    )


def on_attack(relic: str, amount: Attack, line: int = 0) -> None:
    @hooks.ATTACK.register(relic=relic)
    def add(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
        return modifier(relic, amount(known, creature, weapon)) if isinstance(creature, Hero) else None

    @hooks.STRIKING.register(relic=relic)
    def tell(ref: Referee, attacker: Creature, defender: Creature, weapon: str) -> None:
        _tell_once(ref, relic, attacker, add(ref.known, attacker, weapon), line)


def on_defence(relic: str, amount: Defence, told: bool = True) -> None:
    @hooks.DEFENCE.register(relic=relic)
    def add(known: Knowledge, creature: Creature) -> Modifier | None:
        return modifier(relic, amount(known, creature)) if isinstance(creature, Hero) else None

    def tell(ref: Referee, attacker: Creature, defender: Creature, weapon: str) -> None:
        _tell_once(ref, relic, defender, add(ref.known, defender), 0)

    if told:
        hooks.STRIKING.register(relic=relic)(tell)


def while_(relic: str, scale: Callable[[Knowledge], int], line: int = 0) -> None:
    """Every hero has its `attack` and its `defence`, so many times over; a truth counts as once."""
    numbers = relics.every()[relic].numbers
    if "attack" in numbers:
        on_attack(relic, lambda known, hero, weapon: numbers["attack"] * scale(known), line)
    if "defence" in numbers:
        on_defence(relic, lambda known, hero: numbers["defence"] * scale(known))


def _tell_once(ref: Referee, relic: str, hero: Creature, added: Modifier | None, line: int) -> None:
    """In a fight. A relic that can hinder has a second line for it."""
    if added and not has_acted(ref.known, relic):
        act(ref, relic, hero.id, line if added[1] > 0 else 1)
