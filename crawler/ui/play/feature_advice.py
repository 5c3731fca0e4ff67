"""The footer's hints for a feature within reach, until the player has looked its choices over."""

from collections.abc import Callable, Iterator

from crawler.model.errors import N_
from crawler.model.squares import Square
from crawler.rules.features import using
from crawler.text.language import _, prose
from crawler.ui.actions import Action
from crawler.ui.play.surroundings import Advice, Surroundings, Worded

CHOOSE = Worded((Action.OPEN,), N_("see the choices"))


def at_a_feature(here: Surroundings) -> Iterator[Advice]:
    return _advice(here, lambda live: [at for at in here.near if at in live])


def at_a_farther_feature(here: Surroundings) -> Iterator[Advice]:
    return _advice(here, here.farther)


def _advice(here: Surroundings, in_reach: Callable[[set[Square]], list[Square]]) -> Iterator[Advice]:
    known, features = here.known, here.chart.features
    live = {at for at in features if using.can_use(known, at) and (known.depth, at) not in here.looked_over}
    for at in in_reach(live)[:1] if live else ():
        name = prose(features[at].name, features[at].name_id)
        yield Advice(CHOOSE, _("{name}: looking over its choices takes no time.").format(name=name), at)
