"""The rulebook as plain text for a terminal, and as Markdown for docs/rules.md."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len

from crawler.text.columns import padded, wrapped
from crawler.text.labels import label
from crawler.text.language import _
from crawler.text.rulebook import KINDS, RuleEntry


def as_page(page: RuleEntry, width: int) -> str:
    """Statements hang from their kind, in a column of its own."""
    margin = max(cell_len(label("statement", kind)) for kind in KINDS) + 2
    rows = [
        *((label("statement", kind), text) for kind, text in page.statements),
        *(("", it) for it in page.options),
    ]
    body = [line for kind, text in rows for line in wrapped(text, width, padded(kind, margin), " " * margin)]
    return "\n".join([f"{page.title} ({page.id})", "", *body])


def as_index(pages: Sequence[RuleEntry]) -> str:
    margin, lines = max(len(page.id) for page in pages) + 2, []
    for section, its in groupby(pages, lambda page: page.section):
        lines += [section, *(f"  {page.id.ljust(margin)}{page.title}" for page in its), ""]
    return "\n".join([*lines, _("To read one: crawler rules RULE-ID. To search: crawler rules WORDS.")])


def as_markdown(pages: Sequence[RuleEntry]) -> str:
    blocks = [
        f"# {_('The rulebook')}",
        _("Made by `crawler rules --markdown`, with every figure that the engine names filled in from it."),
        _("In the dice, 2d6 is two six-sided dice added up, and d100 is a number from 1 to 100."),
        "\n".join(f"- **{label('statement', kind)}**: {label('statement-means', kind)}" for kind in KINDS),
    ]
    for section, its in groupby(pages, lambda page: page.section):
        blocks.append(f"## {section}")
        for page in its:
            items = [
                *(f"**{label('statement', kind)}.** {text}" for kind, text in page.statements),
                *page.options,
            ]
            blocks += [f"### {page.title} (`{page.id}`)", "\n".join(f"- {item}" for item in items)]
    return "\n\n".join(blocks)
