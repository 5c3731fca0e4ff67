"""What goes by the clock: meals and days, and the time that passes in town."""

from crawler.model.events.fights import Tired
from crawler.model.events.heroes import Goods
from crawler.model.events.time import Ate, TimePassed
from crawler.model.knowledge import DAY
from crawler.model.party import FOOD
from crawler.rules.core import constants, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.doors import closing
from crawler.rules.magic import lasting
from crawler.rules.time import light


def apply_the_hour(ref: Referee) -> None:
    """Whatever falls due now that the clock stands where it does."""
    known = ref.known
    if known.clock % constants.MEAL_EVERY:
        return
    if known.depth:
        _eat(ref)
    hooks.MEAL(known, ref, (known.clock - 1) % DAY // constants.MEAL_EVERY + 1)
    if known.clock % DAY == 0:
        hooks.DAY_BEGAN(known, ref)


def pass_time(ref: Referee, turns: int) -> None:
    """In town, where the heroes' board comes with their beds."""
    known = ref.known
    end = known.clock + turns
    while known.clock < end:
        if known.party.spells or known.party.light_left or closing.any_pending(ref.world):
            ref.emit(TimePassed(1))
            lasting.run_down(ref, "turns")
            light.burn(ref)
            closing.swing_doors(ref, in_town=True)
        else:
            to_a_meal = constants.MEAL_EVERY - known.clock % constants.MEAL_EVERY
            ref.emit(TimePassed(min(to_a_meal, end - known.clock)))
        apply_the_hour(ref)


def _eat(ref: Referee) -> None:
    party = ref.known.party
    portions = min(party.pack.get(FOOD, 0), len(party.order))
    hungry = tuple(party.order[portions:])
    if portions:
        ref.emit(Goods("used", FOOD, -portions))
    ref.emit(Ate(hungry))
    if hungry:
        ref.emit(Tired(hungry, constants.HUNGER_FATIGUE))
