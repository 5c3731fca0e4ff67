"""How a band stands to the party, through its faction."""

from crawler.content.factions import faction_of_band
from crawler.model.knowledge import Knowledge
from crawler.model.standing import Standing
from crawler.model.world import Band


def standing_of(known: Knowledge, kinds: tuple[str, ...]) -> Standing | None:
    return known.factions.get(faction_of_band(kinds)) if known.factions else None


def is_ally(known: Knowledge, kinds: tuple[str, ...]) -> bool:
    standing = standing_of(known, kinds)
    return bool(standing and standing.at_peace)


def ignores_the_lamp(known: Knowledge, band: Band) -> bool:
    standing = standing_of(known, band.kinds)
    return bool(standing and (standing.at_peace or standing.regard == "leaderless"))
