"""Who may use what."""

from crawler.model.content import Content, Item
from crawler.model.creatures import SLOTS, Hero, Slot

WIZARD_WEAPON = 4  # the greatest strength that a wizard handles, before magic
LIGHT_FINGERED = ("thief", "wizard")


def slot_of(item: Item) -> Slot | None:
    return item.kind if item.kind in SLOTS else None


def family_of(content: Content, item: str) -> str:
    return content.items[item].family or item


def can_use(content: Content, hero: Hero, name: str) -> bool:
    item, calling = content.items[name], content.callings[hero.calling]
    if item.kind == "armour":
        return (item.armour_class or item.defence) <= calling.best_armour
    if item.kind == "shield":
        return calling.shield
    if item.kind == "weapon" and item.two_handed and hero.calling in LIGHT_FINGERED:
        return False
    if item.kind in ("weapon", "missile") and hero.calling == "wizard":
        return content.items.get(family_of(content, name), item).strength <= WIZARD_WEAPON
    return slot_of(item) is not None


def merit(item: Item) -> int:
    """A rough measure for comparing two things that go in the same slot."""
    return 3 * (item.strength + item.defence) + item.edge + 2 * sum(item.bonuses.values())


def is_better(content: Content, hero: Hero, name: str) -> bool:
    """Whether an item plainly improves on what the hero has, without costing speed or a shield."""
    item = content.items[name]
    slot = slot_of(item)
    if not slot or not can_use(content, hero, name):
        return False
    held = content.items.get(hero.gear.get(slot, ""))
    if item.heavy and not (held and held.heavy):
        return False
    if slot == "weapon" and item.two_handed and "shield" in hero.gear:
        return False
    return held is None or (slot != "charm" and merit(item) > merit(held))
