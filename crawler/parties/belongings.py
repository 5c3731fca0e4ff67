"""What a party file's heroes have: worn, in the pack, carried by name, or coins."""

import re
from collections import Counter
from fractions import Fraction

from crawler.content import former
from crawler.content.reading import equipment, other_names
from crawler.content.reading.document import Document
from crawler.content.reading.names import Bilingual, kinds
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.shaping import TWICE
from crawler.content.reading.spelling import excerpt, unaccented
from crawler.model.content import Content, Item
from crawler.model.creatures import Hero, Slot
from crawler.model.errors import N_
from crawler.model.party import FOOD
from crawler.parties.gear import can_use, merit, slot_of
from crawler.parties.party_format import HeroEntry
from crawler.parties.remarks import Remarks


class Belongings:
    def __init__(self, document: Document, content: Content) -> None:
        self.document, self.content = document, content
        self.pack = Counter[str]()  # what the heroes bring to it
        self.own_items: dict[str, Item] = {}
        self.gold: int | None = None  # theirs, if any has a purse

    def read(self, trail: KeyPath, entry: HeroEntry, hero: Hero, remarks: Remarks) -> None:
        """A list with nothing to wear or wield in it leaves the class's kit."""
        coins, items = self._coins((*trail, "coins"), entry.coins), Counter[str]()
        for index, word in enumerate(entry.gear or ()):
            if word in self.content.items:
                items[word] += 1
            elif (worth := equipment.coins_in(word)) is not None:
                coins.append(worth)
            elif self.document.is_sound((*trail, "gear"), index):
                items += self._things((*trail, "gear", index), word, remarks)
        for count, name in map(equipment.counted, entry.carried):
            items[self._by_name(name, remarks)] += count
        if entry.gear == () or any(slot_of(self._item(item)) for item in items):
            hero.gear = self._worn(items, hero, remarks)
        self.pack += items
        if coins:
            self._pocket(sum(coins, Fraction()), remarks)

    def read_pack(self, written: dict[str, int], remarks: Remarks) -> dict[str, int]:
        pack, own = Counter[str](), set()
        for name, count in written.items():
            if item := equipment.own_item(name, self.content.items):
                if item in own:
                    self.document.complain(("pack", name), TWICE, key=excerpt(name))
                own.add(item)
                pack[item] += count
            elif count:
                pack += self._things(("pack", name), f"{count} × {name.replace('-', ' ')}", remarks)
        return dict(+pack)

    def _item(self, id: str) -> Item:
        return self.own_items.get(id) or self.content.items[id]

    def _things(self, key_path: KeyPath, word: str, remarks: Remarks) -> Counter[str]:
        items = self.content.items
        count, name = (1, word) if equipment.own_item(word, items) else equipment.counted(word)
        if item := equipment.own_item(name, items):
            return Counter({item: count})
        if item := equipment.find_item(name, items):
            count *= equipment.days_of(name) if item == FOOD else 1
            remarks.became(word, _shown(self.content, item, count))
            return Counter({item: count})
        if near := not other_names.find("unruled", name) and self._meant(name):
            message = N_(
                "“{name}” is not known here. Did you mean “{near}”? If not, list it under “carried”."
            )
            self.document.complain(key_path, message, name=excerpt(name), near=near)
        return Counter({self._by_name(name, remarks): count})

    def _meant(self, name: str) -> object:
        return kinds(self.content.items).guess(name) or other_names.guess("items", name)

    def _by_name(self, written: str, remarks: Remarks) -> str:
        name = excerpt(written).strip() or "…"
        id = "own-" + "-".join(re.findall(r"[^\W_]+", unaccented(name)))
        self.own_items.setdefault(id, Item(name, kind="supply", depths=former.NO_DEPTH))
        remarks.foreign = True
        remarks.add("carried", N_("“{written}” is carried by name: we have no rule for it."), written=name)
        return id

    def _worn(self, items: Counter[str], hero: Hero, remarks: Remarks) -> dict[Slot, str]:
        """Takes the best for each place out of `items`."""
        content, gear = self.content, dict[Slot, str]()
        arms = {item: slot for item in items if (slot := slot_of(self._item(item)))}
        for item, slot in arms.items():
            held = gear.get(slot)
            better = not held or (slot != "charm" and merit(self._item(item)) > merit(self._item(held)))
            if better and can_use(content, hero, item):
                gear[slot] = item
        for item, slot in arms.items():
            thing = _shown(content, item)
            if gear.get(slot) == item:
                items[item] -= 1
            elif can_use(content, hero, item):
                message = N_("“{thing}” went into the pack: “{other}” takes its place.")
                remarks.add("converted", message, thing=thing, other=_shown(content, gear[slot]))
            elif slot == "armour" and slot not in gear and (lighter := self._heaviest_for(hero)):
                gear[slot] = lighter
                items[item] -= 1
                message = N_("“{thing}” became “{other}”, the heaviest armour that this class wears.")
                remarks.add("converted", message, thing=thing, other=_shown(content, lighter))
            else:
                remarks.add(
                    "converted", N_("“{thing}” went into the pack: this class cannot use it."), thing=thing
                )
        return gear

    def _heaviest_for(self, hero: Hero) -> str | None:
        items = self.content.items
        plain = [id for id, it in items.items() if it.kind == "armour" and not it.armour_class]
        usable = [id for id in plain if can_use(self.content, hero, id)]
        return max(usable, key=lambda id: items[id].defence, default=None)

    def _coins(self, key_path: KeyPath, written: tuple[str, ...]) -> list[Fraction]:
        coins = []
        for index, text in enumerate(written):
            if (worth := equipment.coins_in(f"{text} gp" if text.isdecimal() else text)) is None:
                message = N_("“{value}” is not a sum of money such as “12 gp, 5 sp”.")
                self.document.complain((*key_path, index), message, value=excerpt(text))
            coins.append(worth or Fraction())
        return coins

    def _pocket(self, coins: Fraction, remarks: Remarks) -> None:
        self.gold = (self.gold or 0) + int(coins)
        remarks.add("converted", N_("The coins became {gold} gold in the party's purse."), gold=int(coins))
        if coins != int(coins):
            remarks.add("dropped", N_("Small change, worth less than one gold, was dropped."))


def _shown(content: Content, item: str, count: int = 1) -> Bilingual:
    name, times = kinds(content.items).shown(item), f"{count} × " * (count != 1)
    return Bilingual(times + content.items[item].name, times + name.cs)
