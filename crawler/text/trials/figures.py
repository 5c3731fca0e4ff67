"""A trial's chances, and its words."""

from math import prod

from crawler.model.knowledge import Knowledge
from crawler.model.options import Options
from crawler.model.trial import Trial
from crawler.text import rulebook
from crawler.text.labels import dice_text, signed
from crawler.text.language import _
from crawler.text.odds import per_cent
from crawler.text.tallies import chance_of, meets
from crawler.text.trials.choosing import EACH_HERO, targets

TRIES = (1, 2, 3, 4, 5, 6, 12)
_EVERY_TURN = ("door.force", "door.shut")


def chance(trial: Trial) -> float:
    needed = trial.target - trial.plus
    if not trial.open_ended:
        return chance_of(trial.rule, trial.dice, trial.sides, needed, trial.needs)
    highest_faces, short = divmod(max(needed, 1) - 1, trial.sides)
    return (1 / trial.sides) ** highest_faces * (trial.sides - short) / trial.sides


def succeeds(trial: Trial, total: int) -> bool:
    return meets(trial.rule, total, trial.target - trial.plus, trial.needs)


def target_range(trial: Trial) -> tuple[int, int]:
    return trial.dice + trial.plus, trial.dice * trial.sides * (3 if trial.open_ended else 1) + trial.plus


def title(trial: Trial) -> str:
    if (trial.dice, trial.needs, trial.plus) == (1, "at most", 0) and 0 <= trial.target <= trial.sides:
        return _("What does {target}-in-{sides} mean?").format(target=trial.target, sides=trial.sides)
    return _("What does {chance}% mean?").format(chance=per_cent(chance(trial)))


def terms(trial: Trial) -> str:
    dice = dice_text(f"{trial.dice}d{trial.sides}") + (signed(trial.plus) if trial.plus else "")
    if trial.needs == "at most":
        words = _("{dice}, {target} or less: {chance}% each time.")
    elif trial.open_ended:
        words = _("{dice}, rolled again on its highest face, {target} or more: {chance}% each time.")
    else:
        words = _("{dice}, {target} or more: {chance}% each time.")
    said = words.format(dice=dice, target=trial.target, chance=per_cent(chance(trial)))
    return f"{page.title}. {said}" if (page := rulebook.entry(trial.rule)) else said


def over_several(trial: Trial, known: Knowledge | None) -> tuple[str, dict[int, int]]:
    """What is counted, and for so many of them the per cent that at least one roll succeeds."""
    unit = _("Heroes") if trial.rule in EACH_HERO else _("Turns") if trial.rule in _EVERY_TURN else _("Tries")
    every, fails = 1, 1 - chance(trial)
    if trial.rule == "wandering.check":
        unit, every = _("Turns"), (known.options if known else Options()).wandering_every
    # However small, a chance to fail must not be rounded away to a certainty.
    return unit, {n * every: min(per_cent(1 - fails**n), 99 if fails else 100) for n in TRIES}


def as_a_party(trial: Trial, known: Knowledge | None) -> str:
    if not (known and trial.rule in EACH_HERO and (each := targets(known, trial.rule))):
        return ""
    together = 1 - prod(1 - chance_of(trial.rule, 1, 6, target) for target in each)
    return _("This party, needing {targets}: {chance}% at least once.").format(
        targets=", ".join(map(str, each)), chance=per_cent(together)
    )
