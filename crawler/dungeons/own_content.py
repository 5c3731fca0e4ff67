"""A map's own monsters, traps, items and spells, with every id in them checked."""

import re
from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from crawler import abilities
from crawler.content import former, loader
from crawler.content.reading.document import Document
from crawler.content.reading.names import labels
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import excerpt
from crawler.content.reading.stat_lines import StatLine
from crawler.dungeons.map_format import MAX_KINDS, OwnContent
from crawler.dungeons.monster_reader import MonsterReader
from crawler.model.content import AbilityEntry, Bonuses, Content, Item, Monster
from crawler.model.depth_map import Dungeon
from crawler.model.errors import N_

_ID = re.compile(r"[\w-]{1,80}")  # one word of a command
_HOSTILE = ("harm", "sleep", "hold", "fear")


def read_content(document: Document, own: OwnContent) -> tuple[Content, dict[str, StatLine]]:
    """With the stat lines from which some of its monsters were made."""
    monsters = MonsterReader(document)
    own = replace(own, monsters={name: monsters.read(name, entry) for name, entry in own.monsters.items()})
    for table, kinds in asdict(own).items():
        if len(kinds) > MAX_KINDS:
            message = N_("“{key}” may have {limit} entries at most.")
            raise document.error(("lore", table), message, key=table, limit=MAX_KINDS)
        for name, kind in kinds.items():
            if not _ID.fullmatch(name):
                message = N_("“{name}” cannot be an id. Use up to 80 letters, digits and hyphens.")
                document.complain(("lore", table, name), message, name=excerpt(name))
            if not kind.name.strip():
                document.complain(("lore", table, name, "name"), N_("“{key}” cannot be empty."), key="name")
    whole = former.readable(loader.content().extended(Content(**asdict(own))))
    for name, spell in own.spells.items():
        trail = ("lore", "spells", name)
        if any(name in monster.spells for monster in loader.content().monsters.values()):
            _keep(document, trail, "effect", loader.content().spells[name].effect, spell.effect)
        _check_bonuses(document, trail, spell.bonuses)
    content = Content(
        monsters={
            name: monsters.with_powers(name, _monster(document, whole, name, kind))
            for name, kind in own.monsters.items()
        },
        traps=own.traps,
        items={name: _item(document, whole, name, kind) for name, kind in own.items.items()},
        spells=own.spells,
    )
    return content, monsters.stat_lines


def with_former(dungeon: Dungeon) -> Dungeon:
    """Former items and spells that it names become its own."""
    needed = former.needed_by(dungeon, loader.content().extended(dungeon.content))
    return replace(dungeon, content=dungeon.content.extended(needed))


def _monster(document: Document, whole: Content, name: str, monster: Monster) -> Monster:
    spells = []
    for index, written in enumerate(monster.spells):
        trail = ("lore", "monsters", name, "spells", index)
        spells.append(document.kind(trail, written, whole.spells))
        if whole.spells[spells[-1]].effect not in _HOSTILE:
            message = N_("A monster's spell must have one of these effects: {known}.")
            document.complain(trail, message, known=", ".join(_HOSTILE))
    entries = _abilities(document, ("lore", "monsters", name, "abilities"), monster.abilities)
    return replace(monster, spells=tuple(spells), abilities=entries)


def _abilities(
    document: Document, trail: KeyPath, written: Sequence[AbilityEntry]
) -> tuple[AbilityEntry, ...]:
    entries: dict[str, AbilityEntry] = {}
    for index, entry in enumerate(written):
        place, numbers = (*trail, index), {"id": entry} if isinstance(entry, str) else dict(entry)
        if "id" not in numbers:
            document.complain(place, N_("“{key}” is missing."), key="id")
            continue
        id = document.choose((*place, "id"), str(numbers.pop("id")), labels(abilities.ids(), "trait"))
        if document.faults.touches(place):
            continue
        if id in entries:
            document.complain(place, N_("The monster has “{name}” already."), name=id)
        kind = abilities.named(id)
        if numbers and not kind.__struct_fields__:
            document.complain(place, N_("“{name}” takes no numbers."), name=id)
            continue
        given = to_builtins(document.read_part(place, numbers, kind))
        entries[id] = {"id": id, **given} if given else id
    return tuple(entries.values())


def _item(document: Document, whole: Content, name: str, item: Item) -> Item:
    trail = ("lore", "items", name)
    if (usual := loader.content().items.get(name, item).kind) != "relic":  # nothing counts on a relic
        _keep(document, trail, "kind", usual, item.kind)
    if (item.kind in ("potion", "scroll")) != bool(item.spell) and document.is_sound(trail, "kind"):
        document.complain(
            (*trail, "spell"), N_("Potions and scrolls need a “spell”, and nothing else takes one.")
        )
    _check_bonuses(document, trail, item.bonuses)
    return replace(
        item,
        spell=item.spell and document.kind((*trail, "spell"), item.spell, whole.spells),
        family=item.family and document.kind((*trail, "family"), item.family, whole.items),
    )


def _keep(document: Document, trail: KeyPath, key: str, usual: str, given: str) -> None:
    """Kits count on a dagger being a weapon, and the bestiary on a hex doing harm."""
    if given != usual:
        message = N_(
            "The game has its own “{name}”, whose “{key}” is “{usual}”. Keep that, or use another id."
        )
        shown = labels((usual,), "item-kind").shown(usual)
        document.complain((*trail, key), message, name=trail[-1], key=key, usual=shown)


def _check_bonuses(document: Document, trail: KeyPath, bonuses: Bonuses) -> None:
    """A bonus may go to any rule that one of the game's own items or spells helps."""
    if bonuses:
        content = former.readable(loader.content())
        rules = {rule for item in content.items.values() for rule in item.bonuses}
        rules |= {rule for spell in content.spells.values() for rule in spell.bonuses}
        for rule in bonuses:
            document.choose((*trail, "bonuses", rule), rule, sorted(rules))
