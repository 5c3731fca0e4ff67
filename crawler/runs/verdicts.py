"""What `verify` found, in words."""

from collections.abc import Iterator

import msgspec

from crawler.model.events.base import Event
from crawler.runs.verify import Difference, Unlike, Verdict
from crawler.text.language import _, plain
from crawler.text.phrases import explain

_MOST_SHOWN = 300  # characters of one event; a depth's plan has thousands


def report(name: str, verdict: Verdict) -> list[str]:
    """A headline, and then the details, indented."""
    details = list(_where(verdict.difference)) if verdict.difference else []
    if verdict.broken_line:
        details.append(_("The checksums are broken from line {line}.").format(line=verdict.broken_line))
    elif verdict.outcome == "edited":
        details.append(_("Its checksums hold, but it claims these very rules, which play it differently."))
    elif verdict.outcome == "other rules":
        details.append(_("The file is intact. It still replays as recorded, and can be continued."))
    if verdict.torn:
        details.append(_("Its last line was cut short, and is left out."))
    headline = {
        "same": _("{name}: verified. Turns: {turns}. Commands: {commands}."),
        "edited": _("{name}: FAILED. The file has been edited or damaged."),
        "other rules": _("{name}: FAILED. It was recorded under other rules."),
    }[verdict.outcome].format(name=name, turns=verdict.turns, commands=verdict.commands)
    return [plain(headline), *(f"  {plain(detail)}" for detail in details)]


def _where(difference: Difference) -> Iterator[str]:
    if difference.command:
        first = _("The first difference is in turn {turn}, at “{command}” (line {line}).")
    else:
        first = _("The first difference is in turn {turn} (line {line}).")
    yield first.format(turn=difference.turn, command=difference.command[:_MOST_SHOWN], line=difference.line)
    if difference.problem:
        yield explain(difference.problem)
    event, roll = difference.event, difference.roll
    if event and not (roll and (event.recorded, event.replayed) == (roll.recorded, roll.replayed)):
        yield _("Event {number}:").format(number=event.number)
        yield from _both(event)
    if roll:
        rule = getattr(roll.replayed or roll.recorded, "rule", "")
        yield _("Roll {number}, {rule}:").format(number=roll.number, rule=rule)
        yield from _both(roll)


def _both(unlike: Unlike) -> Iterator[str]:
    yield "  " + _("recorded: {event}").format(event=_shown(unlike.recorded, unlike.replayed))
    yield "  " + _("replayed: {event}").format(event=_shown(unlike.replayed, unlike.recorded))


def _shown(event: Event | None, other: Event | None) -> str:
    """An event as JSON. Of a long one, the stretch where it parts from the other."""
    if event is None:
        return _("nothing")
    text, rival = (msgspec.json.encode(side).decode() for side in (event, other))
    if len(text) <= _MOST_SHOWN:
        return text
    parting = next((at for at, (a, b) in enumerate(zip(text, rival, strict=False)) if a != b), 0)
    start = max(parting - _MOST_SHOWN // 3, 0)
    return f"{'…' if start else ''}{text[start : start + _MOST_SHOWN]}…"
