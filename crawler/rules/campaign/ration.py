"""light.ration: while descents are counted, the town fills the party's light up to so many turns, no more."""

from collections.abc import Mapping

from msgspec.structs import replace

from crawler.model.content import Content
from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.model.options import Options
from crawler.model.party import OIL, TORCH
from crawler.model.setup import PRIZE
from crawler.rules.campaign import ladder
from crawler.rules.core import constants

TURNS = 60


def most(options: Options) -> int:
    return TURNS - ladder.light_withheld(options)


def dimmed(content: Content) -> Content:
    """While the Lamp fails, no spell or scroll gives more light than a torch."""
    lights = {
        name: replace(spell, duration=min(spell.duration, constants.TORCH_TURNS))
        for name, spell in content.spells.items()
        if spell.effect == "light"
    }
    return content.extended(Content(spells=lights))


def turns_in(content: Content, item: str) -> int:
    """Of light, in one such item."""
    spell = content.spells.get(content.items[item].spell)
    by_spell = spell.duration if spell and spell.effect == "light" else 0
    return {TORCH: constants.TORCH_TURNS, OIL: constants.FLASK_TURNS}.get(item, by_spell)


def _held(content: Content, pack: Mapping[str, int]) -> int:
    return sum(turns_in(content, item) * count for item, count in pack.items())


def left(known: Knowledge) -> int | None:
    """The turns of light that the town would still sell; None if there is no limit."""
    return (
        max(most(known.options) - _held(known.content, known.party.pack), 0)
        if known.options.descents
        else None
    )


def check(known: Knowledge, item: str, count: int, given_back: int = 0) -> None:
    spare = left(known)
    if spare is not None and turns_in(known.content, item) * count > spare + given_back:
        raise Refused(
            "The town is short of light. It fills your pack to {most} turns of it, and {spare} are left.",
            most=most(known.options),
            spare=spare,
        )


def within(content: Content, pack: Mapping[str, int], options: Options) -> dict[str, int]:
    """A new party's pack, with no more light than the town lets it take. Torches are kept first.

    The Lamp is below, whatever a party file says.
    """
    kept, spare = {**pack, PRIZE: 0}, most(options)
    for item in sorted(pack, key=lambda item: item != TORCH):
        if turns := turns_in(content, item):
            kept[item] = min(pack[item], spare // turns)
            spare -= kept[item] * turns
    return {item: count for item, count in kept.items() if count}
