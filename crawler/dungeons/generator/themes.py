"""Which theme and name a depth has. Each seed deals the themes in its own order, so neighbours differ."""

from typing import NamedTuple

from crawler.dungeons.generator.recipes import Budget, Theme, ThemeName, hints, themes, tuning
from crawler.model.dice import Stream
from crawler.model.setup import PRIZE_DEPTH

PRIZE_THEME: ThemeName = "temple"


class Setting(NamedTuple):
    depth: int
    theme_name: ThemeName
    theme: Theme
    name: str
    text: str
    budget: Budget


def setting_of(seed: str, depth: int) -> Setting:
    dice = Stream(seed, "themes")
    order = dice.shuffled([name for name in themes() if name != PRIZE_THEME])
    order.insert(PRIZE_DEPTH - 1, PRIZE_THEME)
    lap, place = divmod(depth - 1, len(order))
    theme = themes()[order[place]]
    # A theme that comes round again takes the next of its names.
    names, texts = [*theme.name.values()], [*theme.text.values()]
    turn = dice.die(len(names) * len(texts)) + place + lap
    name, text = names[turn % len(names)], texts[turn % len(texts)]
    if depth == PRIZE_DEPTH:
        name, text = hints().prize.name, hints().prize.text
    return Setting(depth, order[place], theme, name, text, tuning().budgets[depth - 1])
