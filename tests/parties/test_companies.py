"""The shipped companies, and perks and scars in party files."""

import pytest

from crawler.content import loader
from crawler.model.errors import BadInput
from crawler.model.options import Options
from crawler.parties import companies
from crawler.parties.party_file import dump_party, load_party, parse_party

WARRIOR = '[[hero]]\nname = "Boran"\nclass = "warrior"\nrace = "human"\nlevel = 4\n'


def parse(text):
    return parse_party(text, "party.toml", loader.content(), Options())


def test_every_shipped_party_is_listed_loads_and_has_a_mix_of_its_own():
    assert {path.stem for path in (loader.FOLDER / "parties").iterdir()} == set(companies.COMPANIES)
    mixes = set()
    for name in companies.COMPANIES:
        callings = tuple(hero.calling for hero in load_party(name, loader.content(), Options()).heroes)
        assert companies.description(name).callings == callings and companies.description(name).text
        mixes.add(tuple(sorted(callings)))
    assert len(mixes) == len(companies.COMPANIES) > 5


def test_perks_and_scars_are_read_and_written_back():
    company = parse(WARRIOR + 'perks = ["Bodyguard"]\nscars = ["old wound"]')
    (hero,) = company.heroes
    assert (hero.perks, hero.scars) == (["bodyguard"], ["old-wound"])
    assert hero.max_hp < parse(WARRIOR).heroes[0].max_hp
    assert parse(dump_party(company)) == company


@pytest.mark.parametrize("perks", ['"berserk"', '"fence"', '"cleaver", "doorkeeper"'])
def test_a_perk_that_the_hero_cannot_have_is_refused(perks):
    with pytest.raises(BadInput, match="beyond the class or level of Boran"):
        parse(WARRIOR + f"perks = [{perks}]")
