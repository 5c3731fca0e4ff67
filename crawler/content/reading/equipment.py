"""Equipment as it stands on a character sheet: "6 torches", "Rations (iron, 7 days)", "sword +1", "12 gp"."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from crawler.content.reading import other_names
from crawler.content.reading.names import kinds
from crawler.content.reading.other_names import squeezed
from crawler.content.reading.spelling import fold, plain_marks
from crawler.model.content import Item

IN_GOLD = {
    "pp": Fraction(5),
    "gp": Fraction(1),
    "ep": Fraction(1, 2),
    "sp": Fraction(1, 10),
    "cp": Fraction(1, 100),
}
_DAYS_A_WEEK = 7

_BRACKETS = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
_PLUS = re.compile(r",? ?\+(\d)\b ?")
_MEASURE = r"(?:days?|weeks?|týd\w+|dn\w+|ft|feet|foot|m|stop|sáh\w*|metr\w*|lbs?|handed)\b"
_DAYS = r"(\d{1,3}|one|a) ?(days?|den|dny|dní|dnů|weeks?|týden|týdny)\b'?s?"
_FOR_DAYS = re.compile(rf"[ ,]*(?:(?:for|na) )?\b{_DAYS}(?: worth)?(?: of)? ?", re.IGNORECASE)
_COUNTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^(\d{{1,4}})(?: ?[x×*] | ?×| ks | (?!{_MEASURE}))",
        r" ?[(\[][x×]? ?(\d{1,4}) ?(?:[x×]|ks|flasks?|vials?)?[)\]]",
        r"(?: x| ?[×*:]|,) ?(\d{1,4})$",
        r" (\d{1,4}) ?(?:[x×]|ks)$",
    )
]
_AMOUNT = re.compile(r"(\d{1,3}(?:[, ]\d{3})+|\d{1,9}) ?([^\W\d]+)\.?(?: (?:pieces?|coins?|mincí))?")
_NEXT = re.compile(r"(?:[;\n]|,(?!\d{3}\b))(?![^()]*\))")


def listed(text: str) -> list[str]:
    """The things in one line of text."""
    return [thing for part in _NEXT.split(text) if (thing := part.strip(" \t-•"))]


def counted(text: str) -> tuple[int, str]:
    """How many, and of what. A length is no count: "10' pole" is one."""
    text = " ".join(text.split())
    for pattern in _COUNTS:
        if (found := pattern.search(text)) and (name := pattern.sub("", text, 1).strip()):
            return int(found[1]), name
    return 1, text


def days_of(text: str) -> int:
    """That rations are for; one if it does not say."""
    if not (found := _FOR_DAYS.search(plain_marks(text))):
        return 1
    return (int(found[1]) if found[1].isdecimal() else 1) * (_DAYS_A_WEEK if found[2][0] in "wWtT" else 1)


def coins_in(text: str) -> Fraction | None:
    """In gold, if the text is nothing but sums of money."""
    text = " ".join(plain_marks(text).split())
    sums = [(found[1], other_names.find("coins", found[2])) for found in _AMOUNT.finditer(text)]
    if not sums or not re.fullmatch(r"(?:[ ,;+]|and|a)*", _AMOUNT.sub("", text)):
        return None
    worth = [int(re.sub(r"\D", "", number)) * IN_GOLD[coin] for number, coin in sums if coin]
    return sum(worth, Fraction()) if len(worth) == len(sums) else None


def own_item(name: str, items: Mapping[str, Item]) -> str | None:
    """By one of the game's own names for it."""
    return fold(name) if fold(name) in items else kinds(items).find(name)


def find_item(name: str, items: Mapping[str, Item]) -> str | None:
    """By any name. For one that is "+1", the best of its family that is no better than that."""
    if own := own_item(name, items):
        return own
    name = plain_marks(name)
    plus = _PLUS.search(name)
    for spelling in _spellings(_FOR_DAYS.sub(" ", _PLUS.sub(" ", name)).strip()):
        id = own_item(spelling, items) or other_names.find("items", spelling)
        id = id or next((id for id, it in items.items() if squeezed(spelling) == squeezed(it.name)), None)
        if id and id in items:
            return _enchanted(id, int(plus[1]), items) if plus else id
    return None


def _spellings(name: str) -> Iterator[str]:
    """Also "short sword" for "Sword (short)" and "sword, short", then without its remark, and each as one."""
    bare = _BRACKETS.sub("", name).strip()
    turned = re.sub(r"^([^,(]+?) ?[,(] ?([^,()]+)\)?$", r"\2 \1", name)
    for spelling in dict.fromkeys((name, turned, re.sub(r"(?i)^an? ", "", bare))):
        yield from dict.fromkeys((spelling, re.sub(r"(?i)s\b", "", spelling, count=1)))


def _enchanted(id: str, plus: int, items: Mapping[str, Item]) -> str:
    plain = items[id]

    def gain(other: str) -> int:
        return items[other].strength + items[other].defence - plain.strength - plain.defence

    def is_akin(it: Item) -> bool:
        if plain.kind == "armour":
            return it.armour_class == plain.defence
        return plain.kind == "shield" or it.family == id

    akin = [other for other, it in items.items() if it.kind == plain.kind and is_akin(it)]
    return max([id, *(other for other in akin if gain(other) <= plus)], key=gain)
