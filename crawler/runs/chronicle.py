"""A run told as a story, in Markdown, with the rolls in an appendix."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from crawler.model.events.exploring import Arrived
from crawler.model.knowledge import Knowledge
from crawler.model.setup import Setup
from crawler.runs.playback import Playback
from crawler.text.endings.epilogue import epilogue
from crawler.text.language import _, plain, prose
from crawler.text.narration import narrate
from crawler.text.nouns import calling_of, race_of
from crawler.text.rolls import referee_notes

# Whatever Markdown would take for emphasis, code, a link, a table, a heading or mathematics.
_MARKUP = re.compile(r"[\\`*_\[\]|~#$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


def title_of(setup: Setup) -> str:
    return prose(setup.dungeon.name) if setup.dungeon else _("Six Turns of Light")


def chronicle(playback: Playback, last: int, overlay: bool) -> Iterator[str]:
    """From the opening to the position `last`. Secrets and hidden rolls are in it only with `overlay`."""
    playback.seek(0)
    yield f"# {_text(title_of(playback.setup))}\n\n"
    yield _text(_("Seed: {seed}").format(seed=playback.setup.seed)) + "\n\n"
    yield from _party(_("Those who set out"), playback.world.known)
    rolls: list[str] = []
    yield from _story(playback, last, overlay, rolls)
    yield from _party(_("How they fared"), playback.world.known)
    if playback.world.known.ending:
        yield from _ending(playback)
    yield f"## {_('Appendix: the rolls')}\n\n"
    yield _heads(_("Turn"), _("Step"), _("Rule"), _("Who"), _("Dice"), _("What it meant"))
    yield from rolls


def _story(playback: Playback, last: int, overlay: bool, rolls: list[str]) -> Iterator[str]:
    """A paragraph for each command, under a heading for each place. Fills `rolls` on the way."""
    told = -1  # the last turn that has been named
    for position in range(last + 1):
        playback.seek(position)
        line, known, turn = playback.line(position), playback.world.known, playback.turn_at(position)
        if any(type(event) is Arrived for event in line.events):
            yield f"## {_text(_place(known))}\n\n"
        if sentences := [_text(entry.text) for entry in narrate(known, line.events)]:
            label = _("Turn {turn}").format(turn=turn) if turn else _("The beginning")
            yield f"{'…' if turn == told else f'**{label}.**'} {' '.join(sentences)}\n\n"
            told = turn
        if position == playback.position_of_turn(turn):
            yield from (f"> ◆ {_text(note)}\n\n" for note in playback.notes.get(turn, ()))
        for roll in referee_notes(known, (line if overlay else line.as_seen()).events):
            rolls.append(_row((turn, roll.step, roll.rule, roll.who, roll.dice, roll.text)))


def _ending(playback: Playback) -> Iterator[str]:
    events = (line.events for line in playback.lines(playback.position))
    told = epilogue(playback.setup, playback.world.known, events)
    yield f"## {_text(told.title)}\n\n"
    yield from (f"{_text(paragraph)}\n\n" for paragraph in told.tale)
    for fate in told.fates:
        yield f"**{_text(f'{fate.name}, {fate.title}.'.strip())}** {_text(fate.story)}\n\n"
    yield f"{_text(told.totals)}\n\n"
    yield _heads(_("Score"), _("Points"))
    yield from map(_row, (*told.parts, (_("In all"), told.score)))
    yield "\n"


def _place(known: Knowledge) -> str:
    if not known.depth:
        return _("In town")
    return _("Depth {depth}: {name}").format(
        depth=known.depth, name=prose(known.chart.name, known.chart.name_id)
    )


def _party(heading: str, known: Knowledge) -> Iterator[str]:
    yield f"## {heading}\n\n"
    yield _heads(_("Name"), _("Race"), _("Class"), _("Level"), _("Hit points"))
    for hero in known.people.values():
        if hero.role in ("hero", "dead"):
            health = _("dead") if hero.role == "dead" else f"{hero.hp}/{hero.max_hp}"
            yield _row(
                (hero.name, race_of(known.content, hero), calling_of(known.content, hero), hero.level, health)
            )
    yield "\n"


def _heads(*names: str) -> str:
    return _row(names) + "|---" * len(names) + "|\n"


def _row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(_text(str(cell)) for cell in cells)} |\n"


def _text(words: str) -> str:
    """Words that stay words. They never begin a line, so they cannot begin a list or a block either."""
    return _MARKUP.sub(r"\\\g<0>", escape(plain(words), quote=False))
