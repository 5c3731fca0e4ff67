"""A run in Markdown: the party, its story or its whole log, the ending, and the route on each depth."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from crawler.model.events.exploring import Arrived
from crawler.model.knowledge import Knowledge
from crawler.runs.playback import Playback
from crawler.runs.route_maps import RouteMap, numbered, route_maps, with_secrets
from crawler.runs.story import Chapter, Passage, Story
from crawler.runs.titles import depth_title, epilogue_of, invitation, summary, title_of
from crawler.text.endings.epilogue import Epilogue
from crawler.text.language import _, plain
from crawler.text.narration import narrate
from crawler.text.nouns import calling_of, race_of
from crawler.text.phrases import label
from crawler.text.rolls import referee_notes

# Whatever Markdown would take for emphasis, code, a link, a table, a heading or mathematics.
_MARKUP = re.compile(r"[\\`*_\[\]|~#$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


def chronicle(
    playback: Playback, last: int, overlay: bool, first: int = 0, full: bool = False
) -> Iterator[str]:
    """Between two positions. Secrets and hidden rolls are in it only with `overlay`.

    It yields at least once for each position, so that its progress can be shown.
    """
    playback.seek(first)
    party = [*_party(_("The party") if first else _("Those who set out"), playback.world.known)]
    story, log, rolls = Story(playback), list[str](), dict[int, list[str]]()
    for position in range(first, last + 1):
        playback.seek(position)
        story.take_in()
        if full:
            log += _logged(playback, first)
        if full or overlay:
            rolls[position] = _rolls(playback, overlay, hidden_only=not full)
        yield ""
    known, chapters = playback.world.known, story.chapters()
    told, numbers = epilogue_of(playback), numbered(chapters)
    yield f"# {_text(title_of(playback.setup))}\n\n"
    yield f"{_text(summary(playback, told, first))}\n\n"
    yield from (f"{_text(words)} {_text(command)}\n\n" for words, command in invitation(playback.setup))
    yield from party
    yield from log if full else _chapters(chapters, numbers)
    yield from _party(_("How they fared"), known)
    if told:
        yield from _ending(told)
    routes = [*route_maps(known, story.walks, {} if full else numbers)]
    yield from _routes([with_secrets(it, playback.world) for it in routes] if overlay else routes, overlay)
    near_misses = {it.position for it in playback.moments(overlay) if it.secret}
    shown = rolls if full else near_misses.union(*(range(it.first, it.last + 1) for it in numbers))
    if rows := [row for position in rolls if position in shown for row in rolls[position]]:
        yield f"## {_('Appendix: the rolls') if full else _('Appendix: the hidden rolls that mattered')}\n\n"
        yield _heads(_("Turn"), _("Step"), _("Rule"), _("Who"), _("Dice"), _("What it meant"))
        yield from rows


def _chapters(chapters: list[Chapter], numbers: dict[Passage, int]) -> Iterator[str]:
    for chapter in chapters:
        yield f"## {_text(chapter.title)}\n\n{_text(chapter.totals)}\n\n"
        for passage in chapter.passages:
            if passage.kind == "note":
                yield _note(passage.text)
            else:
                yield f"{numbers[passage]}. **{_text(passage.label)}.** {_text(passage.text)}\n\n"


def _logged(playback: Playback, first: int) -> Iterator[str]:
    """A paragraph for the command, under a heading if it is in a new place."""
    position, known = playback.position, playback.world.known
    line, turn = playback.line(position), playback.turn_at(position)
    if position == first or any(type(event) is Arrived for event in line.events):
        yield f"## {_text(depth_title(known, known.depth))}\n\n"
    if sentences := [_text(entry.text) for entry in narrate(known, line.events)]:
        label = _("Turn {turn}").format(turn=turn) if turn else _("The beginning")
        goes_on = position > first and playback.turn_at(position - 1) == turn
        yield f"{'…' if goes_on else f'**{label}.**'} {' '.join(sentences)}\n\n"
    if position == playback.position_of_turn(turn):
        yield from map(_note, playback.notes.get(turn, ()))


def _note(text: str) -> str:
    return f"> ◆ {_text(text)}\n\n"


def _rolls(playback: Playback, overlay: bool, hidden_only: bool) -> list[str]:
    line, turn = playback.line(playback.position), playback.turn_at(playback.position)
    return [
        _row((turn, roll.step, roll.rule, roll.who, roll.dice, roll.text))
        for roll in referee_notes(playback.world.known, (line if overlay else line.as_seen()).events)
        if roll.hidden or not hidden_only
    ]


def _routes(routes: list[RouteMap], overlay: bool) -> Iterator[str]:
    if routes:
        key = _("• the way walked, + a door, ^ a trap, < > stairs, W a winch, 1 a moment of the story.")
        secrets = " " + _("S is a secret door that was never found, and $ treasure that was left.")
        yield f"## {_('The route')}\n\n{_text(key + secrets * overlay)}\n\n"
    for route in routes:
        yield f"### {_text(route.title)}\n\n```\n{route.text()}\n```\n\n"


def _ending(told: Epilogue) -> Iterator[str]:
    yield f"## {_text(told.title)}\n\n"
    yield from (f"{_text(paragraph)}\n\n" for paragraph in told.tale)
    for fate in told.fates:
        yield f"**{_text(f'{fate.name}, {fate.title}.'.strip())}** {_text(fate.story)}\n\n"
    yield f"{_text(told.totals)}\n\n"
    yield _heads(_("Score"), _("Points"))
    yield from map(_row, (*told.parts, (_("In all"), told.score)))
    yield "\n"


def _party(heading: str, known: Knowledge) -> Iterator[str]:
    yield f"## {heading}\n\n"
    yield _heads(_("Name"), _("Race"), _("Class"), _("Level"), _("Hit points"))
    for hero in known.people.values():
        if hero.role in ("hero", "dead") or hero.id in known.captives:
            fates = {"dead": _("dead"), "captive": label("role", "captive")}
            health = fates.get(hero.role, f"{hero.hp}/{hero.max_hp}")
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
