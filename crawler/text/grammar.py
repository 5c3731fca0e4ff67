"""Words that bend to a template's hints: `{who:The}`, `{item:acc,count}`, `{who:hits/hit}`."""

from collections.abc import Sequence
from dataclasses import dataclass

from crawler.text.declension import CASES, GENDERS, Forms, number_of
from crawler.text.language import _, language

_COUNTED_IN_GENITIVE = ("nom", "acc", "voc")


def listed(words: Sequence[str]) -> str:
    """ "A, B and C"."""
    if len(words) < 2:
        return "".join(words)
    return _("{first} and {last}").format(first=", ".join(words[:-1]), last=words[-1])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _is_choice(hint: str) -> bool:
    return "/" in hint or "|" in hint


def _agree(choices: str, number: int, gender: str) -> str:
    """Pick from `singular/plural/genitive`, each of which may be `m|f|n|i`."""
    numbers = choices.split("/")
    if number == 2 and len(numbers) < 3:
        number, gender = 0, "n"  # "pět skřetů uteklo"
    by_gender = numbers[min(number, len(numbers) - 1)].split("|")
    index = GENDERS.index(gender)
    if index >= len(by_gender):
        index = 1 if number and len(by_gender) > 1 else 0
    return by_gender[index]


class Quantity(int):
    """A number that can choose its unit: `{days} {days:day/days}`."""

    def __format__(self, hint: str) -> str:
        if not _is_choice(hint):
            return super().__format__(hint)
        choices = hint.split("/")
        return choices[min(number_of(self), len(choices) - 1)]


class Verbatim(str):
    """Text that no hint bends, except that a capital hint gives it a capital."""

    def __format__(self, hint: str) -> str:
        if _is_choice(hint):
            return _agree(hint, 0, "m")
        return capital(self) if hint[:1].isupper() else str(self)


@dataclass(slots=True)
class Noun:
    forms: Forms
    count: int = 1
    counted: bool = False  # shows its count without being asked
    proper: bool = False  # takes no article
    definite: bool = False  # the only one of its kind here, so never "a"
    tag: str = ""  # tells one of several apart: goblin 2

    def __format__(self, hint: str) -> str:
        if _is_choice(hint):
            return _agree(hint, self._number(), self.forms.gender)
        text = self._bent(hint.lower().split(","))
        return capital(text) if hint[:1].isupper() else text

    def _number(self) -> int:
        return number_of(self.count) or int(self.forms.always_plural)

    def _bent(self, hints: list[str]) -> str:
        forms, case = self.forms, next((hint for hint in hints if hint in CASES), "nom")
        if self.count != 1 and ("count" in hints or (self.counted and "the" not in hints)):
            number = self._number()
            case = "gen" if number == 2 and case in _COUNTED_IN_GENITIVE else case
            return f"{self.count} {(forms.plural if number else forms.singular)[CASES.index(case)]}"
        many = self.count != 1 or "plural" in hints
        word = (forms.plural if many else forms.singular)[CASES.index(case)]
        indefinite = "a" in hints or "count" in hints or (self.counted and "the" not in hints)
        if self.tag:
            return f"{word} {self.tag}"
        if self.proper or forms.declined or language() != "en":
            return word
        if "the" in hints or self.definite:
            return f"the {word}" if indefinite or "the" in hints else word
        if indefinite and not many:
            return f"an {word}" if word[:1].lower() in ("a", "e", "i", "o", "u") else f"a {word}"
        return word


@dataclass(slots=True)
class Several:
    """Nouns in a list, each bent alike."""

    nouns: list[Noun]

    def __format__(self, hint: str) -> str:
        if len(self.nouns) == 1:
            return format(self.nouns[0], hint)
        if _is_choice(hint):
            genders = {noun.forms.gender for noun in self.nouns}
            return _agree(hint, 1, "m" if "m" in genders else "f")
        text = listed([format(noun, hint.lower()) for noun in self.nouns])
        return capital(text) if hint[:1].isupper() else text
