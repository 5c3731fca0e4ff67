"""love.save: love is caught like an illness, incubates, and runs its course on the calendar."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product

from crawler.model.creatures import ALIGNMENTS, Deed, Hero, score_bonus
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.house import (
    AskedToSee,
    FellInLove,
    HeartTested,
    Impressed,
    LoveEnded,
    OfferedToJoin,
    SeenAgain,
)
from crawler.model.knowledge import Knowledge
from crawler.model.party import Love
from crawler.rules.core import arguments, hooks
from crawler.rules.core.hooks import Occasion
from crawler.rules.core.referee import Intent, Referee, freely, total_of
from crawler.rules.party import people

RULE, SWITCH = "love.save", "love"
HERO_DANGER, NPC_DANGER = 0, 1
OTHER_RACE, OTHER_SIZE = -5, -4
STOOD_UP, SAVED, FREED, GIFT = 1, 4, 3, 1
DEEDS = {
    "gift": (GIFT,),
    "freed": (FREED,),
    "saved": (SAVED,),
    "saved in battle": (SAVED, STOOD_UP),
}
BY_ALIGNMENT = (2, -2, -4)  # a deed in line with theirs, one step from it, two or more
LEVELS_A_VITALITY = 5
INCUBATION, SECOND_THOUGHTS = 2, 2  # days
COURSE = "1d10+2"
PARTING, PARTS_ONE_IN = "love.part", 20  # a day, for someone outside the party


def between(known: Knowledge, who: str, target: str) -> Love | None:
    for love in known.loves:
        if love.who == who and love.target == target:
            return love
    return None


def is_returned(known: Knowledge, love: Love) -> bool:
    answer = between(known, love.target, love.who)
    return love.stage == "in love" and answer is not None and answer.stage == "in love"


def runs_out(love: Love) -> int:
    """The day on which it fades if unreturned, and from which it can be ended if returned."""
    return love.since + INCUBATION + love.days


def _bonuses(target: Hero) -> list[int]:
    return [score_bonus(value) for score, value in target.scores.items() if score != "charisma"]


def allure(who: Hero, target: Hero) -> int:
    """What the save is made against: the target's Charisma and P, and for an NPC their vitality too."""
    bonuses = _bonuses(target)
    total = score_bonus(target.scores["charisma"]) + sum(bonus > 0 for bonus in bonuses)
    if who.role != "hero":
        total += round(target.level / LEVELS_A_VITALITY) - sum(bonus < 0 for bonus in bonuses)
    return total


def _circumstances(known: Knowledge, who: Hero, target: Hero, deeds: Sequence[Deed]) -> list[int]:
    """The rows of the danger table that apply."""
    races = known.content.races
    rows = [row for deed in deeds if deed != "saved" or "saved in battle" not in deeds for row in DEEDS[deed]]
    if who.race != target.race:
        rows.append(OTHER_RACE)
    if races[who.race].size != races[target.race].size:
        rows.append(OTHER_SIZE)
    if "gift" in deeds:  # it is of its giver's alignment, whereas a rescue suits any
        steps = abs(ALIGNMENTS.index(who.alignment) - ALIGNMENTS.index(target.alignment))
        rows.append(BY_ALIGNMENT[min(steps, 2)])
    return rows


def _stands_out(target: Hero) -> bool:
    return score_bonus(target.scores["charisma"]) > 0 or max(_bonuses(target)) >= 2


def drawn(who: Hero, target: Hero) -> bool:
    return who is not target and who.drawn_to in (target.sex, "both")


def _modifiers(who: Hero, target: Hero) -> tuple[Modifier, ...]:
    return (RULE, score_bonus(who.scores["charisma"])), (RULE, -allure(who, target))


def _saves(ref: Referee, who: Hero, target: Hero, against: int, rows: Sequence[int] = ()) -> bool:
    mods, moved = _modifiers(who, target), tuple((RULE, row) for row in rows)
    return bool(ref.check(RULE, against, "1d10", who.id, needs="at least", mods=mods, chance=moved).success)


@hooks.NOTICED.register(SWITCH)
def _noticed(ref: Referee, who: Hero, target: Hero, occasion: Occasion) -> None:
    _notice(ref, who, target, occasion, daily=False)


def _notice(ref: Referee, who: Hero, target: Hero, occasion: Occasion, daily: bool) -> None:
    """One sees another. In `daily` company, a save that no die could fail is not rolled."""
    known = ref.known
    taken = False
    for love in known.loves:
        if love.who == who.id:
            if love.target == target.id:
                _see_again(ref, love)
                return
            taken = True
    if taken or not drawn(who, target):  # no room for two
        return
    deeds = known.deeds_in_mind(who.id, target.id)
    if occasion != "met" and occasion not in deeds:
        if known.heart_tested_today(who.id, target.id):
            ref.emit(Impressed(RULE, who.id, target.id, occasion))
        deeds = [*deeds, occasion]
    if known.heart_tested_today(who.id, target.id):
        return
    if not (deeds or _stands_out(target) or between(known, target.id, who.id)):  # a suitor stands out
        return
    rows = _circumstances(known, who, target, deeds)
    against = (HERO_DANGER if who.role == "hero" else NPC_DANGER) + sum(rows)
    if daily and not deeds and 1 + total_of(_modifiers(who, target)) >= against:
        return
    smitten = not _saves(ref, who, target, against, rows)
    ref.emit(HeartTested(RULE, who.id, target.id, deeds[-1] if deeds else "met", against, smitten))
    if smitten and not who.role == target.role == "hero":
        ref.emit(AskedToSee(RULE, who.id, target.id))


