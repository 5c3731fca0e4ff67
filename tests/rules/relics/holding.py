"""Scenes in which the party carries one relic."""

from crawler.content.relics import number
from crawler.model.events.bands import BandAppeared
from crawler.model.events.relics import RelicActed
from crawler.model.squares import square
from crawler.rules.combat import numbers
from crawler.text.narration import narrate
from tests.rules.combat.arena import Arena

BEHIND_A_DOOR = "####### #<.+.M# #######"


class Holding(Arena):
    def __init__(self, relic, grid="#<.#", foe=None, heroes=None, *, pack=None, **more):
        super().__init__(grid, foe, heroes, pack={relic: 1} | (pack or {}), **more)
        self.relic, self.pack = relic, self.known.party.pack

    def __getitem__(self, name):
        return number(self.relic, name)

    def use(self, *words):
        return self.do(" ".join(map(str, ("use", self.relic, *words))))

    def send(self, x, y=0, count=1):
        """Wanderers, from that square."""
        BandAppeared(-self.world.wanderers - 1, square(x, y), ("brute",) * count).apply(self.world)
        return self

    @property
    def acted(self):
        """Whether it did in the last commands, having checked that the log then names it."""
        log = " ".join(it.text for it in narrate(self.known, [it for it in self.events if not it.secret]))
        acted = any(it.relic == self.relic for it in self.of(RelicActed))
        assert not acted or self.known.content.items[self.relic].name in log
        return acted

    def attack(self, who="h1", weapon="blade"):
        """What it adds now."""
        return dict(numbers.attack(self.known, self.known.creature(who), weapon)).get(
            f"relic.{self.relic}", 0
        )

    def defence(self, who="h1"):
        return dict(numbers.defence(self.known, self.known.creature(who))).get(f"relic.{self.relic}", 0)

    def added(self, rule):
        """To the first roll under a rule, or to its chance."""
        roll = self.rolls(rule)[0]
        return dict((*roll.mods, *roll.chance)).get(f"relic.{self.relic}", 0)


def fighting(relic, foe=None, heroes=None, **more):
    return Holding(relic, "#<M#", foe, heroes, **more).meet()
