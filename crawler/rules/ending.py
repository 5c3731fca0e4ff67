"""How a run ends, and what it scores."""

from typing import Literal, NoReturn

from crawler.model.events.time import RunEnded
from crawler.model.knowledge import Ending, Knowledge
from crawler.rules.campaign import challenge, ladder
from crawler.rules.core.referee import Referee, RunOver

VICTORY, A_SURVIVOR, A_DESCENT = 50_000, 5_000, 20_000

Outcome = Literal["won", "wiped", "retired", "late"]


def score_parts(known: Knowledge, outcome: Outcome) -> dict[str, int]:
    """Short of victory the living count only beside treasure, so that giving up at once pays nothing."""
    if known.challenge:
        return challenge.score_parts(known)
    won, living = outcome == "won", 0 if outcome == "wiped" else len(known.party.order)
    return {
        "treasure": known.banked,
        "victory": VICTORY * won,
        "living": A_SURVIVOR * living if won else min(A_SURVIVOR * living, known.banked // 2),
        "descents": A_DESCENT * max(known.options.descents - known.descent, 0) * won,
        "table": ladder.A_TABLE * known.options.table * won,
    }


def end_run(ref: Referee, outcome: Outcome, cause: str = "") -> NoReturn:
    ref.emit(RunEnded(Ending(outcome, cause, sum(score_parts(ref.known, outcome).values()))))
    raise RunOver
