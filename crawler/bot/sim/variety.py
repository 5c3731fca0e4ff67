"""How much two wins have in common, and what the bot has but never uses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from crawler.model.events.base import Event
from crawler.model.events.fights import EncounterBegan, Struck
from crawler.model.events.heroes import Cast
from crawler.model.events.lives import PerkUsed
from crawler.model.events.relics import RelicActed
from crawler.model.events.time import Roll
from crawler.model.knowledge import Knowledge

Thing = tuple[str, str]  # its sort and its id
COMPARED = ("monster", "spell", "relic", "set_piece")
USABLE = ("spell", "relic", "perk", "potion", "scroll")
ENOUGH_GAMES = 20  # in which to have found a use for something


@dataclass
class Things:
    """What one game met or had, and what it used."""

    had: set[Thing] = field(default_factory=set)
    used: set[Thing] = field(default_factory=set)
    _items: set[str] = field(default_factory=set)

    def note(self, known: Knowledge, events: Iterable[Event]) -> None:
        self._items.update(known.party.pack)
        for event in events:
            if type(event) is Roll or type(event) is Struck:
                if mods := event.mods + event.chance if type(event) is Roll else event.mods:
                    self.used.update(("perk", rule[5:]) for rule, _ in mods if rule.startswith("perk."))
            elif type(event) is EncounterBegan:
                self.had.update(("monster", kind) for kind in event.kinds)
            elif type(event) is Cast and event.who in known.people:
                item = known.content.items.get(event.item)
                self.used.add((item.kind, event.item) if item else ("spell", event.spell))
            elif type(event) is RelicActed:
                self.used.add(("relic", event.relic))
            elif type(event) is PerkUsed:
                self.used.add(("perk", event.perk))

    def close(self, known: Knowledge) -> None:
        """At the end of the game."""
        kinds = ((known.content.items[item].kind, item) for item in self._items)
        self.had.update(thing for thing in kinds if thing[0] in USABLE)
        for hero in known.people.values():
            if hero.role in ("hero", "dead"):
                self.had.update(("spell", it) for it in hero.spells)
                self.had.update(("perk", it) for it in hero.perks)
        for chart in known.charts.values():
            ids = (feature.name_id.split(".") for feature in chart.features.values())
            self.had.update(("set_piece", parts[1]) for parts in ids if parts[0] == "pieces")


def shared(wins: Sequence[Things]) -> dict[str, float] | None:
    """Of one win's things of each sort, the share that another has, over every pair of wins."""
    if len(wins) < 2:
        return None
    times, shares = Counter(thing for win in wins for thing in win.had), {}
    for sort in COMPARED:
        counts = [count for (its_sort, _), count in times.items() if its_sort == sort]
        pairs = sum(counts) * (len(wins) - 1)
        shares[sort] = round(sum(count * (count - 1) for count in counts) / pairs, 4) if pairs else 0.0
    return shares


def use(games: Sequence[Things]) -> list[dict[str, str | int]]:
    """For each thing that can be used, the games that had it, and those of them that used it."""
    had = Counter(thing for game in games for thing in game.had if thing[0] in USABLE)
    used = Counter(thing for game in games for thing in game.had & game.used)
    return [
        {"sort": sort, "id": id, "had": had[sort, id], "used": used[sort, id]} for sort, id in sorted(had)
    ]


def unused(games: Sequence[Things]) -> list[str]:
    return [str(it["id"]) for it in use(games) if int(it["had"]) >= ENOUGH_GAMES and not it["used"]]
