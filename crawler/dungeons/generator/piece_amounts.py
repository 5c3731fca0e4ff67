"""A set piece's amounts, grown to its depth, and the items that it draws."""

from msgspec.structs import replace

from crawler.dungeons.feature_format import PriceEntry
from crawler.dungeons.generator import treasure
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.site import Site
from crawler.model.dice import parse_dice
from crawler.model.features import Outcome, Price

NO_RELIC = 600  # gold in its place on depth 1, where the depth has none left to give
_DRAWN = {"gear": treasure.GEAR, "potion": ("potion",), "scroll": ("scroll",)}


class Amounts:
    """For one piece, with the relic that it may give."""

    def __init__(self, site: Site, relic: str) -> None:
        self.site, budget = site, site.setting.budget
        self.richer, self.harder = budget.gold / tuning().budgets[0].gold, (budget.level + 1) // 2
        self.relic = relic

    def price(self, it: PriceEntry) -> Price:
        return Price(self._gold(it.gold), it.items, it.light, it.blood * self.harder, it.life)

    def outcome(self, it: Outcome) -> Outcome:
        items = [self._item(name) for name in it.give]
        worth = self._gold(it.gold + NO_RELIC * items.count(""))
        return replace(
            it,
            gold=0,
            give=(*filter(None, items), *([self._valuable(worth)] if worth else [])),
            xp=self._gold(it.xp),
            heal=self._dice(it.heal),
            hurt=self._dice(it.hurt),
            mags=it.mags * self.harder,
        )

    def _gold(self, amount: int) -> int:
        return int(round(amount * self.richer, -1))

    def _dice(self, dice: str) -> str:
        count, sides, _ = parse_dice(dice)
        return f"{count * self.harder}d{sides}" if count else dice

    def _valuable(self, worth: int) -> str:
        """So much in coin would be too heavy to carry."""
        items = self.site.content.items
        valuables = (name for name, item in items.items() if item.kind == "treasure")
        return min(valuables, key=lambda name: abs(items[name].price - worth))

    def _item(self, name: str) -> str:
        """Empty if there is none to draw."""
        site = self.site
        if name == "relic":
            return self.relic
        if name not in _DRAWN:
            return name
        depth = site.setting.depth + 1  # what is paid for is a little ahead of what lies about
        found = [
            id
            for id, item in site.content.items.items()
            if item.kind in _DRAWN[name] and item.depths[0] <= depth and site.setting.depth <= item.depths[1]
        ]
        return site.dice.pick(found) if found else ""
