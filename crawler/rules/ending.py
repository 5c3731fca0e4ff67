"""How a run ends, and what it scores."""

from typing import Literal, NoReturn

from crawler.model.events.time import RunEnded
from crawler.model.knowledge import Ending
from crawler.rules.core.referee import Referee, RunOver

A_MONSTER, A_DEPTH, A_SURVIVOR, VICTORY = 10, 250, 500, 10_000


def end_run(ref: Referee, outcome: Literal["won", "wiped", "retired"], cause: str = "") -> NoReturn:
    known = ref.known
    score = known.banked + A_MONSTER * known.overcome + A_DEPTH * known.deepest
    if outcome == "won":
        score += VICTORY + A_SURVIVOR * len(known.party.order)
    ref.emit(RunEnded(Ending(outcome, cause, score)))
    raise RunOver
