"""The options that say which game to play, shared by the commands that start one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from crawler.content.places import saves_folder
from crawler.content.seeds import fresh_seed, normal_seed
from crawler.model.errors import N_, BadInput, Problem
from crawler.text.language import LANGUAGES, _, set_language

if TYPE_CHECKING:
    from crawler.model.setup import Setup

Function = Callable[..., Any]

TODAY = "today"  # in place of a challenge's code


@dataclass
class GameOptions:
    seed: str
    map: str | None
    party: str
    level: int
    rules: dict[str, str]
    debug: bool
    saves: Path
    asked: bool  # for a particular game, rather than for the menu
    challenge: str | None = None
    like: str | None = None

    @cached_property
    def fixed(self) -> "tuple[Setup, list[Problem]] | None":
        """The game that --challenge or --like names, which no other option has a say in."""
        if self.like is not None:
            from crawler.cli.progress import progress
            from crawler.runs.alike import setup_like
            from crawler.runs.saves_folder import find_run

            with progress(_("Opening the run")) as bar:
                return bar.follow(setup_like(find_run(self.like, self.saves)))
        if self.challenge is not None:
            from crawler.runs import challenge_codes as codes

            return codes.challenge(codes.of_today() if self.challenge == TODAY else self.challenge), []
        return None

    def setup(self, seed: str | None = None) -> "Setup":
        return self.prepared(seed)[0]

    def prepared(self, seed: str | None = None) -> tuple["Setup", list[Problem]]:
        """With what an import has to say about the map, or --like about the run."""
        if self.fixed:
            return self.fixed
        from crawler.rules.preparing import map_for, prepare

        seed = self.seed if seed is None else seed
        if self.map is None:
            return prepare(seed, None, self.party, self.level, self.rules), []
        loaded = map_for(self.map, seed, self.party, self.level, self.rules)
        return prepare(seed, loaded.dungeon, self.party, self.level, self.rules), loaded.report

    def prepared_with_a_bar(self) -> tuple["Setup", list[Problem]]:
        if self.map is None:
            return self.prepared()
        from crawler.cli.progress import progress

        with progress(_("Reading the map")) as bar:
            bar.share = None
            return self.prepared()

    def party_notices(self, setup: "Setup") -> list[Problem]:
        message = N_(
            "Things in the party file were converted or dropped ({count}). “crawler party check” lists them."
        )
        return [Problem(message, count=len(remarks))] if (remarks := self.party_remarks(setup)) else []

    def party_remarks(self, setup: "Setup") -> list[Problem]:
        """What was not taken from a party file as it was written."""
        from crawler.content import loader
        from crawler.parties.companies import COMPANIES
        from crawler.parties.party_file import open_party

        if self.fixed or self.party in COMPANIES or not Path(self.party).is_file():  # a pipe is read once
            return []
        content = loader.content().extended(setup.dungeon.content) if setup.dungeon else loader.content()
        return open_party(self.party, content, setup.options).remarks()


def _set_language(context: click.Context, parameter: click.Parameter, code: str | None) -> None:
    if code:
        set_language(code)


lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    callback=_set_language,
    expose_value=False,
    is_eager=True,
    help="The language.",
)
debug_option = click.option("--debug", is_flag=True, help="Start with the referee's overlay open.")
saves_option = click.option(
    "--saves",
    type=click.Path(file_okay=False, path_type=Path),
    default=saves_folder,
    metavar="DIR",
    help="Where runs are kept.",
)

_GAME = (
    click.option("--seed", metavar="S", help="Any text. The same seed makes the same dungeon and dice."),
    click.option(
        "--map", "map_", metavar="FILE|NAME", help="A shipped dungeon, or a TOML, donjon or Watabou file."
    ),
    click.option(
        "--party", metavar="FILE|NAME", help="A shipped company or a party file, in place of the ready party."
    ),
    click.option("--level", type=click.IntRange(1, 16), metavar="N", help="Start as veterans of this level."),
    click.option(
        "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A table option or house rule."
    ),
    click.option(
        "--challenge",
        is_flag=False,
        flag_value=TODAY,
        metavar="[CODE]",
        help="Today's ten-minute challenge, or the one that a code names.",
    ),
    click.option("--like", metavar="RUN", help="The same game as that run, from the start and unspoiled."),
    lang_option,
    debug_option,
    saves_option,
)


def game_options(command: Function) -> Function:
    """Passes the command one `GameOptions`, as `options`."""

    @wraps(command)
    def gathered(
        *args: Any,
        seed: str | None,
        map_: str | None,
        party: str | None,
        level: int | None,
        rules: tuple[str, ...],
        challenge: str | None,
        like: str | None,
        debug: bool,
        saves: Path,
        **others: Any,
    ) -> Any:
        whole = {"--challenge": challenge, "--like": like}
        parts = {"--seed": seed, "--map": map_, "--party": party, "--level": level, "--rule": rules or None}
        given = [name for name, value in (whole | parts).items() if value is not None]
        if given[1:] and given[0] in whole:
            raise BadInput(
                "{option} names a whole game, so {other} cannot go with it.", option=given[0], other=given[1]
            )
        chosen = fresh_seed() if seed is None else normal_seed(seed)
        options = GameOptions(
            chosen,
            map_,
            party or "default",
            level or 1,
            dict(map(_rule, rules)),
            debug,
            saves,
            bool(given),
            challenge,
            like,
        )
        return command(*args, options=options, **others)

    for option in reversed(_GAME):
        gathered = option(gathered)
    return gathered


def _rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInput("--rule takes NAME=VALUE, such as rest_after=5, and not “{text}”.", text=text)
    return name, value
