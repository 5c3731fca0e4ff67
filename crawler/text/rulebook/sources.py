"""Where the rulebook's figures come from: `{figures.REACH:ft}` is the engine's own constant, in feet."""

from collections.abc import Mapping
from typing import Any

from crawler.dungeons import conversion
from crawler.model import content as kinds
from crawler.model import knowledge, party, setup, squares
from crawler.model.content import Content
from crawler.model.dice import parse_dice
from crawler.model.options import Options
from crawler.parties import advancement, creation
from crawler.parties import conversion as sheets
from crawler.rules import ending
from crawler.rules.campaign import (
    answers,
    challenge,
    follower,
    foreshadowing,
    holders,
    ladder,
    pacts,
    ration,
    terms,
    tolls,
)
from crawler.rules.combat import cover, easy, fire, first_round, foes, ground, morale, numbers
from crawler.rules.combat.threats import kinds as threats
from crawler.rules.core import constants
from crawler.rules.doors import plans
from crawler.rules.finding import traps
from crawler.rules.house import all_out, battle_cry, handedness, love, weapon_mastery, wizard_points
from crawler.rules.house.dog import errands, fighting, keeping, kennel, obedience, tricks
from crawler.rules.monsters import arrivals, joining, regrouping
from crawler.rules.party import captives, experience
from crawler.rules.town import inn, wares
from crawler.text.grammar import Quantity
from crawler.text.labels import dice_text, signed
from crawler.text.nouns import kind
from crawler.text.rulebook.tables import Tables, steps

_MODULES = (
    knowledge, party, squares, advancement, creation, arrivals, ending, constants, traps,
    cover, fire, first_round, ground, joining, plans, regrouping,
    easy, foes, morale, numbers,
    all_out, battle_cry, handedness, love, weapon_mastery, wizard_points,
    errands, fighting, keeping, kennel, obedience, tricks,
    setup, answers, follower, foreshadowing, holders, pacts, ration, terms, tolls, experience, inn, wares,
    captives, ladder, challenge,
)  # fmt: skip


def sources(content: Content) -> dict[str, object]:
    """What a statement's placeholders may name. `usual` is the table options at their defaults."""
    named: dict[str, object] = {module.__name__.rpartition(".")[2]: module for module in _MODULES}
    named |= {
        "kinds": kinds,
        "threats": threats,
        "monsters": conversion,
        "sheets": sheets,
        "usual": Options(),
        "content": content,
    }
    return {name: _Figure(source, content) for name, source in named.items()} | {"tables": Tables(content)}


class _Figure:
    """A value on its way into a sentence. Hints: `+`, `ft`, `years`, `range` (of dice), `steps` (a table)."""

    def __init__(self, value: Any, content: Content) -> None:
        self._value, self._content = value, content

    def __getattr__(self, name: str) -> "_Figure":
        return _Figure(getattr(self._value, name), self._content)

    def __getitem__(self, key: str | int) -> "_Figure":
        return _Figure(self._value[key], self._content)

    def __format__(self, hint: str) -> str:
        value, content = self._value, self._content
        if isinstance(value, int):
            return _number(value, hint)
        if isinstance(value, str):
            count, sides, plus = parse_dice(value)
            return f"{count + plus}–{count * sides + plus}" if hint == "range" else dice_text(value)
        if isinstance(value, Mapping):  # by class
            return "; ".join(
                f"{kind(content, 'callings', id)} {_Figure(it, content)}" for id, it in value.items()
            )
        return steps(value) if hint == "steps" else "/".join(map(str, value))


def _number(value: int, hint: str) -> str:
    if hint == "+":
        return signed(value)
    if hint == "ft":
        return str(value * squares.FEET)
    return str(value // 12) if hint == "years" else format(Quantity(value), hint)
