"""What became of each thing in a party file that was not taken as written."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from crawler.content.reading.spelling import excerpt, tidy
from crawler.model.errors import N_, Problem

Fate = Literal["converted", "carried", "dropped"]
FATES: tuple[Fate, ...] = ("converted", "carried", "dropped")


class Remark(NamedTuple):
    fate: Fate
    words: Problem


@dataclass
class Remarks:
    """On one hero, or on the party as a whole."""

    said: list[Remark] = field(default_factory=list)
    foreign: bool = False  # it was written for another game, so what breaks our rules is fitted to them

    def add(self, fate: Fate, message: str, /, **details: object) -> None:
        self.said.append(Remark(fate, Problem(message, **details)))

    def became(self, written: str, ours: object) -> None:
        self.foreign = True
        self.add("converted", N_("“{written}” became {ours}."), written=excerpt(tidy(written)), ours=ours)

    def unruled(self, written: str) -> None:
        self.add("dropped", N_("“{written}” was dropped: we have no rule for it."), written=excerpt(written))
