"""Takes from the catalogue the Czech names that files and commands may use. `make catalogue` runs it."""

import json
import tomllib

from crawler import abilities
from crawler.content import loader
from crawler.content.reading.vocabulary import NOUNS, PATH
from crawler.text import nouns
from crawler.text.declension import CASES, noun_forms
from crawler.text.descriptions import ability_label
from crawler.text.labels import label
from crawler.text.language import language, prose, set_language
from tools.messages import PACKAGE, find

_LABELS = (
    "score", "score-short", "alignment", "sex", "drawn-to", "hand", "role", "slot", "item-kind", "action",
    "direction", "lock", "trick", "release", "aspect", "trap-effect", "option", "option-value",
)  # fmt: skip
_TYPED_CASES = [CASES.index(case) for case in ("nom", "acc", "gen")]  # "skřet", "buy dýku", "5 skřetů"
# Choices of the map format that no screen names, so that the catalogue does not have them.
_FILE_WORDS = {
    "door": {"shut": ["zavřené"], "portcullis": ["padací mříž"], "gate": ["mříž", "brána"]},
    "feature-kind": {
        "lever": ["páka"], "altar": ["oltář"], "fountain": ["kašna", "fontána"], "statue": ["socha"],
        "brazier": ["pánev", "ohniště"], "hoard": ["poklad"], "figure": ["postava"],
    },
    "feature-secret": {"listen": ["naslouchání", "naslouchat"], "search": ["hledání", "hledat"]},
    "revelation": {"stairs": ["schody"], "winch": ["rumpál"], "secrets": ["tajemství"], "lairs": ["doupata"]},
    "theme": {
        "halls": ["síně"], "crypt": ["krypta"], "caves": ["jeskyně"], "flooded": ["zatopené"],
        "temple": ["chrám"], "mines": ["doly"], "forge": ["kovárna", "výheň"],
    },
}  # fmt: skip

Tables = dict[str, dict[str, list[str]]]


def _forms(english: str) -> list[str]:
    declined = [*filter(None, (noun_forms(english), noun_forms(english, nouns.FEMALE)))]
    return [number[case] for case in _TYPED_CASES for it in declined for number in (it.singular, it.plural)]


def _tables() -> Tables:
    labels = tomllib.loads((PACKAGE / "text" / "labels.toml").read_text(encoding="utf-8"))
    content = loader.content()
    undeclined = [it.name for table in (content.perks, content.scars) for it in table.values()]
    return {
        NOUNS: {name: [prose(name)] for name in undeclined}
        | {found.english: _forms(found.english) for found in find() if found.context == "noun"},
        "calling": {id: _forms(calling.name) for id, calling in content.callings.items()},
        "trait": {it.id(): [ability_label(it), it.label] for it in abilities.every()},
        **{
            kind: {id: [label(kind, id), label(kind, id, "female"), it] for id, it in labels[kind].items()}
            for kind in _LABELS
        },
        **_FILE_WORDS,
    }


def vocabulary() -> str:
    spoken = language()
    set_language("cs")
    try:
        tables = _tables()
    finally:
        set_language(spoken)
    rows = [
        json.dumps([table, key, *dict.fromkeys(names)], ensure_ascii=False)
        for table, entries in tables.items()
        for key, names in sorted(entries.items())
        if names
    ]
    return "[\n" + ",\n".join(rows) + "\n]\n"


def write() -> None:
    PATH.write_text(vocabulary(), encoding="utf-8", newline="\n")
