"""love.save: love is caught like an illness, incubates, and runs its course on the calendar."""

from collections.abc import Sequence

from crawler.model.creatures import ALIGNMENTS, Hero, score_bonus
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.house import FellInLove, HeartTested, LoveEnded, OfferedToJoin, SeenAgain
from crawler.model.knowledge import Knowledge
from crawler.model.party import Love
from crawler.rules import people, points, words
from crawler.rules.points import Deed
from crawler.rules.referee import Intent, Referee, freely

RULE, SWITCH = "love.save", "love"
HERO_DANGER, NPC_DANGER = 0, 1
OTHER_RACE, OTHER_SIZE = -5, -4
STOOD_UP, SAVED, FREED, GIFT = 1, 4, 3, 1
DEEDS = {
    "met": (),
    "gift": (GIFT,),
    "freed": (FREED,),
    "saved": (SAVED,),
    "saved in battle": (SAVED, STOOD_UP),
}
BY_ALIGNMENT = (2, -2, -4)  # a deed in line with theirs, one step from it, two or more
LEVELS_A_VITALITY = 5
INCUBATION, SECOND_THOUGHTS = 2, 2  # days
COURSE = "1d10+2"


def between(known: Knowledge, who: str, target: str) -> Love | None:
    return next((love for love in known.loves if (love.who, love.target) == (who, target)), None)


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


def _circumstances(known: Knowledge, who: Hero, target: Hero, deed: Deed) -> list[int]:
    """The rows of the danger table that apply."""
    races, rows = known.lore.races, list(DEEDS[deed])
    if who.race != target.race:
        rows.append(OTHER_RACE)
    if races[who.race].size != races[target.race].size:
        rows.append(OTHER_SIZE)
    if deed in ("met", "gift"):  # talk turns to what each has done, and deeds are of their doer's alignment
        steps = abs(ALIGNMENTS.index(who.alignment) - ALIGNMENTS.index(target.alignment))
        rows.append(BY_ALIGNMENT[min(steps, 2)])
    return rows


def danger(known: Knowledge, who: Hero, target: Hero, deed: Deed) -> int:
    return (HERO_DANGER if who.role == "hero" else NPC_DANGER) + sum(_circumstances(known, who, target, deed))


def _stands_out(target: Hero) -> bool:
    return score_bonus(target.scores["charisma"]) > 0 or max(_bonuses(target)) >= 2


def drawn(who: Hero, target: Hero) -> bool:
    return who is not target and who.drawn_to in (target.sex, "both")


def _saves(ref: Referee, who: Hero, target: Hero, against: int, rows: Sequence[int] = ()) -> bool:
    mods: tuple[Modifier, ...] = ((RULE, score_bonus(who.scores["charisma"])), (RULE, -allure(who, target)))
    moved = tuple((RULE, row) for row in rows)
    return bool(ref.check(RULE, against, "1d10", who.id, needs="at least", mods=mods, chance=moved).success)


@points.NOTICED.plug(SWITCH)
def _notice(ref: Referee, who: Hero, target: Hero, deed: Deed) -> None:
    known = ref.known
    if love := between(known, who.id, target.id):
        _see_again(ref, love)
    elif _is_struck(known, who, target, deed):
        against = danger(known, who, target, deed)
        smitten = not _saves(ref, who, target, against, _circumstances(known, who, target, deed))
        ref.emit(HeartTested(RULE, who.id, target.id, deed, against, smitten))


def _is_struck(known: Knowledge, who: Hero, target: Hero, deed: Deed) -> bool:
    """Whether there is a save to make. A suitor always stands out; a heart that is taken has no room."""
    striking = deed != "met" or _stands_out(target) or between(known, target.id, who.id) is not None
    taken = any(love.who == who.id for love in known.loves)
    return striking and drawn(who, target) and not taken and not known.heart_tested_today(who.id, target.id)


def _see_again(ref: Referee, love: Love) -> None:
    if love.stage == "incubating" and not love.seen_again:
        ref.emit(SeenAgain(RULE, love.who, love.target))


@points.NIGHT_IN_TOWN.plug(SWITCH)
def _evening_at_the_inn(ref: Referee) -> None:
    """The smitten pay court, and each hero falls to talking with someone: of their own race, if possible."""
    known = ref.known
    there = {person.id: person for person in (*known.heroes, *people.at_hand(known))}
    for love in list(known.loves):
        if love.who in there and love.target in there:
            _notice(ref, there[love.target], there[love.who], "met")
    for hero in known.heroes:
        others = [
            other
            for other in there.values()
            if _is_struck(known, hero, other, "met") or _is_struck(known, other, hero, "met")
        ]
        if others:
            other = ref.pick("town.inn", [other for other in others if other.race == hero.race] or others)
            _notice(ref, hero, other, "met")
            _notice(ref, other, hero, "met")


@points.DAY_BEGAN.plug(SWITCH)
def _run_its_course(ref: Referee) -> None:
    known = ref.known
    together = {*known.party.order, *(person.id for person in people.at_hand(known))}
    for love in list(known.loves):
        if {love.who, love.target} <= together:
            _see_again(ref, love)
        if love.stage == "incubating" and known.day >= love.since + INCUBATION:
            _break_out(ref, love)
    for love in list(known.loves):
        if love.stage == "in love" and known.day >= runs_out(love) and not is_returned(known, love):
            ref.emit(LoveEnded(RULE, love.who, love.target, "faded"))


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


@points.PARTED.plug(SWITCH)
def _mourn(ref: Referee, hero: Hero) -> None:
    for love in list(ref.known.loves) if hero.role == "dead" else ():
        if hero.id in (love.who, love.target):
            ref.emit(LoveEnded(RULE, love.who, love.target, "died"))


def _named(known: Knowledge, said: words.Words) -> Love:
    words.house_rule(known, SWITCH)
    hero, target = words.hero(known, words.word(said, 0)), words.person(known, words.word(said, 1))
    if not (love := between(known, hero.id, target.id)):
        raise Refused("{who} feels nothing of the kind.", who=hero.id)
    return love


def plan_resist(known: Knowledge, said: words.Words) -> Intent:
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


def plan_part(known: Knowledge, said: words.Words) -> Intent:
    """`part HERO PERSON` ends a returned love that has run its days."""
    love = _named(known, said)
    if not is_returned(known, love):
        raise Refused("Only a love that is returned can be ended. This one must fade.")
    if known.day < runs_out(love):
        raise Refused("Not before day {day}.", day=runs_out(love))
    return freely(
        LoveEnded(RULE, love.who, love.target, "parted"), LoveEnded(RULE, love.target, love.who, "parted")
    )
