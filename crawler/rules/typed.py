"""From a line that a person typed to the command that a run stores, which has ids for all names.

Keys, menus and the bot give ids and do not come this way. So here a name may win over an id, and a stored
command means the same however the catalogue is reworded.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import takewhile

from crawler.content.reading.names import kinds, labels
from crawler.content.reading.spelling import unaccented
from crawler.content.seeds import normal_seed
from crawler.model.commands import REFEREE, TAKE_BACKS, Command
from crawler.model.creatures import DOG, SLOTS
from crawler.model.knowledge import Knowledge
from crawler.model.squares import DIRECTIONS
from crawler.parties.naming import called
from crawler.rules.core import real_dice
from crawler.rules.core.arguments import Words
from crawler.rules.house.dog.tricks import RELEASE_WORDS, TRICKS
from crawler.rules.house.wizard_points import PRICES
from crawler.rules.verbs import VERBS

Find = Callable[[Knowledge, str], str | None]  # the id that some words stand for, if any

_LONGEST_NAME = 8  # words
_NUMBER = re.compile(r"[+-]?\d+")
_SQUARE = re.compile(r"(-?\d+), ?(-?\d+)$")
_MINUS = re.compile(r"(?<![^ ,])[−–](?=\d)")
_FOE = re.compile(r"(.+?)[ #]+(\d*)")


def _label(table: str, *ids: str) -> Find:
    return lambda known, text: labels(ids, table).find(text)


def _kind(table: str) -> Find:
    def find(known: Knowledge, text: str) -> str | None:
        entries = getattr(known.content, table)
        return text if text in entries else kinds(entries).find(text)

    return find


def _either(*finds: Find) -> Find:
    return lambda known, text: next(filter(None, (find(known, text) for find in finds)), None)


def _person(known: Knowledge, text: str) -> str | None:
    return called(text, sorted(known.people.values(), key=lambda person: person.role != "hero"))


def _foe(known: Knowledge, text: str) -> str | None:
    """`goblin#2`, or as the screen has it, `goblin 2`. The last of its kind needs no number."""
    present = [foe.id for foe in known.encounter.present] if known.encounter else []
    numbered = _FOE.fullmatch(text)
    for name, number in (text, ""), numbered.groups("") if numbered else (text, ""):
        start = f"{_monster(known, name)}#"
        fitting = [id for id in present if (id == start + number if number else id.startswith(start))]
        if len(fitting) == 1:
            return fitting[0]
    return None


def _dog_by_name(known: Knowledge, text: str) -> str | None:
    return called(text, [known.party.dog] if known.party.dog else [])


def _switch(known: Knowledge, text: str) -> str | None:
    return {"true": "on", "false": "off"}.get(labels(("true", "false"), "option-value").find(text) or "")


def _release(known: Knowledge, text: str) -> str | None:
    """The vocabulary files a release word under the command that it ends, whose own word is not one."""
    trick = labels(TRICKS, "release").find(text)
    return RELEASE_WORDS[trick] if trick and unaccented(text) != trick else None


_item, _spell, _monster = _kind("items"), _kind("spells"), _kind("monsters")
_way, _trick, _dog = _label("direction", *DIRECTIONS), _label("trick", *TRICKS), _label("option-value", DOG)
_action = _label("action", "attack", "cast", "use", "tend", "guard", "hold", "answer")
_target = _either(_person, _dog_by_name, _dog, _foe)

# What may be named after each verb, in order.
_NAMES: dict[str, Sequence[Find]] = {
    **dict.fromkeys(("step", "open", "wedge", "shut", "unspike", "listen", "pick"), (_way,)),
    **dict.fromkeys(("ambush", "lure", "bait", "smoke", "hail"), (_way,)),
    **dict.fromkeys(("recruit", "dismiss", "ransom", "train", "tend", "march", "shift"), (_person,)),
    **dict.fromkeys(("talk", "gift", "resist", "part"), (_person, _person)),
    **dict.fromkeys(("buy", "sell", "drop", "flee"), (_item,)),
    **dict.fromkeys(("equip", "practise"), (_person, _item)),
    **dict.fromkeys(("order", "standing"), (_person, _action)),
    **dict.fromkeys(("fight", "target"), (_foe,)),
    "spike": (_way, _way),  # the first word may be "shut"
    "choose": (_way, _way),  # the first word is a number
    "light": (_switch,),
    "cry": (_person, _switch),
    "cast": (_person, _spell, _target),
    "use": (_item, _target),
    "perk": (_person, _kind("perks")),
    "learn": (_person, _spell),
    "stow": (_person, _label("slot", *SLOTS)),
    "spend": (_person, _label("aspect", *PRICES), _spell),
    "dog": (_either(_trick, _release),),
}
# What may follow those, by the last of them.
_FURTHER: dict[str, Sequence[Find]] = {
    **dict.fromkeys(("attack", "answer", "trip"), (_foe,)),
    **dict.fromkeys(("tend", "protect"), (_person,)),
    **dict.fromkeys(("train", "drill"), (_trick,)),
    "cast": (_spell, _target),
    "use": (_item, _target),
    "get": (_kind("breeds"),),
    "standing": (_switch,),
}


def read_command(known: Knowledge, line: str) -> Command:
    """Words that name nothing are left as they are, for the rules to refuse."""
    command = Command.parse(unicodedata.normalize("NFC", line))
    if command.text_start or command.verb in TAKE_BACKS:
        return command
    command, given = real_dice.split(command)
    return real_dice.joined(_with_ids(known, *command), given)


def _with_ids(known: Knowledge, verb: str, said: Words) -> Command:
    if verb == "reseed":
        return Command(verb, tuple(map(normal_seed, said)))
    verb = verb if verb in VERBS else _way(known, verb) or _dog(known, verb) or verb
    said = _numbers_apart(said)
    if verb == REFEREE and said:
        return Command(verb, (said[0], *_for_the_referee(known, said[0], said[1:])))
    counted: Words = ()
    if verb in ("buy", "sell", "drop") and said[1:] and said[0].isdecimal() and not _item(known, said[0]):
        said, counted = said[1:], said[:1]  # "buy 2 torches"
    elif verb in ("search", "listen", "open", "wedge") and "by" in said:
        cut = said.index("by")
        hero, more = _read(known, said[cut + 1 :], (_person,))
        said, counted = _numbers_apart(said[:cut]), ("by", *hero, *more)
    elif verb in ("march", "shift"):  # their number is no part of a name, even with a "Gorm 2" about
        cut = max((index for index, word in enumerate(said) if _NUMBER.fullmatch(word)), default=len(said))
        said, counted = said[:cut], said[cut:]
    ids, rest = _read(known, said, _NAMES.get(verb, ()))
    if rest and verb in ("order", "standing", "dog"):
        further, rest = _read(known, rest, _FURTHER.get(ids[-1], ()))
        ids += further
    return Command(verb, (*ids, *rest, *counted))


def _numbers_apart(said: Words) -> Words:
    return tuple(_SQUARE.sub(r"\1 \2", _MINUS.sub("-", " ".join(said))).split())


def _for_the_referee(known: Knowledge, word: str, said: Words) -> Words:
    """Each of these has one name, at a fixed distance from the ends."""
    if word == "place":
        start, end, find = int(bool(said) and said[0][0].isdecimal()), len(said) - 2, _monster
    elif word == "spring":
        start, end, find = 2, len(said), _person
    elif word in ("hp", "remove"):
        start, end, find = 0, len(said) - (word == "hp"), _target
    else:
        return said
    name = said[start : max(end, start)]
    if not name or all(map(_NUMBER.fullmatch, name)):
        return said
    return (*said[:start], find(known, " ".join(name)) or "-".join(name), *said[end:])


def _read(known: Knowledge, said: Words, finds: Sequence[Find]) -> tuple[Words, Words]:
    """An id for each name, which is the longest that fits, and the words left."""
    ids = []
    for find in finds:
        if said:
            lengths = range(min(len(said), _LONGEST_NAME), 0, -1)
            found = ((id, length) for length in lengths if (id := find(known, " ".join(said[:length]))))
            id, length = next(found, None) or _unknown(said, find in (_item, _spell))
            ids.append(id)
            said = said[length:]
    return tuple(ids), said


def _unknown(said: Words, of_several_words: bool) -> tuple[str, int]:
    """As one word, so that a refusal quotes all of a misspelt name."""
    more = takewhile(str.isalpha, said[1:]) if of_several_words else ()
    name = (said[0], *more)
    return "-".join(name), len(name)
