"""From ids to nouns, and from a template and its details to a sentence."""

from collections import Counter
from collections.abc import Iterable, Iterator

from crawler.content.reading.names import Bilingual
from crawler.model.content import Content
from crawler.model.creatures import DOG, Hero
from crawler.model.depth_map import Sex
from crawler.model.knowledge import Knowledge
from crawler.model.setup import PRIZE
from crawler.text.declension import name_forms, noun_forms, unbending
from crawler.text.grammar import Noun, Quantity, Several, Verbatim, listed
from crawler.text.labels import label
from crawler.text.language import language, pgettext, plain, prose

CREATURES = ("who", "target", "by", "speaker")
KINDS = {
    "item": "items", "spell": "spells", "monster": "monsters", "trap": "traps",
    "breed": "breeds", "calling": "callings", "race": "races",
}  # fmt: skip
GROUPS = {"band": "monsters", "items": "items"}
CHOICES = ("breeds", "perks", "spells")
REASONS = ("reason", "why")
REASON = "reason"  # the catalogue's context for what the system or a library says went wrong
NUMBERED = 4  # foes of a kind; more are only counted
FEMALE = "female noun"  # the catalogue's context for a woman's calling or race


def say(known: Knowledge | None, template: str, /, **details: object) -> str:
    """Fill a template that is already translated. A detail's name says what it is:

    - `who`, `target`, `by`, `speaker`: a creature's id, or a list or tuple of them;
    - `item`, `spell`, `monster`, `trap`, `breed`, `calling`, `race`: an id in the content, of which there
      are `count`, if that is given too;
    - `band`, `items`: monster or item ids, one for each member, shown as "3 goblins and an orc";
    - `breeds`, `perks`, `spells`, `tricks`: ids to choose from, shown by their names with commas between;
    - `words`, if a tuple: words to type, shown as they are with commas between;
    - `reason`, `why`: the English of the system or of a library, which is translated if it is a common one;
    - any other name: a number, or text that is shown as it is.

    Hints: `{who:the}`, `{item:a}`, `{item:plural}`, `{item:count}`; a capital, as in `{who:The}`; and
    words that agree, as in `{who:hits/hit}` and `{days:day/days}`. See docs/translating.md for cases.
    """
    if not details:
        return template
    count = details.get("count")
    many = count if isinstance(count, int) else 1
    return template.format_map({name: _resolve(known, name, it, many) for name, it in details.items()})


def _resolve(known: Knowledge | None, name: str, value: object, count: int) -> object:
    if isinstance(value, int):
        return Quantity(value)
    if isinstance(value, Noun | Several | float):
        return value
    if isinstance(value, Bilingual):
        return Verbatim(plain(getattr(value, language())))
    if name in REASONS and isinstance(value, str) and value:
        return Verbatim(plain(pgettext(REASON, value)))
    if name == "tricks" and isinstance(value, list | tuple):
        return Verbatim(", ".join(label("trick", trick) for trick in value))
    if name == "words" and isinstance(value, tuple):
        return Verbatim(", ".join(value))
    if known and isinstance(value, str):
        if name in CREATURES:
            return creature(known, value)
        if name in KINDS:
            return kind(known.content, KINDS[name], value, count)
    elif known and isinstance(value, list | tuple):
        if name in CREATURES:
            return creatures(known, value)
        if name in GROUPS:
            return group(known.content, GROUPS[name], value)
        if name in CHOICES:
            return Verbatim(", ".join(format(kind(known.content, name, id)) for id in value))
    return Verbatim(plain(str(value)))


def kind(content: Content, table: str, id: str, count: int = 1, sex: Sex = "male") -> Noun:
    """A kind of thing from one of the content's tables."""
    entry = getattr(content, table).get(id)
    name = entry.name if entry else id
    forms = (noun_forms(name, FEMALE) if sex == "female" else None) or noun_forms(name)
    # A map may give its own things names: "the Abbot", "Hedvika's ring".
    proper = name[:1].isupper() or name.startswith("the ")
    forms = forms or unbending(prose(name), prose(getattr(entry, "plural", "") or name))
    return Noun(forms, count, proper=proper, definite=table == "items" and id == PRIZE)


def race_of(content: Content, hero: Hero) -> str:
    """As a label, in the hero's own gender: "elfka"."""
    return format(kind(content, "races", hero.race, sex=hero.sex))


def calling_of(content: Content, hero: Hero) -> str:
    """As a label, in the hero's own gender: "hraničářka"."""
    return format(kind(content, "callings", hero.calling, sex=hero.sex))


def group(content: Content, table: str, ids: Iterable[str]) -> Several:
    nouns = [kind(content, table, id, count) for id, count in Counter(ids).items()]
    for noun in nouns:
        noun.counted = True
    return Several(nouns)


def named(name: str, sex: Sex) -> Noun:
    return Noun(name_forms(plain(name), sex[0]), proper=True)


def creature(known: Knowledge, who: str) -> Noun:
    """It needs only the id of a foe, and calls a dog that is gone "the dog"."""
    if one := known.people.get(who) or (known.party.dog if who == DOG else None):
        return named(one.name, one.sex)
    monster, _hash, number = who.partition("#")
    noun = kind(known.content, "monsters", monster)
    noun.tag, noun.definite = plain(number), not number
    return noun


def creatures(known: Knowledge, ids: Iterable[str]) -> Several:
    """Foes of one kind are named once: "goblins 2 and 5"."""
    by_kind: dict[str, list[str]] = {}
    for who in dict.fromkeys(ids):
        by_kind.setdefault(who.partition("#")[0], []).append(who)
    nouns = []
    for monster, members in by_kind.items():
        if len(members) > NUMBERED:
            nouns += group(known.content, "monsters", [monster] * len(members)).nouns
            continue
        nouns.append(noun := creature(known, members[0]))
        if len(members) > 1:
            numbers = sorted((plain(who.partition("#")[2]) for who in members), key=lambda it: (len(it), it))
            noun.count, noun.tag = len(members), listed(numbers)
    return Several(nouns)


def messages(content: Content) -> Iterator[tuple[str, str]]:
    """The context and the English of every noun that a catalogue should decline."""
    yield "noun", DOG
    for table in KINDS.values():
        for entry in getattr(content, table).values():
            yield "noun", entry.name
            if table in ("callings", "races"):
                yield FEMALE, entry.name
