"""The harder tables in words."""

from crawler.model.errors import N_
from crawler.model.squares import FEET
from crawler.rules.campaign import ladder
from crawler.text.language import _

# Each hardship's name, what it does, and the number in that.
_WORDS = {
    "light": (N_("Short measure"), N_("The town spares {number} turns less light."), ladder.LESS_LIGHT),
    "prices": (
        N_("Hard bargains"),
        N_("Training, hirelings and ransoms cost {number} times as much."),
        ladder.DEARER,
    ),
    "wanderers": (
        N_("Bad company"),
        N_("Every wandering band is larger by {number}."),
        ladder.MORE_WANDERERS,
    ),
    "snuffer": (
        N_("The long stride"),
        N_("The Snuffer covers {number} ft more a turn."),
        ladder.QUICKER * FEET,
    ),
    "scars": (N_("Deep wounds"), N_("Going down leaves {number} scars."), ladder.SCARS),
    "cellar": (N_("The empty cellar"), N_("The town spares another {number} turns less."), ladder.LESS_LIGHT),
    "claws": (N_("Whetted claws"), N_("Every monster's blow does {number} more damage."), ladder.SHARPER),
    "descent": (N_("The last flicker"), N_("There is one descent fewer."), 1),
}


def hardship(table: int) -> tuple[str, str]:
    """The name of what a table adds, and what it does."""
    if not table:
        return _("The usual table"), _("No hardship.")
    name, text, number = _WORDS[ladder.HARDSHIPS[table - 1]]
    return _(name), _(text).format(number=number)
