"""What `compare` found, in words and maps. A map holds only what one of the parties had charted."""

from collections.abc import Iterator
from string import ascii_uppercase

from rich.text import Text

from crawler.model.depth_map import ROCK
from crawler.model.errors import N_
from crawler.model.squares import Square, square, xy
from crawler.runs import verdicts
from crawler.runs.comparing import Comparison, Entrant, Parting
from crawler.text.columns import wrapped
from crawler.text.language import _, plain, prose
from crawler.text.marks import marks_in_words
from crawler.text.phrases import label

LETTERS = ascii_uppercase[:20]  # short of W, which is the winch
_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")
_SEVERAL, _PARTING, _DOOR = "*", "!", "+"
_PARTS = {
    "seed": N_("the seed"),
    "dungeon": N_("the dungeon"),
    "depths": N_("what the seed made of the depths"),
    "party": N_("the party"),
    "options": N_("the options"),
    "content": N_("the monsters and items"),
}

Look = tuple[str, str]  # a sign, and its style


def report(found: Comparison, width: int, in_words: bool) -> Iterator[Text]:
    """With `in_words` the routes are lists of rooms, for a screen reader."""

    def say(words: str, style: str = "") -> Text:
        indent = words[: len(words) - len(words.lstrip())]
        return Text("\n".join(wrapped(plain(words).strip(), max(width, 20), indent, indent + "  ")), style)

    for index, run in enumerate(found.runs):
        headline, *details = verdicts.report(run.name, run.verdict)
        yield say(f"{LETTERS[index]}  {headline}", f"bold {_colour(index)}")
        for words in (*details[-1:], _standing(run)):
            yield say(f"   {words.strip()}")
    yield Text()
    yield from map(say, _findings(found))
    for depth in found.shared_depths():
        chart = next(run.known.charts[depth] for run in found.runs if depth in run.known.charts)
        yield Text()
        yield say(
            _("Depth {depth}: {name}").format(depth=depth, name=prose(chart.name, chart.name_id)), "bold"
        )
        yield from map(say, _rooms(found, depth)) if in_words else _map(_looks(found, depth), width)
    if found.shared_depths() and not in_words:
        key = _("a, b: only that run walked here. *: several did. A, B: it ends here. !: they part here.")
        yield from (Text(), say(key, "dim"))


def _colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]


def _standing(run: Entrant) -> str:
    known = run.known
    if ending := known.ending:
        head = _("Score {score}").format(score=ending.score) + f", {label('outcome', ending.outcome)}."
    else:
        head = _("Not finished.")
    counts = _("Deepest: {depth}. Treasure: {gold} gold. Heroes lost: {lost}.").format(
        depth=known.deepest, gold=known.banked, lost=sum(it.role == "dead" for it in known.people.values())
    )
    marks = ", ".join(marks_in_words(run.marks))
    return f"{head} {counts}" + (f" ({marks})" if marks else "")


def _findings(found: Comparison) -> Iterator[str]:
    if found.unlike:
        parts = ", ".join(_(_PARTS[part]) for part in found.unlike)
        yield _("These are not the same game. What differs: {parts}.").format(parts=parts)
    elif not found.parting:
        yield _("The same game, played the same way from first to last.")
    else:
        yield _("The same game. The runs first part in turn {turn}:").format(turn=found.parting.turn)
        yield from _choices(found.parting)


def _choices(parting: Parting) -> Iterator[str]:
    for letter, command in zip(LETTERS, parting.commands, strict=False):
        yield f"  {letter}: {_('goes no further') if command is None else command}"
    if len(set(parting.commands)) == 1:
        yield _("The command is the same, but other dice or other rules made something else of it.")


def _rooms(found: Comparison, depth: int) -> Iterator[str]:
    for letter, run in zip(LETTERS, found.runs, strict=False):
        if chart := run.known.charts.get(depth):
            names = [prose(room.name, room.name_id) or _("a room") for room in chart.entered.values()]
            yield f"  {letter}: {', '.join(names) or _('passages only')}"


def _looks(found: Comparison, depth: int) -> dict[Square, Look]:
    charts = [run.known.charts[depth] for run in found.runs if depth in run.known.charts]
    looks = {at: (ROCK, "dim") for chart in charts for at in chart.seen}
    looks |= {at: (_DOOR if at in chart.doors else ".", "dim") for chart in charts for at in chart.floor}
    walked: set[Square] = set()
    for index, run in enumerate(found.runs):
        route, own = run.routes.get(depth, set()), (LETTERS[index].lower(), f"bold {_colour(index)}")
        looks |= {at: (_SEVERAL, "bold") if at in walked else own for at in route}
        walked |= route
    looks |= {at: (mark, "bold") for chart in charts for at, mark in chart.stairways.items()}
    for index, run in enumerate(found.runs):
        if run.known.depth == depth:
            looks[run.known.at] = LETTERS[index], f"reverse {_colour(index)}"
    if found.parting and found.parting.place[0] == depth:
        looks[found.parting.place[1]] = _PARTING, "reverse"
    return looks


def _map(looks: dict[Square, Look], width: int) -> Iterator[Text]:
    """A square is two columns wide if there is room."""
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*map(xy, looks), strict=True))
    wide = 2 * len(across) <= width
    for y in down:
        row = Text()
        for x in across:
            sign, style = looks.get(square(x, y), (" ", ""))
            row.append(sign + (ROCK if sign == ROCK else " ") * wide, style)
        row.rstrip()
        yield row
