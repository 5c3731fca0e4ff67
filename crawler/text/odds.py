"""An action's odds before it is taken, from what the party knows. Empty where nobody can try."""

from collections.abc import Iterable, Sequence
from math import prod

from crawler.model.ability import Quality
from crawler.model.creatures import DOG, Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.combat import foes, parley, pursuit
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.odds import Odds
from crawler.rules.core import chances, constants
from crawler.rules.core.referee import total_of
from crawler.rules.doors import locks
from crawler.rules.doors.listening import listeners
from crawler.rules.finding.searching import AREA, OBJECT, Task
from crawler.rules.house.dog import obedience, tricks
from crawler.rules.magic.casting import as_cast
from crawler.rules.party import wounds
from crawler.text.language import _
from crawler.text.nouns import say
from crawler.text.tallies import chance_of

# Up to this share of the party's hit points lost, these words. Fights turn before the last point is gone.
_FIGHTS = (
    (0.1, N_("An easy fight.")),
    (0.3, N_("A fair fight: expect wounds.")),
    (0.45, N_("A hard fight: someone may fall.")),
    (0.8, N_("A deadly fight: it could go either way.")),
    (float("inf"), N_("If you fight, you will probably die.")),
)


def per_cent(chance: float) -> int:
    """Never 0 or 100 unless it is certain."""
    return 0 if chance <= 0 else 100 if chance >= 1 else min(max(round(100 * chance), 1), 99)


def _any_of(targets: Iterable[int], sides: int) -> float:
    return 1 - prod(1 - min(max(target, 0), sides) / sides for target in targets)


def noticing(known: Knowledge, heroes: Iterable[Hero], rule: str) -> float:
    """That at least one of them hears or finds what is there."""
    return _any_of((chances.notice(known, hero, rule).target for hero in heroes), 6)


def obeying(target: int) -> str:
    chance = per_cent(chance_of(obedience.RULE, 1, 100, target))
    return _("{chance}% that it obeys a call, since multiples of 10 always fail.").format(chance=chance)


def dog_spoils(known: Knowledge) -> float:
    """That the dog is not hushed, for all its master's calls, and drowns the listening."""
    dog = known.party.dog
    if not dog or "quiet" in dog.doing:
        return 0.0
    unhushed = 1.0
    if (quiet := dog.tricks.get("quiet")) and not obedience.is_sulking(known, dog, "quiet"):
        calls = obedience.PATIENCE - (
            0 if dog.devoted or dog.tyrant else obedience.failures(known, dog, "quiet")
        )
        unhushed = (1 - chance_of(obedience.RULE, 1, 100, quiet.obedience)) ** calls
    return unhushed * tricks.NOISE / 6


def listening(known: Knowledge, at: Square) -> str:
    heroes, spoils = listeners(known, at), dog_spoils(known)
    if not heroes:
        return ""
    chance = per_cent(noticing(known, heroes, "door.listen") * (1 - spoils))
    if spoils:
        template = _("{count} {count:listener/listeners}: {chance}% to hear any sound, allowing for {who}.")
    else:
        template = _("{count} {count:listener/listeners}: {chance}% to hear anything that makes a sound.")
    return say(known, template, count=len(heroes), chance=chance, who=DOG)


def searching(known: Knowledge, tasks: Sequence[Task]) -> str:
    """For a thing that is in a searched place. Searchers of one place add up, and places may differ."""
    squares: dict[Square, list[Hero]] = {}
    objects: dict[Square, list[int]] = {}
    for hero, at, rule in tasks:
        if rule == AREA:
            squares.setdefault(at, []).append(hero)
        else:
            objects.setdefault(at, []).append(chances.skill(known, hero, OBJECT).target)
    said = ""
    if squares:
        door, trap = (
            _spread(noticing(known, heroes, rule) for heroes in squares.values())
            for rule in ("search.secret-door", "search.room-trap")
        )
        template = _("Searching finds a door {door}%, a trap {trap}%, if there is one.")
        said = say(known, template, door=door, trap=trap)
    if objects:
        chance = _spread(_any_of(targets, 100) for targets in objects.values())
        said = say(known, _("Searching finds a trap on the lock {chance}%, if there is one."), chance=chance)
    return said


def _spread(odds: Iterable[float]) -> str:
    shown = sorted(set(map(per_cent, odds)))
    return f"{shown[0]}–{shown[-1]}" if len(shown) > 1 else str(shown[0])


def forcing(known: Knowledge) -> str:
    if not known.able:
        return ""
    hero = chances.strongest(known)
    chance = per_cent(_any_of([chances.force(known, hero).target], 6))
    return say(
        known, _("{who}: {chance}% to force it. Failing warns what is behind."), who=hero.id, chance=chance
    )


