"""What a run and its depths are called in an export, and what stands under the title."""

from crawler.model.knowledge import Knowledge
from crawler.model.setup import Setup
from crawler.runs.playback import Playback
from crawler.text.endings.epilogue import Epilogue, epilogue
from crawler.text.language import _, plain, prose


def title_of(setup: Setup) -> str:
    return prose(setup.dungeon.name) if setup.dungeon else _("Six Turns of Light")


def depth_title(known: Knowledge, depth: int) -> str:
    if not depth:
        return _("In town")
    chart = known.charts[depth]
    return _("Depth {depth}: {name}").format(depth=depth, name=prose(chart.name, chart.name_id))


def epilogue_of(playback: Playback) -> Epilogue | None:
    """If the run has ended by this position."""
    known, events = playback.world.known, (line.events for line in playback.lines(playback.position))
    return epilogue(playback.setup, known, events) if known.ending else None


def summary(playback: Playback, told: Epilogue | None, first: int) -> str:
    """What stands under the title: how it ended or which turns are told, and the seed."""
    seed = _("Seed: {seed}").format(seed=plain(playback.setup.seed))
    if code := playback.setup.challenge:
        seed = _("Challenge {code}").format(code=code)
    turns = _("Turns {first} to {last}.").format(
        first=playback.turn_at(first), last=playback.turn_at(playback.position)
    )
    if not told:
        return f"{turns} {seed}"
    score = _("Score {score}").format(score=told.score)
    return " ".join([turns] * bool(first) + [f"{told.title}. {score}. {told.totals} {seed}"])


def invitation(setup: Setup) -> list[tuple[str, str]]:
    """For whoever is sent a challenge: what they can do, each with its command."""
    if not setup.challenge:
        return []
    return [
        (_("Try it yourself before you read on:"), f"crawler --challenge {plain(setup.challenge)}"),
        (_("To compare, ask for the run file:"), "crawler compare RUN RUN"),
    ]
