"""Finds our monsters, traps and items for the names that another game's rules use."""

import re

from msgspec.structs import replace

from crawler.content.reading.spelling import fold
from crawler.dungeons.map_format import MAX_KINDS
from crawler.model.content import Content, TrapKind
from crawler.model.depth_map import Group
from crawler.model.dice import Stream

_MOST_IN_A_GROUP = 8
_MOST_GOLD = 1_000_000
_SHALLOW = 2  # the deepest depth whose dangers a new party can face
_MILD_DAMAGE = "1d6"

_BRACKETS = re.compile(r"\([^()]*\)")
_COUNTED = re.compile(r"(?:(\d{1,6}) ?[x×]? )?(.*)")
_COINS = re.compile(r"(?<![\d,])(\d{1,9}(?:,\d{3}){0,2}) ?([csegp]p)\b", re.I)
_IN_COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
_NEXT_THING = re.compile(r"(?:[;,] | and (?![A-Z]))(?![^()]*\))")
_SAYS_LITTLE = {"giant", "cave", "fire", "archer", "wailing"}  # a fire snake is no fire beetle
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


def _words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W\d]+", name.lower()) if word != "of"]


class Matcher:
    """Gives one answer for one name, and remembers what it could not match."""

    def __init__(self, content: Content, dice: Stream) -> None:
        self.content, self.dice = content, dice
        self.matched: dict[str, str] = {}  # the file's monster -> ours
        self.stand_ins: dict[str, str] = {}
        self.traps: dict[str, TrapKind] = {}
        self.unknown_items: list[str] = []
        self._monster_words = {
            kind: _words(monster.name) for kind, monster in content.monsters.items() if any(monster.depths)
        }
        self._item_words = {
            kind: set(_words(item.name))
            for kind, item in content.items.items()
            if item.kind not in ("treasure", "key", "goal")
        }

    def groups(self, encounter: str) -> tuple[Group, ...]:
        """The monsters of a line such as “Orc (cr 1/2) and 2 x Goblin (cr 1/4); hard, 200 xp”."""
        listed = re.split(r"[;.]|, (?=[a-z])", _BRACKETS.sub("", encounter))[0]
        parts = re.split(r" and |, ", listed)[:3]
        groups = []
        for count, name in map(_counted, parts):
            kind = self._monster(name)
            alone = name in self.stand_ins and len(parts) == 1  # so it comes in its own usual numbers
            number = self.content.monsters[kind].number if alone else str(min(count, _MOST_IN_A_GROUP))
            groups.append(Group(kind, number))
        return tuple(groups)

    def _monster(self, name: str) -> str:
        if known := self.matched.get(name) or self.stand_ins.get(name):
            return known
        words, ours = _words(name), self._monster_words
        depth = {kind: monster.depths[0] for kind, monster in self.content.monsters.items()}
        same = [kind for kind in ours if ours[kind] == words]
        # A likeness counts only among weaker monsters: a dragon's wyrmling is not a dragon.
        akin = [
            kind
            for word in reversed(words)
            for kind in ours
            if word in ours[kind] and word not in _SAYS_LITTLE and depth[kind] <= _SHALLOW
        ]
        if same or akin:
            return self.matched.setdefault(name, (same or akin)[0])
        return self.stand_ins.setdefault(name, self.dice.pick([kind for kind in ours if depth[kind] == 1]))

    def trap(self, words: str, on_a_lid: bool) -> str:
        """A trap keeps the file's name, and works like the nearest of ours, made fit for a new party."""
        plain = TrapKind("", "treasure" if on_a_lid else "room", _MILD_DAMAGE)
        name = re.split(r"[:;.]| \(", words)[0].strip().lower()[:40]
        if not _words(name) or len(self.traps) == MAX_KINDS:
            fitting = self.content.traps.items()
            return self.dice.pick(
                [key for key, ours in fitting if (ours.kind, ours.depths[0]) == (plain.kind, 1)]
            )
        kind = fold(" ".join((plain.kind, *_words(name))))
        if kind not in self.traps:
            said = set(_words(name))
            like = next(
                (self.content.traps[key] for key, signs in _TRAP_WORDS.items() if said & {*signs.split()}),
                plain,
            )
            damage = like.damage if like.depths[0] <= _SHALLOW else _MILD_DAMAGE
            self.traps[kind] = replace(like, name=name, kind=plain.kind, damage=damage, depths=(0, 0))
            if like.kind != plain.kind:  # what it says of a lid is not true of a floor
                self.traps[kind] = replace(self.traps[kind], text="")
        return kind

    def loot(self, words: str) -> tuple[int, tuple[str, ...]]:
        """Gold for coins and priced things, and those of our items that are named."""
        copper, items = 0, []
        for part in _NEXT_THING.split(words):
            count, thing = _counted(part) if re.match(r"\d+ ?[x×] ", part) else (1, part)
            if price := _COINS.search(thing):
                copper += count * int(price[1].replace(",", "")) * _IN_COPPER[price[2].lower()]
                continue
            said = set(_words(thing))
            if named := [kind for kind, name in self._item_words.items() if name <= said]:
                items += [max(named, key=len)] * min(count, _MOST_IN_A_GROUP)
            elif "(" in thing:  # donjon's magic items cite their page
                self.unknown_items.append(_BRACKETS.sub("", thing).strip(" ."))
        return min(-(-copper // _IN_COPPER["gp"]), _MOST_GOLD), tuple(items)


def _counted(part: str) -> tuple[int, str]:
    [(count, name), *_] = _COUNTED.findall(part.strip())
    return max(1, int(count or 1)), name
