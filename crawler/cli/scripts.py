"""Playing a script: commands in, the run file's lines out."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, BinaryIO

import click

from crawler.model.commands import Command
from crawler.model.errors import BadInput, Refused
from crawler.runs.run import Run
from crawler.text.language import _
from crawler.text.phrases import explain

if TYPE_CHECKING:
    from crawler.bot.player import Bot

_COMMENT = re.compile(r"(^|\s)#.*")  # a # inside a word, as in `target goblin#2`, is not one


def play_script(run: Run, script: Iterable[str], out: BinaryIO) -> None:
    """Each line is answered before the next is read, so another program can play through a pipe."""
    bot = cache(_new_bot)
    _print(run, out)
    for number, typed in enumerate(script, 1):
        if not (text := _COMMENT.sub("", typed).strip()):
            continue
        troubled = run.file.trouble
        try:
            run.play(bot().choose(run.known) if text.lower() == "auto" else Command.parse(text))
        except Refused as refusal:
            reason = explain(refusal, run.known)
            click.echo(_("Line {number} refused: {reason}").format(number=number, reason=reason), err=True)
            continue
        _print(run, out)
        if run.file.trouble and not troubled:
            click.echo(explain(run.file.trouble), err=True)


def _new_bot() -> "Bot":
    from crawler.bot.player import Bot

    return Bot()


def _print(run: Run, out: BinaryIO) -> None:
    try:
        out.write(run.last_stored)
        out.flush()
    except BrokenPipeError:  # the reader has had enough, which click handles quietly
        raise
    except OSError as error:
        raise BadInput("Cannot print the run: {reason}.", reason=error.strerror) from None
