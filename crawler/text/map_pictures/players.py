"""The players' copy of a plan. Whatever is left out here cannot show in any picture."""

from crawler.model.plan import PILLAR, ROCK, Door, Plan
from crawler.model.squares import ROW, Flood, Square, square


def players_copy(plan: Plan) -> Plan:
    """Only what can be reached without a secret door, cut to its own bounds; every door looks merely shut."""
    ground = plan.ground
    pillars = {at for at, mark in ground.scenery.items() if mark == PILLAR}
    secret = {door.at for door in plan.doors if door.secret}
    seen = {at for ring in Flood(plan.entrance, (ground.floor | pillars) - secret, pillars) for at in ring}
    columns = {at % ROW for at in seen}
    left, right, top, bottom = min(columns) - 1, max(columns) + 1, min(seen) // ROW - 1, max(seen) // ROW + 1
    rows = tuple(
        "".join(plan.rows[y][x] if square(x, y) in seen else ROCK for x in range(left, right + 1))
        for y in range(top, bottom + 1)
    )

    def moved(at: Square) -> Square:
        return at - square(left, top)

    doors = tuple(
        Door(moved(door.at), "portcullis" if door.state == "portcullis" else "shut")
        for door in plan.doors
        if door.at in seen
    )
    return Plan(plan.name, rows, moved(plan.entrance), plan.theme, plan.text, doors=doors)
