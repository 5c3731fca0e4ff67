"""`crawler`: plays a game, or hands over to a subcommand."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click
from click.core import ParameterSource

from crawler.cli import screens
from crawler.cli.options import GameOptions, game_options
from crawler.cli.translating import follow_lang_option, translate_click, translated
from crawler.model.errors import BadInput, Problem, each_of
from crawler.text.language import _, set_language

# Each is imported only when it is asked for.
SUBCOMMANDS = {
    "resume": "screens:resume",
    "learn": "learn:learn",
    "rules": "rules:rules",
    "replay": "screens:replay",
    "script": "runs:script",
    "verify": "runs:verify",
    "compare": "compare:compare",
    "export": "export:export",
    "review": "review:review",
    "note": "runs:note",
    "map": "maps:map_group",
    "party": "parties:party_group",
    "sim": "sim:sim",
    "serve": "serve:serve",
}


def subcommand(name: str) -> click.Command:
    module, attribute = SUBCOMMANDS[name].split(":")
    command: click.Command = getattr(import_module(f"crawler.cli.{module}"), attribute)
    return command


class _Crawler(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return translated(subcommand(name)) if name in SUBCOMMANDS else None

    def main(self, args: Sequence[str] | None = None, *others: Any, **kwargs: Any) -> Any:
        from crawler.ui.settings import language_for, load_settings

        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        set_language(language_for(load_settings()))
        follow_lang_option(sys.argv[1:] if args is None else args)
        translate_click()
        try:
            return click.Group.main(translated(self), args, *others, **kwargs)
        except KeyboardInterrupt:  # a second one, while click is answering the first
            raise SystemExit(1) from None
        except OSError as error:
            _complain(BadInput("Cannot write the output: {reason}.", reason=error.strerror))
        except Problem as problem:
            _complain(problem)


def _complain(problem: Problem) -> NoReturn:
    from crawler.text.phrases import explain

    for one in each_of(problem):
        click.echo(f"crawler: {explain(one)}", err=True)
    raise SystemExit(2)


@click.group(
    cls=_Crawler, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@game_options
@screens.text_option
@click.version_option(package_name="six-turns-of-light")
@click.pass_context
def main(context: click.Context, options: GameOptions, text: bool) -> None:
    """Six Turns of Light. With no options it opens the menu; with --seed or --map, the dungeon."""
    if not context.invoked_subcommand:
        screens.play(options, text)
        return
    for parameter in context.command.params:
        given = context.get_parameter_source(parameter.name or "") is ParameterSource.COMMANDLINE
        if given and parameter.name != "lang":
            words = _("{option} goes after “{command}”.")
            raise click.UsageError(words.format(option=parameter.opts[0], command=context.invoked_subcommand))
