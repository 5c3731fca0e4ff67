"""Before the first turn: from what a player asks for to everything that a run starts from."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, get_args

from msgspec.structs import replace

from crawler.content import factions, former, loader
from crawler.content.reading.table_options import read_options
from crawler.content.seeds import normal_seed
from crawler.model.content import Amount
from crawler.model.depth_map import Dungeon
from crawler.model.dice import Stream
from crawler.model.errors import BadInput
from crawler.model.options import Options
from crawler.model.party import Company
from crawler.model.record import clone
from crawler.model.setup import Setup
from crawler.parties import spell_deals
from crawler.parties.party_file import load_party
from crawler.parties.veterans import fitting_depth, seasoned
from crawler.rules.campaign import ladder, ration, terms

if TYPE_CHECKING:
    from crawler.dungeons.loading import Loaded

MOST_GOLD = get_args(Amount)[1].le  # that a run can start with


def usual_options(dungeon: Dungeon | None, level: int) -> Options:
    return Options(threats=True).changed(
        dungeon.options if dungeon else {"descents": terms.usual_descents(fitting_depth(level))}
    )


def chosen_options(dungeon: Dungeon | None, level: int, rules: Mapping[str, object]) -> Options:
    """A number of descents that is asked for stands, whatever the table."""
    options = usual_options(dungeon, level).changed(rules)
    return options if "descents" in rules else replace(options, descents=ladder.descents(options))


def map_for(name: str, seed: str, party: Company | str, level: int, rules: Mapping[str, object]) -> "Loaded":
    """An imported map is stocked to suit the party, whose heroes may be above the level that is asked for."""
    from crawler.dungeons.loading import load_map  # a generated game starts sooner without it

    loaded = load_map(name, seed, fitting_depth(level))
    if loaded.report:
        heroes = prepare(seed, loaded.dungeon, party, level, rules).company.heroes
        depth = fitting_depth(sum(hero.level for hero in heroes) // len(heroes))
        if depth != fitting_depth(level):
            return load_map(name, seed, depth)
    return loaded


def prepare(
    seed: str,
    dungeon: Dungeon | None = None,
    party: Company | str = "default",
    level: int = 1,
    rules: Mapping[str, object] | None = None,
) -> Setup:
    """`party` is a company, a party file or a shipped party's name. `rules` win over the map's options."""
    seed = normal_seed(seed)
    content = loader.content().extended(dungeon.content) if dungeon else loader.content()
    options = chosen_options(dungeon, level, read_options(rules or {}))
    company = load_party(party, content, options) if isinstance(party, str) else party
    content = content.extended(former.needed_by(company, content))
    company = clone(company)
    for hero in () if dungeon else company.heroes:
        spell_deals.deal_known(content, seed, hero)
    had = [len(hero.spells) for hero in company.heroes]
    if level > 1:
        brought = company.gold
        company = seasoned(content, options, Stream(seed, "veterans"), company, level)
        if company.gold > MOST_GOLD:
            raise BadInput(
                "The party has too much gold: at level {level} it may bring {limit} at most.",
                level=level,
                limit=MOST_GOLD - (company.gold - brought),
            )
    for hero, count in zip(company.heroes, had, strict=True):
        if not dungeon:
            spell_deals.leave_to_pick(hero, count)
        hero.offered = spell_deals.offer(content, options, seed, hero)
    content = ladder.hardened(content, options)
    if options.descents:
        content = ration.dimmed(content)
        company = replace(company, pack=ration.within(content, company.pack, options))
    if not dungeon:
        content = factions.grown(content, seed)
    depth = 1 if dungeon else fitting_depth(level)
    return Setup(seed, options, company, content, dungeon, depth, in_town=level > 1 and not dungeon)
