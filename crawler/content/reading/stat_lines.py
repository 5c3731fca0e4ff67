"""A monster's stat line as B/X and its kin print it: "AC 7 [12], HD 1 (4hp), Att 1 × weapon (1d6), ML 8"."""

import re
from typing import NamedTuple

from crawler.content.reading.spelling import excerpt, plain_marks
from crawler.model.errors import N_, BadInput, Problem, together

MAX_LENGTH = 2000
UNARMOURED = 9  # descending; ascending it is one more
_BOTH_WAYS = 19  # a descending number and its ascending twin add up to this
_MOST_INCHES = 24  # a move of no more, with no sign of feet, is in tens of feet
_WEAPON = 3.5  # the damage of "by weapon"

_LABELS = {
    "AAC": r"aac|ascending ac",
    "AC": r"d?ac|armou?r class|tz|třída zbroje",
    "HD": r"hd|hit di[c]?e|kž|kostky životů",
    "hp": r"(?:hp|hit points)(?=[:=* ]*\d)",
    "THAC0": r"thac[0o]",
    "AB": r"b?ab|attack bonus|to[ -]hit",
    "Att": r"(?:no\.? of |# ?)?(?:attacks?|att?|atks?)|útoky?",
    "Dmg": r"damage|dmg|dam|zranění|d(?=[:. ]+(?:\d+ ?[-d]|by|weapon))",
    "MV": r"mv|move(?:ment)?|speed|pohyb",
    "ML": r"ml|morale|morálka",
    "NA": r"na|(?:no\.?|number|#) ?app(?:earing)?|no\.? enc|počet",
    "SV": r"sv|saves?(?: as)?|saving throws?|záchrany",
    "AL": r"al|align(?:ment)?|přesvědčení",
    "XP": r"xpv?|cl/xp|zk",
    "TT": r"tt|treasure(?: type)?|hoard class|poklad",
    "Special": r"sa|sd|special(?: attacks?| defen[cs]es?)?",
}
_LABEL = re.compile(
    r"(?<![^\s,;.|)\]*])(?:"
    + "|".join(f"(?P<{label}>{spelt})" for label, spelt in _LABELS.items())
    + r")(?![^\W\d])",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"\([^()]*\)")
_BOLD = re.compile(r"(?<![\d*])\*\*([^\W\d][^*]{0,20})\*\*")  # in Markdown
_HIT_DICE = re.compile(
    r"(?:(?P<part>1/[2348]|0[.,]5|1 ?hp|1d[1-4]\b|1-4 ?hp)|(?P<dice>\d{1,2})(?:d\d+)?)"
    r"\** ?(?P<plus>[+-] ?\d{1,2})?(?![\d/]|[.,]\d| ?(?:to|or) \d)"
)
_DAMAGE = re.compile(
    r"(\d{0,2})[dk](\d{1,3})(?: ?([+-]) ?(\d{1,2})(?![\dd]))?|(\d{1,2})-(\d{1,3})|^(\d{1,2})\b"
)
_COUNT = re.compile(r"[\s\[]*(\d{1,2})(?![\ddk-])")
_DICE = re.compile(r"(\d?)[dk](\d{1,2})|1-(\d{1,2})|(\d{1,2})(?![\d-])")
_UNREADABLE = N_("In the stat line, “{text}” cannot be read. Write it like “{example}”.")
_EXAMPLES = {
    "AC": "AC 7 [12]", "AAC": "AAC 12", "HD": "HD 3+1", "THAC0": "THAC0 19", "AB": "AB +1",
    "MV": "MV 60' (20')", "ML": "ML 8",
}  # fmt: skip


class StatLine(NamedTuple):
    """None is for what the line does not say."""

    armour_class: int  # descending
    hit_dice: int  # 0 for less than one
    extra_hp: int
    stars: int  # one for each special power
    attack_bonus: int | None
    damage: float | None  # in a round in which every attack hits
    speed: int | None  # feet a turn
    morale: int | None
    number: str | None  # dice
    words: str  # what it says of attacks and powers, in lower case
    unused: tuple[str, ...]  # the parts that mean nothing here, as written


def read_stat_line(text: str) -> StatLine:
    """Raises `BadInput` with everything that is wrong in it."""
    if len(text) > MAX_LENGTH:
        raise BadInput("A stat line may have {limit} characters at most.", limit=MAX_LENGTH)
    line = _Parts(text)
    armour, (dice, extra) = line.armour_class(), line.hit_dice()
    thac0, bonus = line.number("THAC0", 1, 25), line.number("AB", -5, 30)
    speed, morale = line.speed(), line.number("ML", 2, 12)
    if line.problems:
        raise together(line.problems)
    return StatLine(
        armour_class=armour,
        hit_dice=dice,
        extra_hp=extra,
        stars=line.values["HD"].count("*"),
        attack_bonus=bonus if thac0 is None else _BOTH_WAYS - thac0,
        damage=_damage(line.take("Att"), line.take("Dmg")),
        speed=speed,
        morale=morale,
        number=line.appearing(),
        words=" ".join(line.values.get(label, "") for label in ("Att", "Dmg", "Special")),
        unused=tuple(line.unused.values()),
    )


