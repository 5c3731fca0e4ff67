"""Before the first turn: from what a player asks for to everything that a run starts from."""

from collections.abc import Mapping

from crawler.content import loader
from crawler.model.dice import Stream
from crawler.model.options import Options
from crawler.model.party import Company
from crawler.model.plan import Dungeon
from crawler.model.world import Setup
from crawler.parties.party_file import load_party
from crawler.parties.veterans import fitting_depth, seasoned


def prepare(
    seed: str,
    dungeon: Dungeon | None = None,
    party: Company | str = "default",
    level: int = 1,
    rules: Mapping[str, object] | None = None,
) -> Setup:
    """`party` is a company, a party file or a shipped party's name. `rules` win over the map's options."""
    lore = loader.lore().extended(dungeon.lore) if dungeon else loader.lore()
    options = Options().changed(dungeon.options if dungeon else {}).changed(rules or {})
    company = load_party(party, lore, options) if isinstance(party, str) else party
    if level > 1:
        company = seasoned(lore, options, Stream(seed, "veterans"), company, level)
    return Setup(seed, options, company, lore, dungeon, 1 if dungeon else fitting_depth(level))
