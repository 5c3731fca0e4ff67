"""Tables from the content and the engine, written out on one line each."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from crawler import abilities
from crawler.dungeons import conversion
from crawler.model.ability import Ability
from crawler.model.content import Content
from crawler.model.creatures import score_bonus
from crawler.parties import advancement
from crawler.rules.campaign import ladder
from crawler.rules.combat.parley import mood_at
from crawler.rules.house.dog.tricks import TRICKS
from crawler.text.descriptions import ability_label, describe_ability
from crawler.text.grammar import capital
from crawler.text.hardships import hardship
from crawler.text.hero_traits import describe_trait
from crawler.text.labels import dice_text, label, signed
from crawler.text.language import _, pgettext, prose
from crawler.text.nouns import kind

_SCORES, _TWO_DICE = range(1, 22), range(2, 13)


def steps(table: Iterable[tuple[int, object]]) -> str:
    """From rows of "up to this, that": "1–8: 1; 9–12: 2"."""
    rows, least = [], 1
    for most, result in table:
        rows.append(f"{_span(least, most)}: {result}")
        least = most + 1
    return "; ".join(rows)


def _span(least: int, most: int) -> str:
    return f"{least}–{most}" if least < most else str(most)


def _runs(values: range, result: Callable[[int], str]) -> str:
    runs = [(text, list(run)) for text, run in groupby(values, result)]
    return "; ".join(f"{_span(run[0], run[-1])}: {text}" for text, run in runs)


def _ability(ability: Ability) -> str:
    written = ", ".join([ability.id(), *ability.__struct_fields__])
    note = ability.note and pgettext("trait-text", ability.note)
    return f"{capital(ability_label(ability))} ({written}): {describe_ability(ability)} {note}".strip()


class _Lookup:
    """Lets a template pass an argument, as `{tables.keen[door.listen]}`."""

    def __init__(self, table: Callable[[str], str]) -> None:
        self._table = table

    def __getitem__(self, key: str) -> str:
        return self._table(key)


class Tables:
    """Each attribute is a placeholder, as `{tables.weapons}`."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.keen = _Lookup(lambda rule: self._each("races", lambda race: race.keen.get(rule)))
        self.callings = _Lookup(lambda field: self._each("callings", lambda it: getattr(it, field)))

    def _each(self, table: str, figure: Callable[[Any], object]) -> str:
        """Every kind in one of the content's tables that has a figure, with it."""
        rows = ((id, figure(entry)) for id, entry in getattr(self._content, table).items())
        return "; ".join(f"{kind(self._content, table, id)} {shown}" for id, shown in rows if shown)

    @property
    def perks(self) -> str:
        return "\n".join(
            f"{prose(it.name)} ({kind(self._content, 'callings', it.calling)} {it.level}): "
            + describe_trait(it)
            for it in self._content.perks.values()
        )

    @property
    def scars(self) -> str:
        return "\n".join(f"{prose(it.name)}: {describe_trait(it)}" for it in self._content.scars.values())

    @property
    def hardships(self) -> str:
        tables = range(1, len(ladder.HARDSHIPS) + 1)
        return "\n".join("{}. {}: {}".format(table, *hardship(table)) for table in tables)

    @property
    def usual_monsters(self) -> str:
        row = _(
            "{dice} HD, with AC {armour_class} and {damage} damage a round: "
            "attack {attack}/{edge}, defence {defence}, {xp} XP"
        )
        return "\n".join(
            row.format_map(usual._asdict() | {"dice": dice or "½", "edge": signed(usual.edge)})
            for dice, usual in conversion.USUAL.items()
        )

    @property
    def bonuses(self) -> str:
        return _runs(_SCORES, lambda score: signed(score_bonus(score)))

    @property
    def reactions(self) -> str:
        return _runs(_TWO_DICE, lambda total: label("mood", mood_at(total)))

    @property
    def hit_points(self) -> str:
        return self._each("callings", lambda it: f"{it.first_hp}, {dice_text(it.hit_die)}")

    @property
    def second_level(self) -> str:
        return self._each("callings", lambda it: it.xp[1])

    @property
    def xp(self) -> str:
        return self._each("callings", lambda it: "/".join(map(str, it.xp[1:])))

    @property
    def weapons(self) -> str:
        return self._each(
            "items",
            lambda it: (
                it.kind in ("weapon", "missile") and not it.family and f"{it.strength}/{signed(it.edge)}"
            ),
        )

    @property
    def armour(self) -> str:
        return self._each(
            "items", lambda it: it.kind == "armour" and it.sold and not it.armour_class and it.defence
        )

    @property
    def abilities(self) -> str:
        """A line for each, with the id and the keys that a map gives it."""
        return "\n".join(_ability(kind().for_vitality(1)) for kind in abilities.every())

    @property
    def tricks(self) -> str:
        row = _("“{command}”, ended by “{release}”: {does}")
        return " ".join(
            row.format(
                command=capital(label("trick", it)),
                release=label("release", it),
                does=label("trick-text", it),
            )
            for it in TRICKS
        )

    @property
    def breeds(self) -> str:
        return self._each("breeds", lambda it: f"{it.attack}/{it.defence}")

    @property
    def dog_hit_points(self) -> str:
        return self._each(
            "breeds", lambda it: f"{dice_text(it.first_hp)}, {dice_text(it.hit_die)}, {it.late_hp}"
        )

    @property
    def dog_xp(self) -> str:
        return "/".join(str(advancement.dog_xp_for(level + 1)) for level in range(1, advancement.DOG_LEVELS))

    @property
    def dog_fees(self) -> str:
        return "/".join(map(str, advancement.DOG_FEES[1:]))
