"""A faction in words: its name, what it wants and gives, and how the party stands with it."""

from crawler.content.factions import Boon, factions
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.standing import Regard
from crawler.rules.campaign import pacts
from crawler.text.language import _, prose
from crawler.text.nouns import say
from crawler.text.phrases import item_name

_KINDS = {
    "treasure": N_("your {count} dearest {count:valuable/valuables}"),
    "potion": N_("your {count} dearest {count:potion/potions}"),
}
_BOONS: dict[Boon, str] = {
    "rearguard": N_(
        "On each of their depths they hold up what follows the Lamp for {turns} {turns:turn/turns}."
    ),
    "guides": N_("On each depth they show the way down."),
    "secrets": N_("On each depth they point out the first secret door or cache that you pass."),
    "healing": N_("Once on each depth they tend a badly hurt party."),
}
_REGARDS: dict[Regard, str] = {
    "strangers": N_("strangers"),
    "asked": N_("awaiting your offer"),
    "sworn": N_("a truce, on your oath"),
    "allied": N_("allies"),
    "betrayed": N_("betrayed"),
    "leaderless": N_("leaderless"),
}


def words(name: str, part: str) -> str:
    """`part` is a field of its `words` in factions.toml."""
    return prose(getattr(factions().named[name].words, part), f"factions.{name}.words.{part}")


def regard(known: Knowledge, name: str) -> str:
    return _(_REGARDS[known.factions[name].regard])


def seat(known: Knowledge, name: str) -> str:
    standing = known.factions[name]
    return say(
        known,
        _("Depths {first}–{last}. Their leader, {monster}, is on depth {depth}."),
        first=min(standing.depths),
        last=max(standing.depths),
        monster=factions().named[name].leader,
        depth=standing.court,
    )


def want(known: Knowledge, name: str) -> str:
    wanted = factions().named[name].want
    if wanted.rival:
        rival = factions().named[known.factions[name].rival].leader
        return say(known, _("the fall of {monster}"), monster=rival)
    if wanted.item:
        return item_name(known, wanted.item, wanted.count)
    return say(known, _(_KINDS[wanted.kind]), count=wanted.count)


def boon(known: Knowledge, name: str) -> str:
    return say(known, _(_BOONS[factions().named[name].boon]), turns=pacts.REARGUARD)


def terms(known: Knowledge, name: str) -> list[str]:
    """Both sides of the bargain."""
    lines = [_("They let you by, until you rob or strike them."), boon(known, name)]
    if pacts.is_owed_a_rival(known, name):
        lines.append(_("They help once the deed is done, and turn on you if you take the Lamp first."))
    return lines
