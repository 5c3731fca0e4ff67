"""Reading a command's words against what the party knows."""

from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import MAX_SIDE, Square, square

Words = tuple[str, ...]


def word(words: Words, index: int) -> str:
    return words[index] if index < len(words) else ""


def nothing_more(words: Words) -> None:
    if words:
        raise Refused("“{word}” makes no sense here.", word=words[0])


def number(text: str, low: int, high: int) -> int:
    try:
        value = int(text)
    except ValueError:
        value = low - 1
    if not low <= value <= high:
        raise Refused("That needs a number from {low} to {high}.", low=low, high=high)
    return value


def switch(text: str) -> bool:
    if text not in ("on", "off"):
        raise Refused("Say “on” or “off”.")
    return text == "on"


def place(words: Words) -> Square:
    """A square off the map is one like any other, so that no answer tells where the map ends."""
    if len(words) != 2 or not all(text.removeprefix("-").isdecimal() for text in words):
        raise Refused("A square is two numbers: x, then y.")
    return square(*(max(-2, min(int(text), MAX_SIDE + 1)) for text in words))  # not even beside any map


def name(text: str) -> str:
    if not text:
        raise Refused("That needs a name.")
    return text


def find_person(known: Knowledge, text: str) -> Hero | None:
    """By id, or by name as older runs have stored it."""
    return known.people.get(text) or next((p for p in known.people.values() if p.name.lower() == text), None)


def person(known: Knowledge, text: str) -> Hero:
    found = find_person(known, name(text))
    if not found:
        raise Refused("You know nobody called “{word}”.", word=text)
    return found


def hero(known: Knowledge, text: str) -> Hero:
    found = person(known, text)
    if found.role != "hero":
        raise Refused("{who} is not in the party.", who=found.id)
    return found


def able_hero(known: Knowledge, text: str) -> Hero:
    found = hero(known, text)
    if found.conditions:
        raise Refused("{who} cannot act now.", who=found.id)
    return found


def by_hero(known: Knowledge, said: Words) -> tuple[Words, Hero | None]:
    """The words before a closing `by HERO`, and that hero."""
    if "by" not in said:
        return said, None
    cut = said.index("by")
    nothing_more(said[cut + 2 :])
    return said[:cut], able_hero(known, word(said, cut + 1))


def item(known: Knowledge, text: str) -> str:
    if name(text) not in known.content.items:
        raise Refused("There is no such thing as “{word}”.", word=text)
    return text


def carried(known: Knowledge, text: str, count: int = 1) -> str:
    if known.party.pack.get(item(known, text), 0) < count:
        raise Refused("Not enough in the pack: {item}.", item=text)
    return text


def afford(known: Knowledge, price: int) -> None:
    if price > known.party.gold:
        raise Refused("That costs {price} gold, and you have {gold}.", price=price, gold=known.party.gold)


def encounter(known: Knowledge) -> Encounter:
    if not known.encounter:
        raise Refused("That is for a fight.")
    return known.encounter


def foe(known: Knowledge, text: str) -> str:
    present = [foe.id for foe in encounter(known).present]
    if name(text) not in present:
        raise Refused("No foe here is called “{word}”.", word=text)
    return text


def house_rule(known: Knowledge, switch: str) -> None:
    if not getattr(known.options, switch):
        raise Refused("That house rule is switched off in this run.")


def order_for(known: Knowledge, said: Words) -> tuple[Hero, bool, Words]:
    """The hero named first, whether the order is a standing one, and the words left."""
    rest = tuple(text for text in said[1:] if text != "standing")
    return hero(known, word(said, 0)), "standing" in said or not known.encounter, rest
