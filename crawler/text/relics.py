"""A relic in words: what it does, and what the log says of it."""

from collections.abc import Iterator

from crawler.content import relics
from crawler.text.language import _, pgettext
from crawler.text.nouns import say

CONTEXT = "relic"


def does(relic: str) -> str:
    """Empty for one that this release does not know."""
    if not (it := relics.every().get(relic)):
        return ""
    words = say(None, pgettext(CONTEXT, it.does), **it.numbers)
    often = _("{charges} {charges:charge/charges} a descent.")
    return f"{words} {say(None, often, charges=it.charges)}" if it.charges else words


def news(relic: str, line: int) -> str:
    """A template, for `item` and `who`."""
    lines = relics.every()[relic].news if relic in relics.every() else ()
    return pgettext(CONTEXT, lines[line]) if line < len(lines) else _("{item:The} stirs.")


def messages() -> Iterator[tuple[str, str]]:
    """The context and the English of all that relics.toml says, for a catalogue."""
    for it in relics.every().values():
        yield from ((CONTEXT, text) for text in (it.does, *it.news))
