"""What a choice at a feature is worth, in turns of light, from what the party is told of it."""

from crawler.bot import relics
from crawler.bot.budget import Budget
from crawler.model.depth_map import DOWN, WINCH
from crawler.model.dice import average
from crawler.model.features import Choice, Outcome, Price, Revelation
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.campaign import ration, terms
from crawler.rules.features import outcomes
from crawler.rules.party import experience

A_LEVEL, ALL_HIT_POINTS, ALL_MAGS, A_LASTING_POINT = 25, 25, 10, 4
A_SNUFFER_TURN, A_WAY, A_NOISE, A_FATIGUE_POINT = 3, 5, 5, 0.4
A_BONUS_TURN, MOST_OF_A_BONUS = 0.12, 3
SPENT_GOLD = 0.4  # of what found gold is worth, which is experience too
LOW_LIGHT = 12  # turns to spare, below which each counts double
ITEMS = {"potion": 4, "scroll": 4, "supply": 0.7, "key": 6, "goal": 100}
GEAR, A_RELIC_POINT = 6, 3
BETTER_LOW = ("encounter.surprise", "trap.trigger")
LAIRS = {"destroy": 5, "weaken": 6, "feud": 7, "pacify": 5, "wake": -5}
REVEALED = {"stairs": 6, "winch": 6, "secrets": 10, "lairs": 7}


class Stakes:
    def __init__(self, known: Knowledge, budget: Budget) -> None:
        self.known, self.budget = known, budget
        self.max_hp = sum(hero.max_hp for hero in known.heroes)

    def worth(self, choice: Choice) -> float:
        odds = outcomes.odds(self.known, choice)
        well, badly = self._outcome(choice.then), self._outcome(choice.otherwise)
        return odds * well + (1 - odds) * badly - self._price(choice.pay)

    def _price(self, price: Price) -> float:
        short = not self.known.pursuit and self.budget.spare - price.light < LOW_LIGHT
        return (
            SPENT_GOLD * self._gold(price.gold)
            + sum(map(self._item, price.items))
            + self._light(price.light) * (1 + short)
            + self._wounds(price.blood)
            + A_LASTING_POINT * price.life
        )

    def _outcome(self, it: Outcome) -> float:
        known, heroes = self.known, self.known.heroes
        healed = sum(min(average(it.heal), hero.max_hp - hero.hp) for hero in heroes)
        mags = sum(
            min(it.mags, hero.max_mags - hero.mags) / hero.max_mags for hero in heroes if hero.max_mags
        )
        followed = terms.is_campaign(known) and bool(known.goal)
        return (
            self._gold(it.gold)
            + sum(map(self._item, it.give))
            + self._xp(it.xp)
            + A_LASTING_POINT * it.vigour
            + ALL_HIT_POINTS * healed / self.max_hp
            + ALL_MAGS * mags
            + (self._blessing(it.bless) if it.bless else 0)
            + A_SNUFFER_TURN * it.snuffer * followed
            + (0 if known.pursuit else self._places(it))
            - self._wounds(average(it.hurt))
            - A_FATIGUE_POINT * it.tire
            - A_NOISE * it.noise
        )

    def _places(self, it: Outcome) -> float:
        chart = self.known.chart
        shut = any(at not in chart.floor or at in chart.obstructing for at in it.open)
        return (
            A_WAY * (shut - bool(it.collapse) + any(at not in chart.seen for at in it.chart) / 2)
            + sum(REVEALED[what] for what in it.reveal if self._is_news(what))
            + sum(worth for how, worth in LAIRS.items() if any(map(self._may_be_home, getattr(it, how))))
        )

    def _is_news(self, what: Revelation) -> bool:
        mark = {"stairs": DOWN, "winch": WINCH}.get(what)
        return not (mark and self.known.chart.stairs(mark))

    def _may_be_home(self, lair: Square) -> bool:
        chart = self.known.chart
        return not chart.bands[lair].peaceful if lair in chart.bands else lair not in chart.familiar

    def _light(self, turns: int) -> float:
        return 0 if self.known.pursuit else turns if self.known.options.descents else turns / 6

    def _wounds(self, each: float) -> float:
        """Dearer as they near what someone has left."""
        heroes = self.known.heroes
        lost = sum(each * (1 + 4 * (each / max(hero.hp, 1)) ** 2) for hero in heroes)
        return ALL_HIT_POINTS * lost / self.max_hp

    def _xp(self, xp: int) -> float:
        """Levels are gained in town."""
        if not xp or self.budget.only_the_goal:
            return 0
        hero = self.known.heroes[0]
        needed = self.known.content.callings[hero.calling].xp
        level = min(hero.level, len(needed) - 1)
        return A_LEVEL * min(experience.share(self.known, xp) / max(needed[level] - needed[level - 1], 1), 1)

    def _gold(self, gold: int) -> float:
        return self._xp(experience.of_treasure(self.known, gold))

    def _item(self, name: str) -> float:
        item = self.known.content.items[name]
        if turns := ration.turns_in(self.known.content, name):
            return self._light(turns)
        if item.kind == "relic":
            return A_RELIC_POINT * relics.worth(self.known, name)
        return self._gold(item.price) if item.kind == "treasure" else ITEMS.get(item.kind, GEAR)

    def _blessing(self, name: str) -> float:
        spell = self.known.content.spells[name]
        if spell.effect == "light":
            return self._light(spell.duration)
        points = sum(
            max(min(amount, MOST_OF_A_BONUS), -MOST_OF_A_BONUS) * (-1 if rule in BETTER_LOW else 1)
            for rule, amount in spell.bonuses.items()
        )
        return A_BONUS_TURN * points * spell.duration
