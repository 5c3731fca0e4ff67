"""A map's own monster, given by our keys, by a stat line, or by both."""

from msgspec import to_builtins
from msgspec.structs import replace

from crawler import abilities
from crawler.content.reading.document import Document
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import close_to, fold
from crawler.content.reading.stat_lines import StatLine, read_stat_line
from crawler.dungeons.conversion import converted
from crawler.model.content import Monster
from crawler.model.errors import BadInput, each_of

_ANY_LINE = "AC 9, HD 1"  # stands in for one that is wrong


class MonsterReader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.stat_lines: dict[str, StatLine] = {}

    def read(self, id: str, entry: object) -> Monster:
        """Keys that are given win over the stat line."""
        trail = ("lore", "monsters", id)
        key = next(iter(close_to("stats", entry)), None) if isinstance(entry, dict) else None
        if not isinstance(entry, dict) or key is None:
            return self.document.read_part(trail, entry, Monster)
        self.document.choose((*trail, key), key, ["stats"])
        line = self.stat_lines[id] = self._line((*trail, key), entry[key])
        given = {name: value for name, value in entry.items() if name != key}
        named = {fold(name): value for name, value in given.items()}
        name = named["name"] if isinstance(named.get("name"), str) else id.replace("-", " ")
        usual = to_builtins(replace(converted(line, name), abilities=()))
        lacking = {field: value for field, value in usual.items() if field not in named and value != ()}
        return self.document.read_part(trail, lacking | given, Monster)

    def with_powers(self, id: str, monster: Monster) -> Monster:
        """The abilities that its stat line names, after those that it was given."""
        if id not in self.stat_lines or self.document.faults:
            return monster
        had = {ability.id() for ability in abilities.abilities_of(monster)}
        barred = {*had, "talker"} if had & {"undead", "animal"} else had
        more = [it for it in converted(self.stat_lines[id], monster.name).abilities if it not in barred]
        return replace(monster, abilities=(*monster.abilities, *more))

    def _line(self, trail: KeyPath, written: object) -> StatLine:
        text = self.document.read_part(trail, written, str)
        try:
            return read_stat_line(_ANY_LINE if self.document.faults.covers(trail) else text)
        except BadInput as problems:
            for problem in each_of(problems):
                self.document.report(self.document.error_at(self.document.offset(trail), problem))
            return read_stat_line(_ANY_LINE)