class _Parts:
    def __init__(self, text: str) -> None:
        text = " ".join(_BOLD.sub(r"\1", plain_marks(text)).split())
        self.values: dict[str, str] = {}
        self.unused: dict[str, str] = {}
        self.problems: list[Problem] = []
        labels: dict[str, re.Match[str]] = {}
        for found in _LABEL.finditer(_masked(text)):
            if (label := str(found.lastgroup)) not in labels:
                labels[label] = found
            elif label in ("AC", "HD") and re.match(r"[:= ]*\d", text[found.end() :]):
                self.problems.append(Problem(N_("The stat line gives “{key}” twice."), key=label))
        starts = [found.start() for found in labels.values()]
        for (label, found), end in zip(labels.items(), [*starts[1:], len(text)], strict=False):
            self.values[label] = text[found.end() : end].strip(" :=.,;|").lower()
            self.unused[label] = text[found.start() : end].strip(" .,;|")
        self._written = dict(self.unused)

    def take(self, label: str) -> str:
        self.unused.pop(label, None)
        return self.values.get(label, "")

    def _unreadable(self, label: str) -> None:
        if label in self._written:
            problem = Problem(_UNREADABLE, text=excerpt(self._written[label]), example=_EXAMPLES[label])
        else:
            message = N_("The stat line has no “{key}”. Add it, like “{example}”.")
            problem = Problem(message, key=label, example=_EXAMPLES[label])
        self.problems.append(problem)

    def number(self, label: str, low: int, high: int) -> int | None:
        if not re.search(r"\d", self.values.get(label, "")):  # "ML n/a"
            return None
        found = re.match(r"[+-]?\d{1,3}(?![\dd])", self.take(label))
        if found and low <= int(found[0]) <= high:
            return int(found[0])
        self._unreadable(label)
        return None

    def armour_class(self) -> int:
        """No descending one is worse than unarmoured, so a higher number is ascending."""
        ascending, label = (
            self.take("AAC"),
            "AC" if "AC" in self.values or "AAC" not in self.values else "AAC",
        )
        found = re.match(r"\[?([+-]?\d{1,2})(?!\d)", self.take("AC") or ascending)
        if not found or not -10 <= int(found[1]) <= 30:
            self._unreadable(label)
            return UNARMOURED
        number = int(found[1])
        return _BOTH_WAYS - number if label == "AAC" or number > UNARMOURED else number

    def hit_dice(self) -> tuple[int, int]:
        found = _HIT_DICE.match(self.take("HD"))
        plus = int(found["plus"].replace(" ", "")) if found and found["plus"] else 0
        dice = int(found["dice"] or 0) if found else 0
        if not found or plus < -max(dice, 1) or dice > 40:  # "3-7" is several monsters
            self._unreadable("HD")
        return dice, plus

    def speed(self) -> int | None:
        """The first that is given, which is on foot."""
        if "MV" not in self.values:
            return None
        text = self.take("MV")
        found = re.search(r"(\d{1,4}) ?(''|\"|'|ft|feet|stop|m\b)?", text)
        if not found and not re.match(r"none|nil|immobile|-|$", text):
            self._unreadable("MV")
        if not found:
            return 0
        number, unit = int(found[1]), found[2]
        if unit == "m":
            return round(number / 3) * 10
        in_inches = unit in (None, '"', "''") and number <= _MOST_INCHES and "(" not in text
        return number * 10 if in_inches else number

    def appearing(self) -> str | None:
        """In a dungeon, which is the first of the two."""
        found = _DICE.match(self.values.get("NA", ""))
        if not found or not int(sides := found[2] or found[3] or found[4]) or found[1] == "0":
            return None
        self.take("NA")
        return str(int(sides)) if found[4] else f"{found[1] or 1}d{int(sides)}"


def _masked(text: str) -> str:
    """The same length, with nothing in its round brackets."""
    return _BRACKETS.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", text)


def _split(text: str, separator: str) -> list[str]:
    """But not within round brackets."""
    cuts = [0, *(end for found in re.finditer(separator, _masked(text)) for end in found.span()), len(text)]
    return [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _damage(attacks: str, damage: str) -> float | None:
    """Of attacks to choose from, the worst."""
    if not damage:
        return max(map(_routine, _split(attacks, r"\b(?:or|nebo)\b"))) or None
    blows = _split(_split(damage, r"\b(?:or|nebo)\b")[0], r"[/,;]")
    count = sum(map(_count, _split(_split(attacks, r"\b(?:or|nebo)\b")[0], r"[/,]")))
    return sum(map(_average, blows)) * (count if len(blows) == 1 else 1) or None


def _routine(attacks: str) -> float:
    """Such as "2 × claw (1d4), 1 × bite (1d8)"."""
    total = 0.0
    for attack in _split(attacks, r"[/,;]|\band\b|(?<=\)) ?\+"):
        inside = [_average(found[0][1:-1]) for found in _BRACKETS.finditer(attack)]
        total += _count(attack) * (max(inside, default=0) or _average(attack.lstrip("0123456789[")))
    return total


def _count(attack: str) -> int:
    found = _COUNT.match(attack) or re.search(r"[x×] ?(\d{1,2})\b", _masked(attack))
    return int(found[1]) if found else 1


def _average(damage: str) -> float:
    if not (found := _DAMAGE.search(damage)):
        return _WEAPON if re.search("weapon|zbra", damage) else 0
    count, sides, sign, plus, low, high, flat = found.groups()
    if sides:
        return max(int(count or 1) * (int(sides) + 1) / 2 + int(sign + plus if sign else 0), 1)
    return int(flat) if flat else (int(low) + int(high)) / 2
