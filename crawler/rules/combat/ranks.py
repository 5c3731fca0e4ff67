"""combat.ranks: who stands where, and so who can strike whom."""

from crawler.model.creatures import Foe, Hero, Order
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import FEET, apart
from crawler.rules.combat import ground
from crawler.rules.seeing.field_of_view import ADJACENT

_FRONT_FIRST = ("warrior", "ranger", "cleric", "thief", "wizard")


def frailty(hero: Hero) -> int:
    """The higher, the farther back their class belongs."""
    return _FRONT_FIRST.index(hero.calling) if hero.calling in _FRONT_FIRST else 0


def place_for(known: Knowledge, recruit: Hero) -> int:
    """In the marching order, from 1: just ahead of the frailer ones who bring up the rear."""
    others = [hero for hero in known.heroes if hero.id != recruit.id]
    while others and frailty(others[-1]) > frailty(recruit):
        others.pop()
    return len(others) + 1


def ranks(known: Knowledge) -> tuple[list[Hero], list[Hero]]:
    """The front half of those on their feet, and the rest. When one falls, the next steps up."""
    standing = [hero for hero in known.heroes if hero.hp]
    front = max((len(known.party.order) + 1) // 2, 1)
    return standing[:front], standing[front:]


def in_front(known: Knowledge, hero: Hero) -> bool:
    return id(hero) in map(id, ranks(known)[0])


def foes_in_front(known: Knowledge, encounter: Encounter) -> list[Foe]:
    """Those who can fight step up past those who cannot."""
    foes, width = encounter.present, ground.front_width(known)
    return foes if len(foes) <= width else sorted(foes, key=lambda foe: bool(foe.conditions))[:width]


def feet_apart(known: Knowledge, encounter: Encounter) -> int:
    return FEET if engaged(known, encounter) else apart(known.at, encounter.at) * FEET


def engaged(known: Knowledge, encounter: Encounter) -> bool:
    return encounter.at - known.at in ADJACENT


def order_of(hero: Hero) -> Order:
    return hero.order or hero.standing


def wielded(known: Knowledge, hero: Hero, slot: str) -> str:
    """The item in a slot, if the hero has the arms for it."""
    item = hero.gear.get("missile" if slot == "missile" else "weapon", "")
    arms_needed = 2 if item and known.content.items[item].two_handed else 1
    return item if 2 - len(hero.hurt_arms) >= arms_needed else ""


def weapon_now(known: Knowledge, hero: Hero) -> str | None:
    """What a hero would attack with from where they stand: an item, "" for fists, or nothing."""
    assert known.encounter
    if hero.guarding or ("in cover" in known.encounter.changes and not engaged(known, known.encounter)):
        return None
    return weapon_at(known, hero, feet_apart(known, known.encounter))


def weapon_at(known: Knowledge, hero: Hero, feet: int) -> str | None:
    """The same, with the foes at this distance."""
    items, weapon = known.content.items, wielded(known, hero, "weapon")
    if feet == FEET and (in_front(known, hero) or (weapon and items[weapon].reach)):
        return weapon
    missile = wielded(known, hero, "missile")
    return missile if missile and items[missile].range >= feet else None


def is_missile(known: Knowledge, weapon: str) -> bool:
    return bool(weapon) and known.content.items[weapon].kind == "missile"


def target_for(known: Knowledge, wanted: str, at_range: bool) -> Foe | None:
    """The foe asked for, if it can be reached; else the party's chosen one; else the weakest awake."""
    encounter = known.encounter
    assert encounter
    foes = encounter.present if at_range else foes_in_front(known, encounter)
    for choice in (wanted, encounter.target):
        for foe in foes if choice else ():
            if foe.id == choice:
                return foe
    return min(foes, key=lambda foe: ("asleep" in foe.conditions, foe.hp), default=None)
