"""run.table: the harder tables. Each adds one hardship to those below it, and none touches a Rule."""

from msgspec.structs import replace

from crawler.model.content import Content
from crawler.model.options import Options

HARDSHIPS = ("light", "prices", "wanderers", "snuffer", "scars", "cellar", "claws", "descent")  # from table 1

LESS_LIGHT = 6  # turns, by "light" and again by "cellar"
DEARER = 3  # times the price of training, a hireling or a ransom
MORE_WANDERERS = 1  # in a band
QUICKER = 12  # squares a turn
SCARS = 2
SHARPER = 1  # on every monster's damage
A_TABLE = 10_000  # of score, for a win


def has(options: Options, hardship: str) -> bool:
    return options.table > HARDSHIPS.index(hardship)


def light_withheld(options: Options) -> int:
    return LESS_LIGHT * (has(options, "light") + has(options, "cellar"))


def price(options: Options, usual: int) -> int:
    return usual * DEARER if has(options, "prices") else usual


def more_wanderers(options: Options) -> int:
    return MORE_WANDERERS * has(options, "wanderers")


def follower_haste(options: Options) -> int:
    return QUICKER * has(options, "snuffer")


def scars_a_fall(options: Options) -> int:
    return SCARS if has(options, "scars") else 1


def descents(options: Options) -> int:
    """Of the usual number. No limit stays none, and one is the fewest."""
    return options.descents - (has(options, "descent") and options.descents > 1)


def hardened(content: Content, options: Options) -> Content:
    """The run's own content has it, so that descriptions, odds and estimates all agree."""
    if not has(options, "claws"):
        return content
    monsters = {name: replace(it, edge=min(it.edge + SHARPER, 100)) for name, it in content.monsters.items()}
    return content.extended(Content(monsters=monsters))
