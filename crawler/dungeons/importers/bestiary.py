"""The file's monsters as ours, or as stand-ins with their own names, in numbers that suit the party."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from crawler.content.factions import factions
from crawler.content.reading.spelling import unaccented
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.importers.vocabulary import look_up, stems, vocabulary
from crawler.dungeons.importers.wording import counted
from crawler.dungeons.map_format import MAX_KINDS
from crawler.dungeons.plurals import plural_of, singular_of
from crawler.model.content import Content, Monster
from crawler.model.depth_map import Group
from crawler.model.dice import highest

MOST_IN_A_BAND = 8
_MOST_KINDS_IN_A_BAND = 3
_REACH = 1  # a monster is met at most this many depths above its home
_MOST_SHORTFALL = 4  # with none of its own sort even a quarter as strong, any sort will do
_MOST_LETTERS = 40
_LEAST_RATING = 1 / 16
_DIFFICULTIES = ("easy", "medium", "hard", "deadly")  # donjon's, spread over the strengths of our lairs

_NEXT_MONSTER = re.compile(r"(?: and |, )(?![^()]*\))")
_END_OF_LIST = re.compile(r"(?:[;.]|, (?=[a-z]))(?![^()]*\))")
_RATING = re.compile(r"\(cr (\d{1,2})(?:/([1-9]))?", re.I)


class Part(NamedTuple):
    name: str
    number: int
    rating: float = 1  # how strong one is, beside the others of its band


class Bestiary:
    """Gives one monster for one name."""

    def __init__(self, content: Content, depth: int) -> None:
        self.content, self.depth = content, depth
        self.matched: dict[str, str] = {}  # the file's name -> our id
        self.stand_ins: dict[str, str] = {}
        self.own: dict[str, Monster] = {}
        self.thinned = 0  # bands
        # Leaders and keepers have no home depths, so they never stand in.
        self._homes = {kind: home for it in factions().named.values() for kind, home in it.members.items()}
        self._homes |= {kind: it.depths for kind, it in content.monsters.items() if any(it.depths)}
        self._by_name = {tuple(stems(content.monsters[kind].name)): kind for kind in self._homes}

    def monster(self, kind: str) -> Monster:
        return self.own.get(kind) or self.content.monsters[kind]

    def lair(self, encounter: str) -> tuple[Group, ...]:
        """Of a line such as “Orc (cr 1/2) and 2 x Goblin (cr 1/4); hard, 200 xp”."""
        least, most = tuning().lair_strength
        said = stems(encounter.partition(";")[2].partition(".")[0])
        steps = len(_DIFFICULTIES) - 1
        step = next((step for step, word in enumerate(_DIFFICULTIES) if word in said), steps)
        return self._band(_parts(encounter), least + (most - least) * step // steps)

    def master(self, name: str) -> Group:
        """One that is an ordinary lair by itself."""
        return Group(self._kind(name, self._xp(100)))

    def wanderers(self, encounter: str) -> Group:
        """A row of our table is one kind of monster, so of a mixed band the first is taken."""
        return self._band(_parts(encounter)[:1], tuning().wanderer_strength)[0]

    def horde(self, names: str, strength: int) -> Group:
        """As many as make up this strength, of a monster that is named in the plural."""
        xp = self._xp(strength)
        kind = self._kind(singular_of(names), self._xp(100) / 4)
        monster = self.monster(kind)
        return Group(kind, str(max(1, min(xp // monster.xp, highest(monster.number) + 1))))

    def _xp(self, strength: int) -> int:
        return tuning().budgets[self.depth - 1].lair * strength // 100

    def _band(self, parts: list[Part], strength: int) -> tuple[Group, ...]:
        xp, whole = self._xp(strength), sum(min(it.number, MOST_IN_A_BAND) * it.rating for it in parts)
        numbers: dict[str, int] = {}
        for part in parts:
            kind = self._kind(part.name, xp * part.rating / whole)
            numbers[kind] = numbers.get(kind, 0) + min(part.number, MOST_IN_A_BAND)
        while (size := sum(numbers.values())) > 1 and (
            size > MOST_IN_A_BAND or sum(self.monster(it).xp * many for it, many in numbers.items()) > xp
        ):
            numbers[max(reversed(numbers), key=numbers.__getitem__)] -= 1
        self.thinned += size < sum(part.number for part in parts)
        return tuple(Group(kind, str(many)) for kind, many in numbers.items() if many)

    def _kind(self, name: str, xp: float) -> str:
        """`xp` is what one of them should be worth."""
        if known := self.matched.get(name) or self.stand_ins.get(name):
            return known
        same = self._by_name.get(tuple(stems(name)))
        if same and self._suits(same) and self.monster(same).xp <= max(xp, self._xp(50)):
            return self.matched.setdefault(name, same)
        return self.stand_ins.setdefault(name, self._stand_in(name, xp))

    def _suits(self, kind: str) -> bool:
        first, last = self._homes[kind]
        return first - _REACH <= self.depth <= last

    def _stand_in(self, name: str, xp: float) -> str:
        sorts = vocabulary().sort
        sort = look_up(sorts, name) or sorts[-1]
        like = self._strongest(sort.like, xp)
        if not like or self.monster(like).xp * _MOST_SHORTFALL < xp:
            like = self._strongest(self._homes, xp)
        if not stems(name) or len(self.own) == MAX_KINDS:
            return like
        common, of, whose = name[:_MOST_LETTERS].strip().partition(" of ")
        common, ours = common.lower(), self.monster(like)
        kind = "-".join(re.findall(r"\w+", unaccented(common + of + whose)))[:60] or like
        kind += "-stand-in" * (kind in self.content.monsters)
        initials = re.findall(r"\b[a-z]", unaccented(common))
        self.own.setdefault(
            kind,
            replace(
                ours,
                name=common + of + whose,
                plural=plural_of(common) + of + whose,
                glyph=initials[-1] if initials else ours.glyph,
                depths=(0, 0),
                sound=ours.sound and sort.sound,
                text="",
            ),
        )
        return kind

    def _strongest(self, kinds: Iterable[str], xp: float) -> str:
        """That the XP buys, or else the weakest. Empty if none suits the party."""
        fitting = sorted(filter(self._suits, kinds), key=lambda kind: self.monster(kind).xp) or [""]
        return next((it for it in reversed(fitting[1:]) if self.monster(it).xp <= xp), fitting[0])


def _parts(encounter: str) -> list[Part]:
    parts = []
    for words in _NEXT_MONSTER.split(_END_OF_LIST.split(encounter)[0])[:_MOST_KINDS_IN_A_BAND]:
        number, name = counted(words.partition("(")[0])
        rating = int(cr[1]) / int(cr[2] or 1) if (cr := _RATING.search(words)) else 1
        parts.append(Part(singular_of(name) if number > 1 else name, number, max(rating, _LEAST_RATING)))
    return parts
