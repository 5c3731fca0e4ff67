"""A party file as it was read, for `crawler party check`."""

from collections.abc import Iterator

from crawler.model.content import SCORES, Content
from crawler.model.creatures import Hero
from crawler.model.party import OIL, TORCH
from crawler.parties.party_file import ReadParty
from crawler.parties.remarks import FATES, Remarks
from crawler.text.labels import label
from crawler.text.language import _, plain, prose
from crawler.text.nouns import calling_of, kind, race_of
from crawler.text.phrases import explain


def by_fate(remarks: Remarks) -> dict[str, list[str]]:
    return {fate: [explain(it.words) for it in remarks.said if it.fate == fate] for fate in FATES}


def party_lines(read: ReadParty, content: Content) -> Iterator[str]:
    company = read.company
    for hero, remarks in zip(company.heroes, read.on_heroes, strict=True):
        yield from _hero(content, hero)
        yield from _remarks(remarks)
        yield ""
    if dog := company.dog:
        yield _("Dog: {name}").format(name=plain(dog.name))
    pack = [f"{count} × {kind(content, 'items', item)}" for item, count in company.pack.items()]
    yield _("Pack: {things}").format(things=", ".join(pack) or "–")
    if company.pack.keys() & {TORCH, OIL}:
        yield "  " + _("In the generated depths, torches and oil beyond the ration of light stay behind.")
    yield _("Gold: {gold}").format(gold=company.gold)
    yield from _remarks(read.on_party)


def _hero(content: Content, hero: Hero) -> Iterator[str]:
    who = _("{race} {calling} {level}").format(
        race=race_of(content, hero), calling=calling_of(content, hero), level=hero.level
    )
    yield f"{plain(hero.name)}: {who}, {label('sex', hero.sex)}, {label('alignment', hero.alignment)}"
    numbers = [(label("score-short", score), hero.scores[score]) for score in SCORES]
    numbers += [
        (_("HP"), hero.max_hp),
        *[(_("Mags"), hero.max_mags)] * bool(hero.max_mags),
        (_("XP"), hero.xp),
    ]
    yield "  " + ", ".join(f"{name} {number}" for name, number in numbers)
    lists = {
        _("Gear"): [format(kind(content, "items", item)) for item in hero.gear.values()],
        _("Spells"): [format(kind(content, "spells", it)) for it in hero.spells if not hero.default_spells],
        _("Perks"): [prose(content.perks[perk].name) for perk in hero.perks],
        _("Scars"): [prose(content.scars[scar].name) for scar in hero.scars],
    }
    yield from (f"  {title}: {', '.join(things)}" for title, things in lists.items() if things)
    if hero.new_spells:
        yield "  " + _("Spells left to choose: {count}").format(count=hero.new_spells)


def _remarks(remarks: Remarks) -> Iterator[str]:
    return (f"  - {line}" for lines in by_fate(remarks).values() for line in lines)