def picking(known: Knowledge, at: Square) -> str:
    if thief := locks.disarmer(known, at):
        rule, template = "trap.disarm", _("{who}: {chance}% to disarm the trap, and one try.")
    elif thief := locks.picker(known, at):
        rule, template = "lock.pick", _("{who}: {chance}% to pick the lock, and one try a level.")
    else:
        return ""
    chance = per_cent(_any_of([chances.skill(known, thief, rule).target], 100))
    return say(known, template, who=thief.id, chance=chance)


def tending(known: Knowledge, hero: Hero) -> str:
    bonus = total_of(wounds.save_modifiers(known, hero, "constitution"))
    chance = per_cent(_any_of([11 - constants.DYING_DANGER + bonus], 10))
    template = _("{who} dies in {rounds} {rounds:round/rounds}. Tend or win by then: {chance}% to live.")
    return say(known, template, who=hero.id, rounds=hero.conditions["dying"], chance=chance)


def casting(known: Knowledge, hero: Hero, spell: str) -> str:
    chance, hit = _any_of([chances.casting(known, hero).target], 100), as_cast(known, hero, spell).hit
    template = _("{chance}% to cast it, then {hit}% to hit.") if hit else _("{chance}% to cast it.")
    return say(known, template, chance=per_cent(chance), hit=hit)


def talking(known: Knowledge, gift: bool = False) -> str:
    bonus = total_of(parley.modifiers(known, gift))
    moods: list[str] = [parley.mood_at(one + other + bonus) for one in range(1, 7) for other in range(1, 7)]
    last_word = known.encounter and known.encounter.talks + 1 >= constants.TALKS
    peaceful = ("friendly", "indifferent", "unsure") if last_word else ("friendly", "indifferent")
    peace, fight = (sum(map(moods.count, some)) / len(moods) for some in (peaceful, ("attack", "hostile")))
    template = _("{who} speaks: {peace}% that they leave you be, {fight}% that they turn on you.")
    return say(known, template, who=chances.speaker(known).id, peace=per_cent(peace), fight=per_cent(fight))


def blow_words(odds: Odds) -> str:
    damage = max(round(odds.damage / odds.hit), 1) if odds.hit else 1
    return say(
        None, _("{chance}% to hit, for about {damage}"), chance=max(per_cent(odds.hit), 1), damage=damage
    )


def verdict_on(share: float) -> str:
    """On a fight that should cost this share of the party's hit points."""
    return _(next(words for most, words in _FIGHTS if share <= most))


def fight(known: Knowledge, brief: bool = False, estimate: Estimate | None = None) -> str:
    """If brief, the verdict alone, for a line that holds something else too."""
    if not known.encounter:
        return ""
    estimate, present = estimate or Estimate(known), known.encounter.present
    if not all(map(estimate.can_kill, present)):
        if all(map(estimate.is_harmless, present)):
            return _("Neither side can do the other much harm.")
        return _("Your weapons cannot win this fight.")
    share = estimate.cost(known.encounter)
    verdict = verdict_on(share)
    dog, wounds = known.party.dog, share * sum(hero.hp for hero in known.heroes)
    at_risk = dog and (dog.eager or dog.doing) and dog.hp <= max(wounds, dog.max_hp / 2)
    if at_risk and not brief and share <= _FIGHTS[0][0]:
        return f"{verdict} {_('But it may cost you the dog.')}"
    if "foes" in known.encounter.surprised and not brief and share > _FIGHTS[0][0]:
        return f"{verdict} {_('Their surprise makes it easier.')}"
    can_cast = not brief and any(hero.calling == "wizard" and hero.mags for hero in known.able)
    return f"{verdict} {_('That is without magic.')}" if can_cast and share > _FIGHTS[1][0] else verdict


def fleeing(known: Knowledge) -> str:
    if not known.encounter or not known.encounter.present:
        return ""
    encounter = known.encounter
    runners = foes.able(encounter) or encounter.present  # the helpless are left behind
    ours, theirs = chances.rate(known), min(known.content.monsters[foe.kind].speed for foe in runners)
    guardian = pursuit.any_has(known, encounter, Quality.STAYS_IN_LAIR)
    if guardian and theirs and encounter.band > 0:
        return _("They will chase you out of their lair, and no farther.")
    if guardian or not theirs:
        return _("They will not pursue you.")
    if ours == theirs:
        template = _("They are as fast as you: {ours} ft a turn.")
    elif ours > theirs:
        template = _("You are faster: {ours} ft a turn to their {theirs}.")
    else:
        template = _("They are faster: {theirs} ft a turn to your {ours}.")
    return say(known, template, ours=ours, theirs=theirs)
