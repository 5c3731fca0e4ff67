"""The rulebook: content/rulebook-*.toml, with its figures filled in from the engine."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from crawler.content import loader, relics
from crawler.model.knowledge import Knowledge
from crawler.model.options import Options
from crawler.rules.preparing import usual_options
from crawler.rules.relics.carrying import rule_of
from crawler.text.grammar import capital
from crawler.text.labels import label
from crawler.text.language import _, pgettext, prose
from crawler.text.relics import does
from crawler.text.rulebook.party_chances import party_chances
from crawler.text.rulebook.sources import sources

Kind = Literal["rule", "base", "ruling", "ours"]
KINDS: tuple[Kind, ...] = ("rule", "base", "ruling", "ours")
CONTEXT = "rulebook"  # in a catalogue
_FILES = (
    "rulebook-dungeon",
    "rulebook-game",
    "rulebook-house",
    "rulebook-campaign",
    "rulebook-lairs",
    "rulebook-heroes",
    "rulebook-relics",
    "rulebook-converting",
)
_PAGES_BY_PREFIX = {"perk": "hero.perks", "scar": "hero.scars"}
_USUAL = usual_options(None, level=1)


class Statement(NamedTuple):
    kind: Kind
    text: str


class RuleEntry(NamedTuple):
    id: str
    title: str
    section: str
    statements: tuple[Statement, ...]
    options: tuple[str, ...]  # a sentence for each table option, with its value in this run
    chances: tuple[str, ...] = ()  # this party's


@cache
def _written() -> dict[str, RuleEntry]:
    """As in the files: in English, with placeholders, and with options by name."""
    written = {}
    for section in (section for name in _FILES for section in loader.read(name)["section"]):
        heading = section.pop("title")
        for id, page in section.items():
            statements = tuple(Statement(kind, text) for kind in KINDS for text in page.get(kind, ()))
            written[id] = RuleEntry(id, page["title"], heading, statements, tuple(page.get("options", ())))
    return written


def _on_relics() -> dict[str, RuleEntry]:
    """One for each, in the reader's language."""
    section = pgettext(CONTEXT, _written()["relic.carry"].section)
    return {
        rule_of(id): RuleEntry(
            rule_of(id), capital(prose(it.name)), section, (Statement("ours", does(id)),), ()
        )
        for id, it in relics.every().items()
    }


def ids() -> list[str]:
    return [*_written(), *map(rule_of, relics.every())]


def entry(id: str, known: Knowledge | None = None, options: Options | None = None) -> RuleEntry | None:
    """A modifier that names one perk or scar opens the entry on them all."""
    page = _written().get(_PAGES_BY_PREFIX.get(id.partition(".")[0], id))
    return _filled([page], known, options)[0] if page else _on_relics().get(id)


def entries(known: Knowledge | None = None, options: Options | None = None) -> list[RuleEntry]:
    """In reading order. The options are those given, or else the run's, or else the defaults."""
    return [*_filled(list(_written().values()), known, options), *_on_relics().values()]


def search(query: str, known: Knowledge | None = None, options: Options | None = None) -> list[RuleEntry]:
    """Entries that hold every word, whatever its case and accents. Matches in an id or a title come first."""
    words = _bare(query).split()

    def holds(*texts: str) -> bool:
        text = _bare(" ".join(texts))
        return all(word in text for word in words)

    found = [
        page
        for page in entries(known, options)
        if holds(page.id, page.title, page.section, *page.options, *(it.text for it in page.statements))
    ]
    return sorted(found, key=lambda page: (words != [page.id], not holds(page.id, page.title)))


def messages() -> Iterator[tuple[str, str]]:
    """The context and the English of everything in the files, for a catalogue."""
    for page in _written().values():
        for text in (page.section, page.title, *(statement.text for statement in page.statements)):
            yield CONTEXT, text


def _bare(text: str) -> str:
    return unicodedata.normalize("NFD", text.casefold()).translate(_ACCENTS)


_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def _filled(pages: list[RuleEntry], known: Knowledge | None, options: Options | None) -> list[RuleEntry]:
    # The game's own content, not the run's: an old run or a map may lack what a statement names.
    figures = sources(loader.content())
    options = options or (known.options if known else _USUAL)
    return [
        RuleEntry(
            page.id,
            pgettext(CONTEXT, page.title),
            pgettext(CONTEXT, page.section),
            tuple(
                Statement(kind, line)
                for kind, text in page.statements
                for line in pgettext(CONTEXT, text).format_map(figures).splitlines()
            ),
            tuple(_option(name, options) for name in page.options),
            tuple(party_chances(known, page.id)) if known else (),
        )
        for page in pages
    ]


def _option(name: str, options: Options) -> str:
    now, usual = (label("option-value", str(getattr(it, name)).lower()) for it in (options, _USUAL))
    template = (
        _("Option {name}: {now}. {does}")
        if now == usual
        else _("Option {name}: {now}, usually {usual}. {does}")
    )
    return template.format(name=name, now=now, usual=usual, does=label("option-text", name))