def _see_again(ref: Referee, love: Love) -> None:
    if love.stage == "incubating" and not love.seen_again:
        ref.emit(SeenAgain(RULE, love.who, love.target))


def _pairs(known: Knowledge, others: Sequence[Hero], companions: bool) -> Iterator[tuple[Hero, Hero]]:
    """Who sees whom: the party and those outside it, and if asked the heroes one another."""
    heroes = known.able
    for other, hero in product(others, heroes):
        yield hero, other
        yield other, hero
    if companions:
        yield from permutations(heroes, 2)


@hooks.SIGHTED.register(SWITCH)
def _see(ref: Referee) -> None:
    known = ref.known
    # Companions meet each day as it begins. Later, only a fresh fancy gives them cause to look.
    companions = known.turn == 1 or any(
        not it.seen_again and it.target in known.party.order for it in known.loves
    )
    others = (
        [known.people[who] for who in dict.fromkeys(ref.sighted)] if known.depth else people.at_hand(known)
    )
    if not (others or companions):
        return
    # The sight that struck them is not also the second.
    just_struck = {(it.who, it.target) for it in ref.events if isinstance(it, HeartTested)}
    for who, target in _pairs(known, others, companions):
        if (who.id, target.id) not in just_struck:
            _notice(ref, who, target, "met", daily=not known.depth or who.role == target.role == "hero")


@hooks.DAY_BEGAN.register(SWITCH)
def _run_its_course(ref: Referee) -> None:
    known = ref.known
    townsfolk = [] if known.depth else people.at_hand(known)
    together = {*known.party.order, *(person.id for person in townsfolk)}
    for love in list(known.loves):
        if {love.who, love.target} <= together:
            _see_again(ref, love)
        if love.stage == "incubating" and known.day >= love.since + INCUBATION:
            _break_out(ref, love)
        elif not love.seen_again and love.who in together:
            ref.emit(AskedToSee(RULE, love.who, love.target))
    for love in list(known.loves):
        if love.stage == "in love" and known.day >= runs_out(love) and love in known.loves:
            _outlast_its_days(ref, love)
    for who, target in _pairs(known, townsfolk, companions=True):
        _notice(ref, who, target, "met", daily=True)


def _outlast_its_days(ref: Referee, love: Love) -> None:
    """Unreturned, it fades. Returned, a hero ends it by choice, and anyone else by the die."""
    if not is_returned(ref.known, love):
        ref.emit(LoveEnded(RULE, love.who, love.target, "faded"))
    elif (
        ref.known.people[love.who].role != "hero"
        and ref.check(PARTING, 1, f"1d{PARTS_ONE_IN}", love.who, hidden=True).success
    ):
        for ending in _parting(love):
            ref.emit(ending)


def _parting(love: Love) -> tuple[LoveEnded, LoveEnded]:
    return LoveEnded(RULE, love.who, love.target, "parted"), LoveEnded(RULE, love.target, love.who, "parted")


def _break_out(ref: Referee, love: Love) -> None:
    known = ref.known
    if not love.seen_again:
        ref.emit(LoveEnded(RULE, love.who, love.target, "unseen"))
        return
    answer = between(known, love.target, love.who)
    returned = answer is not None and answer.stage == "in love"
    ref.emit(FellInLove(RULE, love.who, love.target, ref.roll(RULE, COURSE, love.who), returned))
    for who, target in ((love.who, love.target), (love.target, love.who)) if returned else ():
        if known.people[who].role != "hero" and known.people[target].role == "hero":
            ref.emit(OfferedToJoin(RULE, who, target))


@hooks.PARTED.register(SWITCH)
def _mourn(ref: Referee, hero: Hero) -> None:
    for love in list(ref.known.loves) if hero.role == "dead" else ():
        if hero.id in (love.who, love.target):
            ref.emit(LoveEnded(RULE, love.who, love.target, "died"))


def _named(known: Knowledge, said: arguments.Words) -> Love:
    arguments.house_rule(known, SWITCH)
    hero, target = (
        arguments.hero(known, arguments.word(said, 0)),
        arguments.person(known, arguments.word(said, 1)),
    )
    if not (love := between(known, hero.id, target.id)):
        raise Refused("{who} feels nothing of the kind.", who=hero.id)
    return love


def plan_resist(known: Knowledge, said: arguments.Words) -> Intent:
    """`resist HERO PERSON` repeats the save: once a day, in incubation and for two days after."""
    love = _named(known, said)
    if known.day >= love.since + INCUBATION + SECOND_THOUGHTS:
        raise Refused("It is too late for that. There is no cure.")
    if known.heart_tested_today(love.who, love.target):
        raise Refused("The referee allows one roll a day.")

    def resist(ref: Referee) -> None:
        saved = _saves(ref, known.people[love.who], known.people[love.target], love.danger)
        ref.emit(HeartTested(RULE, love.who, love.target, "resisted", love.danger))
        if saved:
            ref.emit(LoveEnded(RULE, love.who, love.target, "saved"))

    return Intent(resist, "free")


def plan_part(known: Knowledge, said: arguments.Words) -> Intent:
    """`part HERO PERSON` ends a returned love that has run its days."""
    love = _named(known, said)
    if not is_returned(known, love):
        raise Refused("Only a love that is returned can be ended. This one must fade.")
    if known.day < runs_out(love):
        raise Refused("Not before day {day}.", day=runs_out(love))
    return freely(*_parting(love))
