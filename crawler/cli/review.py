"""`crawler review`: where a finished run was won or lost, and whether by luck or by choice."""

import json
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli import processes
from crawler.cli.collector import collecting_seldom
from crawler.cli.options import lang_option, saves_option
from crawler.cli.progress import progress
from crawler.runs.work import finished
from crawler.text.language import _

if TYPE_CHECKING:
    from crawler.bot.review.judging import Review
    from crawler.model.knowledge import Knowledge

WIDEST = 100  # columns
MOST_JOBS = 8  # by default. Each opens the run for itself, so more would gain nothing
TRIES_A_PARCEL = 10


@click.command()
@click.argument("name", metavar="RUN")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@processes.jobs_option
@lang_option
@saves_option
@collecting_seldom()
def review(name: str, as_json: bool, jobs: int | None, saves: Path) -> None:
    """Show the moments that decided a finished run.

    The bot plays each again many times with fresh dice, as it was played and in other ways, to tell luck from
    choice.
    """
    from crawler.bot.review.figures import figures
    from crawler.bot.review.reviewer import Reviewer, play_apart
    from crawler.runs.saves_folder import find_run

    path, jobs = find_run(name, saves), jobs or min(processes.cores(), MOST_JOBS)
    with processes.workers(jobs) as map_all, progress(_("Reviewing")) as bar:
        reviewer = finished(Reviewer.opening(path), bar.reach)
        apart = partial(map_all, partial(play_apart, path))
        finished(reviewer.work(None if jobs == 1 else lambda tries: apart(tries, TRIES_A_PARCEL)), bar.reach)
    if as_json:
        click.echo(json.dumps(figures(reviewer.known, reviewer.review())))
    else:
        click.echo("\n".join(_page(reviewer.known, reviewer.review())))


def _page(known: "Knowledge", review: "Review") -> Iterator[str]:
    from rich.cells import cell_len

    from crawler.bot.review import wording
    from crawler.text.columns import padded, wrapped

    width = max(min(shutil.get_terminal_size().columns, WIDEST), 40)
    headline, *rest = wording.verdict(known, review)
    yield click.style(headline, bold=True)
    for text in rest:
        yield from wrapped(text, width)
    for told in (wording.tell(known, it) for it in review.findings):
        yield ""
        yield click.style(f"{told.heading} ({told.tag})", bold=True)
        for text in told.story:
            yield from wrapped(text, width, "  ", "  ")
        column = max(cell_len(it.name) for it in told.ways) + 2
        for way in told.ways:
            start = "  ▸ " if way.is_chosen else "    "
            yield from wrapped(padded(f"{way.name}:", column) + way.figures, width, start, "      ")
        yield from wrapped(told.advice, width, "  ", "  ")
    if method := wording.method(review):
        yield ""
        yield from wrapped(method, width)
        yield from wrapped(_("To take over from one of these moments, press y in the run's replay."), width)
