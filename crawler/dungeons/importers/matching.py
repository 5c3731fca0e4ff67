"""Finds our traps and items for the names that another game's rules use."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from crawler.content.reading.equipment import find_item
from crawler.content.reading.spelling import fold
from crawler.dungeons.importers.vocabulary import stems
from crawler.dungeons.importers.wording import counted, without_article
from crawler.dungeons.map_format import MAX_KINDS
from crawler.dungeons.plurals import singular_of
from crawler.model.content import Content, TrapKind
from crawler.model.dice import Stream

_MOST_OF_A_KIND = 8
_MOST_GOLD = 1_000_000
_SHALLOW = 2  # the deepest depth whose dangers a new party can face
_MILD_DAMAGE = "1d6"

_COINS = re.compile(r"(?<![\d,])(\d{1,9}(?:,\d{3}){0,2}) ?([csegp]p)\b", re.I)
_IN_COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
_NEXT_THING = re.compile(r"(?:[;,] | and (?![A-Z]))(?![^()]*\))")
_NEXT_IN_PROSE = re.compile(r", (?=an? |some )|,? and ")  # a comma alone parts adjectives
_TRAP_WORDS = {
    "pit": "pit chute trapdoor",
    "dart-volley": "dart arrow bolt spear missile missle",
    "tripwire-bell": "bell alarm thunderstone",
    "deluge": "flood flooding water",
    "steel-jaw": "jaw earthmaw",
    "scything-blade": "scythe blade guillotine pendulum",
    "falling-block": "block ceiling",
    "flame-jet": "fire flame burning",
    "thunder-rune": "electrified lightning",
    "numbing-gas": "gas",
    "poison-needle": "needle",
    "acid-spray": "acid",
}


class Loot(NamedTuple):
    gold: int
    items: tuple[str, ...]
    curios: tuple[str, ...]  # the names of things that our rules lack
    priced: tuple[str, ...]  # the words for what became the gold


class Matcher:
    """Gives one answer for one name."""

    def __init__(self, content: Content, dice: Stream) -> None:
        self.content, self.dice = content, dice
        self.traps: dict[str, TrapKind] = {}
        self._gear = {
            kind: it for kind, it in content.items.items() if it.kind not in ("treasure", "key", "goal")
        }
        self._item_words = {kind: set(stems(item.name)) for kind, item in self._gear.items()}
        self._items: dict[str, str | None] = {}

    def trap(self, words: str, on_a_lid: bool) -> str:
        """A trap keeps the file's name, and works like the nearest of ours, made fit for a new party."""
        plain = TrapKind("", "treasure" if on_a_lid else "room", _MILD_DAMAGE)
        name = re.split(r"[:;.]| \(", words)[0].strip().lower()[:40]
        if not stems(name) or len(self.traps) == MAX_KINDS:
            fitting = self.content.traps.items()
            return self.dice.pick(
                [key for key, ours in fitting if (ours.kind, ours.depths[0]) == (plain.kind, 1)]
            )
        kind = fold(" ".join((plain.kind, *stems(name))))
        if kind not in self.traps:
            said = set(stems(name))
            like = next(
                (self.content.traps[key] for key, signs in _TRAP_WORDS.items() if said & {*signs.split()}),
                plain,
            )
            damage = like.damage if like.depths[0] <= _SHALLOW else _MILD_DAMAGE
            self.traps[kind] = replace(like, name=name, kind=plain.kind, damage=damage, depths=(0, 0))
            if like.kind != plain.kind:  # what it says of a lid is not true of a floor
                self.traps[kind] = replace(self.traps[kind], text="")
        return kind

    def loot(self, words: str, prose: bool) -> Loot:
        """Gold for coins and priced things, our items where they are named, and the rest by name."""
        copper, items, curios, priced = 0, [], [], []
        for part in (_NEXT_IN_PROSE if prose else _NEXT_THING).split(words):
            count, thing = counted(part) if re.match(r"\d+ ?[x×] ", part) else (1, part)
            if price := _COINS.search(thing):
                copper += count * int(price[1].replace(",", "")) * _IN_COPPER[price[2].lower()]
                priced.append(part.partition("(")[0].strip(" ."))
                continue
            said, count = set(stems(thing)), min(count, _MOST_OF_A_KIND)
            if ours := self._item(thing):
                items += [ours] * count
            elif "(" in thing or (
                prose and said.isdisjoint(("gold", "key"))
            ):  # donjon's items cite their page
                curios += [_curio_name(thing)] * count
        gold = min(-(-copper // _IN_COPPER["gp"]), _MOST_GOLD)
        return Loot(gold, tuple(items), tuple(filter(stems, curios)), tuple(filter(None, priced)))

    def _item(self, thing: str) -> str | None:
        """By our name for it, or by a usual one. A last word is too little: a rusty chain is no mail."""
        if thing not in self._items:
            said, name = set(stems(thing)), without_article(thing.partition("(")[0])
            named = [kind for kind, words in self._item_words.items() if words <= said]
            usual = (
                find_item(it, self._gear) for it in dict.fromkeys((name, " ".join(name.split()[-2:]))) if it
            )
            self._items[thing] = max(named, key=len) if named else next(filter(None, usual), None)
        return self._items[thing]


def _curio_name(thing: str) -> str:
    """One that “a” can stand before: “boots” are a set of boots."""
    name = without_article(thing.partition("(")[0]).rpartition(", ")[2].lower()
    head = name.partition(" of ")[0]
    return name if singular_of(head) == head else f"set of {name}"
