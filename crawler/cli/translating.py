"""Help and usage errors in the player's language. The commands themselves are written in English."""

import inspect
import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from importlib import import_module

import click

from crawler.cli.options import lang_option
from crawler.text.language import npgettext, pgettext

# The catalogue's contexts.
CLICK, HELP, METAVAR, VALUE_TYPE = "click", "help", "metavar", "value type"
_CLICK_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "types")

Translate = Callable[[str, str], str]  # from a context and the English


def follow_lang_option(args: Sequence[str]) -> None:
    """Obey `--lang` wherever it stands, before click has anything to say of the other arguments."""
    only_lang = lang_option(click.Command(None, add_help_option=False))
    only_lang.make_context(None, list(args), ignore_unknown_options=True, resilient_parsing=True)


def translate_click() -> None:
    """Click asks gettext, which takes its language from the environment alone and so misses `--lang`."""
    for name in _CLICK_MODULES:
        module = import_module(f"click.{name}")
        vars(module).update(_=partial(pgettext, CLICK), ngettext=partial(npgettext, CLICK))


def translated(english: click.Command, translate: Translate = pgettext) -> click.Command:
    """A copy of a command and of those under it. Each takes `--lang`."""
    command = copy(english)
    command.params = list(english.params)
    if all(parameter.name != "lang" for parameter in command.params):
        lang_option(command)
    context = click.Context(english)
    command.params = [_parameter(it, context, translate) for it in command.params]
    command.help = _paragraphs(english.help, translate)
    command.short_help = _paragraphs(english.short_help, translate)
    command.epilog = _paragraphs(english.epilog, translate)
    command.options_metavar = _metavar(english.options_metavar or "", translate)
    if isinstance(command, click.Group):
        command.subcommand_metavar = _metavar(command.subcommand_metavar, translate)
        command.commands = {name: translated(it, translate) for name, it in command.commands.items()}
    return command


def _parameter(english: click.Parameter, context: click.Context, translate: Translate) -> click.Parameter:
    parameter = copy(english)
    if parameter.name == "lang":
        parameter.callback = None  # the last one given has been obeyed already
    if isinstance(parameter, click.Option):
        parameter.help = _paragraphs(parameter.help, translate)
        if parameter.is_flag:
            return parameter
    metavar = english.make_metavar(context)
    if (ours := _metavar(metavar, translate)) != metavar:
        parameter.metavar = ours
    parameter.type = copy(english.type)
    parameter.type.name = translate(VALUE_TYPE, english.type.name)
    return parameter


def _paragraphs(text: str | None, translate: Translate) -> str | None:
    return text and translate(HELP, inspect.cleandoc(text))


def _metavar(text: str, translate: Translate) -> str:
    return re.sub(r"[A-Z][A-Z -]*[A-Z]", lambda words: translate(METAVAR, words[0]), text)
