"""`crawler map`: tools for people who make dungeons."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crawler.cli.checking import fail_with
from crawler.cli.collector import collecting_seldom
from crawler.cli.options import lang_option
from crawler.cli.progress import Progress, progress
from crawler.content.seeds import normal_seed
from crawler.model.content import MAX_LEVEL
from crawler.model.errors import BadInput
from crawler.model.setup import LAST_DEPTH, PRIZE, PRIZE_DEPTH
from crawler.parties.companies import READY
from crawler.text.language import _, plain
from crawler.text.phrases import explain

if TYPE_CHECKING:
    from rich.console import Console

    from crawler.model.depth_map import Dungeon

STOCKING_SEED = "1"  # fixed, so that check, show and convert agree about an imported map
READ = 0.4  # the share of a command's work that is done once its map is read
_PATH = click.Path(path_type=Path)


def _normal(context: click.Context, parameter: click.Parameter, seed: str | None) -> str | None:
    return seed and normal_seed(seed)


stocking_option = click.option(
    "--seed", default=STOCKING_SEED, callback=_normal, metavar="S", help="Stocks a donjon or Watabou map."
)
level_option = click.option(
    "--level",
    type=click.IntRange(1, MAX_LEVEL),
    default=1,
    metavar="N",
    help="Stocks a donjon or Watabou map for a party of this level.",
)
to_option = click.option("--to", type=_PATH, metavar="FILE", help="A new file. Default: standard output.")


@click.group("map")
def map_group() -> None:
    """Check, show, generate and convert maps."""


@map_group.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@click.option(
    "--level",
    type=click.IntRange(1, MAX_LEVEL),
    default=1,
    metavar="N",
    help="Weigh the lairs for this level.",
)
@click.option("--party", default=READY, metavar="FILE|NAME", help="Weigh the lairs for this party.")
@stocking_option
@lang_option
@collecting_seldom()
def check(file: str, as_json: bool, level: int, party: str, seed: str) -> None:
    """Look for mistakes in a map. Errors exit 1; warnings do not stop play."""
    from crawler.content.reading import files
    from crawler.dungeons import checks
    from crawler.dungeons.loading import load_map, shipped_maps
    from crawler.parties.veterans import fitting_depth
    from crawler.text.map_report import MonsterReport

    try:
        with progress(_("Checking the map")) as bar:
            loaded = load_map(file, seed, fitting_depth(level))
            bar.share = READ
            findings = checks.check(loaded)
            bar.share = 0.9
    except BadInput as problem:
        if not files.find(file, shipped_maps()).is_file():
            raise
        fail_with(problem, as_json, "warnings")
    monsters = MonsterReport(loaded, party, level, seed)
    warnings, report = list(map(explain, findings.warnings)), list(map(explain, loaded.report))
    conversions, lairs = list(monsters.conversions()), list(monsters.lairs())
    if as_json:
        words = {"errors": [], "warnings": warnings, "report": report}
        weighed = {"monsters": [it.data for it in conversions], "lairs": [it.data for it in lairs]}
        click.echo(json.dumps(findings._asdict() | words | weighed, indent=2))
        return
    lairs_title = _("Lairs, for a party of level {level} that uses no magic:").format(level=monsters.level)
    for title, found in ((_("Monsters from stat lines:"), conversions), (lairs_title, lairs)):
        if found:
            click.echo("\n  ".join([title, *(it.line for it in found)]))
    summary = _(
        "{name} can be played. Walkable squares: {walkable}. "
        "Secret doors: {secret_doors}. Stuck: {stuck_doors}. Locked: {locked_doors}."
    )
    for line in report + [_("Warning: {warning}").format(warning=warning) for warning in warnings]:
        click.echo(line)
    click.echo(summary.format(name=plain(loaded.dungeon.name), **findings._asdict()))


@map_group.command()
@click.argument("file", metavar="[FILE|NAME]", required=False)
@click.option("--seed", callback=_normal, metavar="S", help="Makes the depth, or stocks an imported map.")
@click.option(
    "--depth", type=click.IntRange(1), metavar="N", help="Default: all of a map's, or a seed's first."
)
@click.option("--players", is_flag=True, help="Leave out all that only the referee knows.")
@click.option("--svg", type=_PATH, metavar="FILE", help="Write one picture, of any size, to this new file.")
@click.option(
    "--print",
    "pages",
    type=_PATH,
    metavar="FILE.html",
    help="Write A4 or Letter pages to print from a browser.",
)
@level_option
@lang_option
@collecting_seldom()
def show(
    file: str | None,
    seed: str | None,
    depth: int | None,
    level: int,
    players: bool,
    svg: Path | None,
    pages: Path | None,
) -> None:
    """Draw a map, or without one a seed's depth, with the referee's key or for the players."""
    from rich.console import Console

    from crawler.content.loader import content
    from crawler.runs.writing import check_new
    from crawler.text.map_pictures.pages import printed_pages
    from crawler.text.map_pictures.sheet import sheets_of
    from crawler.text.map_pictures.svg import svg_picture
    from crawler.text.map_pictures.terminal import terminal_picture

    if pages and pages.suffix.lower() not in (".html", ".htm"):
        raise BadInput(
            "--print writes a web page, so its file must end in .html. A browser can make a PDF of it."
        )
    for path in filter(None, (pages, svg)):
        check_new(path)
    with progress(_("Drawing the map")) as bar:
        dungeon, depth = _to_show(file, seed, depth, level)
        bar.share = READ
        sheets = sheets_of(dungeon, content(), players=players, depth=depth)
        bar.share = 0.7
        if pages:
            _write(printed_pages(sheets), pages, bar)
        if svg:
            _write(svg_picture(sheets), svg, bar)
        if svg and not pages:
            bar.echo(_("For ordinary pages of paper, use --print FILE.html."), err=True)
        if svg or pages:
            return
        console = Console()
        paint = _painter(console)
        lines = [line for sheet in sheets for line in (*terminal_picture(sheet, console.width, paint), "")]
    click.echo("\n".join(lines), color=True)


def _to_show(
    file: str | None, seed: str | None, depth: int | None, level: int
) -> tuple["Dungeon", int | None]:
    from crawler.dungeons.loading import load_map
    from crawler.parties.veterans import fitting_depth

    if file is not None:
        dungeon = load_map(file, STOCKING_SEED if seed is None else seed, fitting_depth(level)).dungeon
    elif seed is not None:
        depth = depth or 1
        dungeon = _generated(seed, min(depth, LAST_DEPTH))
    else:
        raise BadInput("Name a map to show, or give --seed to show a generated depth.")
    if depth and depth > len(dungeon.depths):
        raise BadInput(
            "There is no depth {depth}: the last is {last}.", depth=depth, last=len(dungeon.depths)
        )
    return dungeon, depth


def _painter(console: "Console") -> Callable[[str, str], str]:
    """Rich is asked once for each style's codes: a large map has far too many spans to give to it."""

    @cache
    def codes(style: str) -> list[str]:
        with console.capture() as sample:
            console.out("x", style=style, end="", highlight=False)
        return sample.get().split("x")

    return lambda words, style: words.join(codes(style))


