"""`crawler party`: for people who bring their own characters."""

import json
from typing import TYPE_CHECKING

import click

from crawler.cli.checking import fail_with
from crawler.cli.options import lang_option
from crawler.model.errors import BadInput

if TYPE_CHECKING:
    from crawler.model.creatures import Hero


@click.group("party")
def party_group() -> None:
    """Check a party file."""


@party_group.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@lang_option
def check(file: str, as_json: bool) -> None:
    """Show each hero as read, and what was converted or dropped. Errors exit 1."""
    from crawler.content import former, loader
    from crawler.content.reading import files
    from crawler.parties.party_file import open_party, shipped_parties
    from crawler.rules.preparing import usual_options
    from crawler.text.party_report import by_fate, party_lines

    try:
        read = open_party(file, loader.content(), usual_options(None, level=1))
    except BadInput as problem:
        if not files.find(file, shipped_parties()).is_file():
            raise
        fail_with(problem, as_json, "heroes")
    company = read.company
    if not as_json:
        content = loader.content().extended(former.needed_by(company, loader.content()))
        click.echo("\n".join(party_lines(read, content)))
        return
    names = {id: item.name for id, item in company.own_items.items()}
    findings = {
        "heroes": [
            _hero(hero) | by_fate(it) for hero, it in zip(company.heroes, read.on_heroes, strict=True)
        ],
        "dog": company.dog and company.dog.name,
        "pack": {names.get(item, item): count for item, count in company.pack.items()},
        "gold": company.gold,
        **by_fate(read.on_party),
        "errors": [],
    }
    click.echo(json.dumps(findings, indent=2))


def _hero(hero: "Hero") -> dict[str, object]:
    return {
        "name": hero.name,
        "class": hero.calling,
        **{key: getattr(hero, key) for key in ("race", "sex", "alignment", "level", "xp", "hp", "scores")},
        "gear": list(hero.gear.values()),
        "spells": [] if hero.default_spells else hero.spells,
    }
