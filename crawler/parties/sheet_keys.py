"""A party file as other games' players write it, put into the keys of `party_format`."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import fields

from crawler.content.reading import equipment, other_names
from crawler.content.reading.document import Document
from crawler.content.reading.names import Names, labels
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.shaping import TWICE
from crawler.content.reading.spelling import excerpt, fold, plain_marks, tidy
from crawler.model.content import SCORES
from crawler.model.creatures import ALIGNMENTS
from crawler.model.errors import N_
from crawler.parties.party_format import HeroEntry, PartyFile
from crawler.parties.remarks import Remarks

_PARTY_KEYS, _HERO_KEYS = (Names(it.encode_name for it in fields(kind)) for kind in (PartyFile, HeroEntry))
_LISTS = ("gear", "carried", "spells", "coins")  # several keys may add to one
_NOTHING = ("", "-", "—", "none", "žádné", "žádná", "nic")
_SCORE = re.compile(r"([^\W\d]+)[ :=.]*(\d+)(?:/\d+)?(?: ?\( ?[+-]?\d ?\))?[\s,;]*")
_WITH_BONUS = re.compile(r"(\d+)(?:/\d+)?(?: ?\( ?[+-]?\d ?\))?")  # "13 (+1)", "18/76"
_OUT_OF = re.compile(r"\d+ ?(?:/|of|z) ?(\d+)")
_THOUSANDS = re.compile(r"\d{1,3}(?:[, ]\d{3})+")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th|\.)")
_LEVEL = r"(?:(?:level|lvl|úroveň)\.? ?)?(?P<{}>\d\d?)(?:st|nd|rd|th|\.)?(?:[ -](?:level|úroveň|úrovně))?"
_WITH_LEVEL = re.compile(  # "Fighter 1", "Thief (level 3)", "2nd-level cleric"
    rf"{_LEVEL.format('before')} (?P<last>\D+)|(?P<first>\D+?),? \(?{_LEVEL.format('after')}\)?",
    re.IGNORECASE,
)
# Only among the scores: by themselves, D, W and S are as likely to be saves.
_INITIALS = {"s": "str", "i": "int", "w": "wis", "d": "dex", "c": "con", "ch": "cha"}
_NAME_KEYS, _COUNT_KEYS = ("name", "item", "název"), ("count", "quantity", "qty", "počet")


def in_our_keys(document: Document) -> tuple[dict[str, Any], list[Remarks]]:
    """The file's table, and the remarks on each hero so far."""
    table: dict[str, Any] = {}
    for key, value in document.table.items():
        ours = _PARTY_KEYS.find(key) or other_names.find("party_keys", key) or key
        if ours in table:
            document.complain((key,), TWICE, key=excerpt(key))
            continue
        table[ours] = _number(value) if ours == "gold" else value
        document.moved((ours,), (key,))
    heroes = table.get("hero", [])
    sheets = [
        _Sheet(document, ("hero", index), hero)
        for index, hero in enumerate(heroes if isinstance(heroes, list) else [heroes])
    ]
    if sheets:
        table["hero"] = [sheet.read() for sheet in sheets]
    return table, [sheet.remarks for sheet in sheets]


