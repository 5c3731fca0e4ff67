"""Coming up into town: treasure becomes XP, the rescued pay their thanks, and the prize wins the run."""

from crawler.model.events.campaign import DescentEnded
from crawler.model.events.heroes import Banked, Goods, RoleChanged
from crawler.model.events.relics import RelicsRenewed
from crawler.model.knowledge import Knowledge
from crawler.rules.campaign import foreshadowing, terms
from crawler.rules.core import constants, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.ending import end_run
from crawler.rules.party import experience, people, strangers
from crawler.rules.time import calendar, light, rest
from crawler.rules.town import wares


def valuables(known: Knowledge) -> dict[str, int]:
    return {
        item: count
        for item, count in known.party.pack.items()
        if known.content.items[item].kind == "treasure"
    }


def haul_worth(known: Knowledge) -> int:
    return known.party.haul + sum(known.content.items[item].price * n for item, n in valuables(known).items())


def arrive(ref: Referee) -> None:
    known = ref.known
    bank(ref)
    if known.challenge:
        end_run(ref, "won" if known.banked else "retired")
    if known.goal in known.party.pack:
        end_run(ref, "won")
    if terms.has_descents(known):
        ref.emit(DescentEnded(light.turns_of_light(known)))
    if terms.is_last_descent(known):
        end_run(ref, "late")
    for person in list(known.people.values()):
        if person.role == "freed":
            ref.emit(RoleChanged(person.id, "townsfolk"))
            ref.emit(Goods("taken", gold=constants.RESCUE_REWARD * person.level))
    if known.relic_acts:
        ref.emit(RelicsRenewed())
    fill_the_tavern(ref)
    wares.lay_out(ref)


def settle_in(ref: Referee) -> None:
    """A stay takes at least a turn, which is a rest."""
    hooks.SIGHTED(ref.known, ref)
    rest.take(ref)
    calendar.pass_time(ref, 1)


def bank(ref: Referee) -> None:
    known = ref.known
    worth = haul_worth(known)
    for item, count in valuables(known).items():
        if item != known.goal:
            ref.emit(Goods("sold", item, -count, known.content.items[item].price * count))
    if worth:
        ref.emit(Banked(worth))
        experience.award(ref, experience.of_treasure(known, worth))
        hooks.BANKED(known, ref, worth)


def fill_the_tavern(ref: Referee) -> None:
    """There are always some for hire, of about the party's level, and one of each class that it lacks."""
    known = ref.known
    level = max(sum(hero.level for hero in known.heroes) // len(known.heroes), 1)
    peers = [person for person in people.at_hand(known) if person.level >= level - 1]
    present = {person.calling for person in (*known.heroes, *peers)}
    wanted = [calling for calling in known.content.callings if calling not in present]
    wanted += [""] * (constants.TOWNSFOLK - len(peers) - len(wanted))
    for calling in wanted:
        strangers.meet_in_town(ref, level, calling)
    foreshadowing.in_the_tavern(ref)
