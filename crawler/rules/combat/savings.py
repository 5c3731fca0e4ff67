"""What fire or a step back would save in this fight, for the screen's hints and for the bot."""

from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import OIL
from crawler.model.squares import Square, apart
from crawler.rules.combat import fire, ground, ranks
from crawler.rules.combat.estimate import Estimate
from crawler.rules.moving import routes

STEPS_BACK = 2
# Shares of the party's hit points that each must save.
A_STEP_BACK = 0.08
BY_FIRE = {"torch": 0.15, "oil": 0.4}
WITH_THE_LAMP = 0.25  # of those, once light costs nothing


def fire_that_pays(known: Knowledge, encounter: Encounter, estimate: Estimate, cost: float) -> str:
    """The item, if any."""
    for item in reversed(fire.ITEMS):
        least = BY_FIRE[item] * (WITH_THE_LAMP if known.pursuit else 1)
        if cost > least and (harm := fire.harm(known, encounter, item)):
            saved = cost * harm / sum(foe.hp for foe in encounter.present)
            if item != OIL and (foe := fire.mark(known, encounter)) and not foe.conditions:
                saved += (fire.RECOILS - 0.5) * estimate.against(foe.kind).taken / _hit_points(known)
            if saved > least:
                return item
    return ""


def better_ground(known: Knowledge, encounter: Encounter, estimate: Estimate, cost: float) -> Square | None:
    """A square a step or two back that is worth a round of their blows, with them where they would follow."""
    if encounter.chase or encounter.surprised or not ranks.engaged(known, encounter):
        return None
    monsters, chart = known.content.monsters, known.chart
    if "fell back" in encounter.changes or not all(monsters[foe.kind].speed for foe in encounter.present):
        return None
    if cost <= 2 * A_STEP_BACK:
        return None
    flood = routes.nearby(known, STEPS_BACK)
    front = ranks.foes_in_front(known, encounter)
    best = cost - A_STEP_BACK - sum(estimate.against(foe.kind).taken for foe in front) / _hit_points(known)
    found, tried = None, {_kind_of(known, known.at, encounter.at)}
    for at, before in flood.came_from.items() if best > 0 else ():
        shut = at in chart.doors and not chart.doors[at].open
        if shut or at in chart.traps or apart(at, encounter.at) <= apart(known.at, encounter.at):
            continue
        if encounter.at not in flood.back_from(at) and (kind := _kind_of(known, at, before)) not in tried:
            tried.add(kind)
            if (then := estimate.cost_elsewhere(encounter, at, before)) < best:
                found, best = at, then
    return found


def _kind_of(known: Knowledge, ours: Square, theirs: Square) -> tuple[object, ...]:
    chart = known.chart
    return tuple(
        (chart.mark(at), at in chart.doors, at in chart.room_of, ground.is_by_a_pillar(known, at))
        for at in (ours, theirs)
    )


def _hit_points(known: Knowledge) -> int:
    return max(sum(hero.hp for hero in known.heroes), 1)