class _Sheet:
    def __init__(self, document: Document, trail: KeyPath, written: object) -> None:
        self.document, self.trail, self.written = document, trail, written
        self.remarks = Remarks()
        self.table: dict[str, Any] = {}

    def read(self) -> object:
        if not isinstance(self.written, dict):
            return self.written
        strange = {key: value for key, value in self.written.items() if not self._take(key, value)}
        self._part_class_from_level()
        if "max_hp" in self.table:
            self.table["hp"] = self.table.pop("max_hp")
            self.document.moved((*self.trail, "hp"), (*self.trail, "max_hp"))
        self.remarks.foreign |= "race" not in self.table
        for key, value in strange.items():
            if self.remarks.foreign and not self._is_a_slip(key):
                self.remarks.unruled(_quoted(key, value))
            else:
                self.table[key] = value  # to be refused by name
        return self.table

    def _part_class_from_level(self) -> None:
        written = self.table.get("class")
        if isinstance(written, str) and (found := _WITH_LEVEL.fullmatch(tidy(written))):
            self.table["class"] = found["first"] or found["last"]
            level = int(found["before"] or found["after"])
            if "level" not in self.table:
                self._set("level", ("class",), level)
            elif _number(self.table["level"]) != level:
                self.document.complain((*self.trail, "level"), TWICE, key="level")

    def _is_a_slip(self, key: str) -> bool:
        keys = [*other_names.table("hero_keys"), *other_names.table("scores")]
        return bool(_PARTY_KEYS.find(key) or _HERO_KEYS.guess(key) or Names(keys).guess(key))

    def _take(self, key: str, value: object) -> bool:
        ours = _HERO_KEYS.find(key) or other_names.find("hero_keys", key)
        if ours in _LISTS:
            self._add(ours, key, value)
        elif ours == "scores":
            self._scores(key, value)
        elif ours == "derived":
            self._derived(key, value)
        elif ours == "unruled":
            self.remarks.unruled(_quoted(key, value))
        elif ours and ours != "wisdom":
            self._set(ours, (key,), self._value(ours, value))
        elif other_names.find("scores", key):
            self._score((key,), value)
        elif coin := other_names.find("coins", key):
            self._add("coins", key, f"{amount} {coin}" if _is_count(amount := _number(value)) else value)
        else:
            return False
        return True

    def _derived(self, key: str, value: object) -> None:
        self.remarks.foreign = True
        message = N_("“{written}” was dropped: here it comes from class, scores and gear.")
        self.remarks.add("dropped", message, written=excerpt(_quoted(key, value)))

    def _set(self, ours: str, written_at: KeyPath, value: object, within: str = "") -> None:
        table = self.table.setdefault(within, {}) if within else self.table
        if not isinstance(table, dict):
            return
        if ours in table:
            self.document.complain((*self.trail, *written_at), TWICE, key=excerpt(str(written_at[-1])))
            return
        table[ours] = value
        self.document.moved((*self.trail, *filter(None, [within]), ours), (*self.trail, *written_at))

    def _value(self, ours: str, value: object) -> object:
        if not isinstance(value, str):
            return value
        if ours == "alignment" and value not in ALIGNMENTS and not labels(ALIGNMENTS).find(value):
            if alignment := other_names.find("alignments", value):
                self.remarks.became(value, labels(ALIGNMENTS).shown(alignment))
            return alignment or value
        if ours == "sex" and value not in ("female", "male"):
            return other_names.find("sexes", value) or value
        if ours in ("hp", "max_hp") and (found := _OUT_OF.fullmatch(value.strip())):
            self.remarks.became(value, found[1])
            return found[1]
        if ours == "level" and (found := _ORDINAL.fullmatch(value.strip())):
            return found[1]
        return _number(value) if ours == "xp" else value

    def _scores(self, key: str, value: object) -> None:
        if isinstance(value, str) and not _SCORE.sub("", text := plain_marks(value).strip()):
            value = dict(pairs) if len(dict(pairs := _SCORE.findall(text))) == len(pairs) else value
        if isinstance(value, dict):
            for name, score in value.items():
                self._score((key, name), score)
        elif other_names.squeezed(key) == "abilities":  # of the class, not its scores
            self.remarks.unruled(_quoted(key, value))
        elif isinstance(value, str | list):
            message = N_('Name each score, since games order them differently: {key} = "STR 9 DEX 17".')
            self.document.complain((*self.trail, key), message, key=excerpt(key))
        else:
            self._set("scores", (key,), value)

    def _score(self, written_at: KeyPath, value: object) -> None:
        name = str(written_at[-1])
        ours = name if name in SCORES else other_names.find("scores", _INITIALS.get(fold(name), name)) or name
        if isinstance(value, str) and (found := _WITH_BONUS.fullmatch(plain_marks(value).strip())):
            if "/" in value:
                self.remarks.became(value, found[1])
            value = found[1]
        self.remarks.foreign |= ours == "wisdom"
        self._set(ours, written_at, value, "" if ours == "wisdom" else "scores")

    def _add(self, ours: str, key: str, value: object) -> None:
        if ours == "gear" and fold(key) != ours and type(value) is int:  # "armour = 4"
            self._derived(key, value)
            return
        if value == "":  # left blank, which is not the same as an empty list
            return
        things = self.table.setdefault(ours, [])
        self.document.moved((*self.trail, ours), (*self.trail, key))
        for written_at, thing in _things(key, value):
            if not (isinstance(thing, str) and fold(thing) in _NOTHING):
                self.document.moved((*self.trail, ours, len(things)), (*self.trail, *written_at))
                things.append(tidy(thing) if isinstance(thing, str) else thing)


def _things(key: str, value: object) -> Iterator[tuple[KeyPath, object]]:
    """From a list, a line of text, a table of counts, or `shield = true`."""
    if isinstance(value, bool) and other_names.find("items", key):
        yield from [((key,), key)] * value
    elif isinstance(value, str):
        yield from (((key,), thing) for thing in equipment.listed(value))
    elif isinstance(value, list):
        yield from (((key, index), _thing(thing)) for index, thing in enumerate(value))
    elif isinstance(value, dict) and isinstance(_thing(value), dict):
        for name, count in value.items():
            yield (key, name), f"{count} {name}" if _is_count(count) else {name: count}
    else:
        yield (key,), _thing(value)


def _thing(value: object) -> object:
    """`{ name = "torch", count = 6 }` as "6 × torch"."""
    parts = {fold(key): part for key, part in value.items()} if isinstance(value, dict) else {}
    name = next((parts.pop(key) for key in _NAME_KEYS if key in parts), None)
    count = next((parts.pop(key) for key in _COUNT_KEYS if key in parts), None)
    if not isinstance(name, str) or parts or not (count is None or _is_count(count)):
        return value
    return name if count is None else f"{count} × {name}"


def _is_count(value: object) -> bool:
    return type(value) is int and value.bit_length() < 32


def _number(value: object) -> object:
    """Without the marks between its thousands."""
    if isinstance(value, str) and _THOUSANDS.fullmatch(text := plain_marks(value).strip()):
        return int(re.sub(r"\D", "", text)[:12])
    return int(value) if isinstance(value, str) and value.strip().isdecimal() and len(value) < 12 else value


def _quoted(key: str, value: object) -> str:
    short = isinstance(value, str) or _is_count(value)
    return f"{key} = {value}" if short else key
