"""Playing a script: commands in, the run file's lines out."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO

import click

from crawler.content.reading import file_types
from crawler.model.commands import TAKE_BACKS
from crawler.model.errors import BadInput, Refused
from crawler.rules.typed import read_command
from crawler.runs.run import Run
from crawler.text.language import _
from crawler.text.phrases import explain

if TYPE_CHECKING:
    from crawler.bot.player import Bot

_TO_STDERR = partial(click.echo, err=True)
_COMMENT = re.compile(r"(^|\s)#.*")  # a # inside a word, as in `target goblin#2`, is not one
# Nor is one in a person's own text: all that follows `referee say`, or the quotes of `try`.
_TEXT = re.compile(
    r'\s*(referee\s+say\s.*|try\s+["“„].*?["”“](?=(\s+\S+\s+in\s+\d+)?\s*(#|$))|)', re.IGNORECASE
)


def _without_comment(line: str) -> str:
    text = match[0] if (match := _TEXT.match(line)) else ""
    return (text + _COMMENT.sub("", line[len(text) :])).strip()


def is_unattended() -> bool:
    """A bar would be in the way of a person who types or reads the lines, or of a program at both ends."""
    ends = [it for it in (sys.stdin, sys.stdout) if it]
    return not any(it.isatty() for it in ends) and any(it.seekable() for it in ends)


def read_script(stream: BinaryIO) -> Iterable[str]:
    """A file of the wrong type is refused at once, and a pipe when it has spoken: it may wait for the run."""
    lines = _lines(stream)
    return [*lines] if stream.seekable() and not stream.isatty() else lines


def _lines(stream: BinaryIO) -> Iterator[str]:
    begun = False
    for line in chain.from_iterable(map(bytes.splitlines, stream)):
        text = line.decode("utf-8-sig", "replace")
        commands = bool(_COMMENT.sub("", text).strip())
        if not begun and (commands or "\0" in text):
            file_types.check_type(_("The script"), line, file_types.SCRIPT)
        begun = begun or commands
        yield text


def play_script(
    run: Run, script: Iterable[str], out: BinaryIO, tell: Callable[[str], object] = _TO_STDERR
) -> None:
    """Each line is answered before the next is read, so another program can play through a pipe."""
    bot = cache(_new_bot)
    _print(run, out)
    for number, typed in enumerate(script, 1):
        if not (text := _without_comment(typed)):
            continue
        troubled = run.file.trouble
        try:
            if "\ufffd" in text:
                raise Refused("It is not UTF-8 text. Save the script as UTF-8.")
            if text.lower() == "auto":
                command = bot().choose(run.known)
                run.file.explain(bot().why)
                run.play(command)
            else:
                run.play(command := read_command(run.known, text))
                if command.verb in TAKE_BACKS:
                    bot.cache_clear()  # what it remembers is of another line
        except Refused as refusal:
            reason = explain(refusal, run.known)
            tell(_("Line {number} refused: {reason}").format(number=number, reason=reason))
            continue
        _print(run, out)
        if run.file.trouble and not troubled:
            tell(explain(run.file.trouble))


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
