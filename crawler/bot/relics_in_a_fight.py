"""When a fight is worth a relic's charge."""

from crawler.bot.choice import Choices, say
from crawler.bot.relics import SPARE_TORCHES, WOUNDED, may_spend, use, wants_mags
from crawler.bot.threat import HARD, TOO_STRONG, health, with_magic
from crawler.model.errors import N_
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import TORCH
from crawler.rules.combat import ranks
from crawler.rules.core import chances
from crawler.rules.house.dog.tricks import RELEASE_WORDS
from crawler.rules.relics import (
    dog,
    fights,
    flight,
    light,
    magic,
    parley,
)
from crawler.rules.relics.carrying import carried, charges, has_acted


def at_once(known: Knowledge, encounter: Encounter, cost: float) -> Choices:
    """Those that take no time, or end the fight."""
    if not carried(known) or encounter.mood == "unsure":
        return
    if known.pursuit and known.pursuit.turns <= 1:
        yield use(flight.DECOY)
    if with_magic(known, cost) > (TOO_STRONG if encounter.band > 0 and not known.pursuit else HARD):
        yield use(parley.FLAG)
    if cost > HARD and not encounter.chase:
        if may_spend(known, fights.DRUM, encounter.at):
            yield use(fights.DRUM)
        if charges(known, magic.QUILL) and wants_mags(known):
            yield use(magic.QUILL)
        if (
            charges(known, dog.CASK)
            and known.party.dog
            and health(known) < WOUNDED
            and not known.party.dog.called_off
        ):
            yield say(
                N_("Calling the dog off, so that it can bring the cask."), "dog", RELEASE_WORDS["attack"]
            )


def with_the_round(known: Knowledge, encounter: Encounter, cost: float) -> Choices:
    """Once the orders are given, in place of the word to fight."""
    if not carried(known) or cost <= HARD or encounter.mood == "unsure":
        return
    engaged, awake = ranks.engaged(known, encounter), sum(not foe.conditions for foe in encounter.present)
    caster = magic.fullest(known)
    wanted = {
        parley.HEAD: charges(known, parley.HEAD) and 2 * len(parley.can_be_frightened(known)) > max(awake, 2),
        magic.JAR: cost > TOO_STRONG and awake > 2 and 2 * caster.mags > caster.max_mags,
        light.SHARD: engaged
        and 2 * awake > len(encounter.present)
        and (cost > TOO_STRONG or _has_torches(known)),
        fights.HOURGLASS: engaged and (cost > TOO_STRONG or not has_acted(known, fights.HOURGLASS)),
    }
    for relic, is_wanted in wanted.items():
        if is_wanted and may_spend(known, relic, encounter.at):
            yield use(relic)
    if light.HOOD in known.party.pack and engaged and cost > TOO_STRONG and chances.has_light(known):
        yield say(N_("With the hood we fight better in the dark."), "light", "off")


def _has_torches(known: Knowledge) -> bool:
    return bool(known.pursuit) or known.party.pack.get(TORCH, 0) > 2 * SPARE_TORCHES
