"""How the bot is inclined to play. Changing one habit shows what that habit is worth."""

from typing import Literal, NamedTuple

How = Literal["never", "wisely", "always"]


class Habits(NamedTuple):
    listens: How = "wisely"
    searches: How = "wisely"
    spikes: bool = True
    rests: bool = True
    always_talks: bool = False
    only_fights: bool = False  # no spell, order, talk or flight in an encounter


USUAL = Habits()
RECKLESS = Habits("never", "never", spikes=False, rests=False)
NAMED = {
    "never-listen": Habits(listens="never"),
    "never-search": Habits(searches="never"),
    "never-spike": Habits(spikes=False),
    "never-rest": Habits(rests=False),
    "always-listen": Habits(listens="always"),
    "always-search": Habits(searches="always"),
    "always-talk": Habits(always_talks=True),
    "only-fight": Habits(only_fights=True),
}
