"""The options that say which game to play, shared by the commands that start one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from crawler.content.places import saves_folder
from crawler.content.seeds import fresh_seed, normal_seed
from crawler.model.errors import BadInput, Problem
from crawler.text.language import LANGUAGES, set_language

if TYPE_CHECKING:
    from crawler.model.setup import Setup

Function = Callable[..., Any]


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

    def setup(self, seed: str | None = None) -> "Setup":
        return self.prepared(seed)[0]

    def prepared(self, seed: str | None = None) -> tuple["Setup", list[Problem]]:
        """With what an import has to say about the map."""
        from crawler.rules.preparing import map_for, prepare

        seed = self.seed if seed is None else seed
        if self.map is None:
            return prepare(seed, None, self.party, self.level, self.rules), []
        loaded = map_for(self.map, seed, self.party, self.level, self.rules)
        return prepare(seed, loaded.dungeon, self.party, self.level, self.rules), loaded.report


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
        debug: bool,
        saves: Path,
        **others: Any,
    ) -> Any:
        asked = bool(rules) or any(given is not None for given in (seed, map_, party, level))
        chosen = fresh_seed() if seed is None else normal_seed(seed)
        options = GameOptions(
            chosen, map_, party or "default", level or 1, dict(map(_rule, rules)), debug, saves, asked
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