@map_group.command()
@click.option("--seed", required=True, callback=_normal, metavar="S", help="Any text.")
@click.option(
    "--depths",
    type=click.IntRange(1, LAST_DEPTH),
    default=PRIZE_DEPTH,
    show_default=True,
    metavar="N",
    help="How many, from the first.",
)
@to_option
@lang_option
def generate(seed: str, depths: int, to: Path | None) -> None:
    """Write a seed's depths as a map to edit."""
    _write_map(lambda: _generated(seed, depths), to)


@map_group.command()
@click.argument("file")
@to_option
@stocking_option
@level_option
@lang_option
@collecting_seldom()
def convert(file: str, to: Path | None, seed: str, level: int) -> None:
    """Write a donjon or Watabou map as TOML. What was mapped, and what was not, goes to standard error."""
    from crawler.dungeons.loading import load_map
    from crawler.parties.veterans import fitting_depth

    loaded = cache(lambda: load_map(file, seed, fitting_depth(level)))
    _write_map(lambda: loaded().dungeon, to)
    for line in loaded().report:
        click.echo(explain(line), err=True)


def _generated(seed: str, depths: int) -> "Dungeon":
    from crawler.content.loader import content
    from crawler.dungeons import generator
    from crawler.model.depth_map import Dungeon

    depth_maps = tuple(generator.generate(content(), seed, depth) for depth in range(1, depths + 1))
    name = _("Seed {seed}").format(seed=plain(seed)).strip()
    return Dungeon(name, depth_maps, goal=PRIZE if depths >= PRIZE_DEPTH else "")


def _write_map(make: Callable[[], "Dungeon"], path: Path | None) -> None:
    from crawler.dungeons.map_writer import dump_map

    with progress(_("Writing the map")) as bar:
        dungeon = make()
        bar.share = READ
        text = dump_map(dungeon)
        if path:
            _write([text], path, bar)
    if not path:
        click.echo(text.encode(), nl=False)  # a map is UTF-8, whatever the terminal is


def _write(parts: Iterable[str], path: Path, bar: Progress) -> None:
    from crawler.runs.writing import write_new

    write_new(path, parts)
    bar.echo(_("Wrote {path}.").format(path=plain(click.format_filename(path))), err=True)
