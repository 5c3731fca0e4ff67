"""English plurals, for a monster or a thing that a file names in one number only."""

import re

_UNCHANGING = ("folk", "fish", "sheep", "drow", "duergar", "derro", "svirfneblin", "yuan-ti", "undead")
_PLURALS = {
    "man": "men",
    "mouse": "mice",
    "wolf": "wolves",
    "calf": "calves",
    "elf": "elves",
    "dwarf": "dwarves",
}
_PLURALS |= {
    "thief": "thieves",
    "fungus": "fungi",
    "zombie": "zombies",
    "human": "humans",
    "shaman": "shamans",
}


def plural_of(name: str) -> str:
    if name.endswith(_UNCHANGING):
        return name
    if ending := max(filter(name.endswith, _PLURALS), key=len, default=""):
        return name.removesuffix(ending) + _PLURALS[ending]
    if re.search(r"[^aeiou]y$", name):
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


def singular_of(name: str) -> str:
    """A name that is not plural stays as it is."""
    for one, many in _PLURALS.items():
        if name.lower().endswith(many):
            return name[: -len(many) + 1] + one[1:]
    return re.sub(
        r"(?<=[^aeiou])ies$", "y", re.sub(r"(?:(?<=x)|(?<=ch|sh|ss))es$|(?<![su])(?<!ie)s$", "", name)
    )
