"""The log of one command while it is being told."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from crawler.model.events.base import Event
from crawler.model.knowledge import Knowledge
from crawler.text.language import prose
from crawler.text.nouns import say

# "quiet" is routine, which the screen shows only until the next command. The rest is news.
Tone = Literal["plain", "quiet", "good", "bad", "danger", "story", "rule"]
E = TypeVar("E", bound=Event)


class Entry(NamedTuple):
    text: str
    tone: Tone = "plain"
    rule: str = ""  # the rulebook's entry that the line opens


class Log:
    def __init__(self, known: Knowledge, events: Sequence[Event], whole: Sequence[Event]) -> None:
        self.known, self.events = known, events
        self.whole = whole  # with those that have no words of their own
        self.entries: list[Entry] = []
        self.told = 0  # events so far
        self.walk_began: int | None = None  # the entry before which a walk is reported
        self.running: bool | None = None  # none outside a round
        self._folds: dict[tuple[object, ...], tuple[Entry, list[str], int]] = {}
        self._unfilled: list[tuple[Entry, dict[str, object]]] = []  # folds, most of which are replaced
        self._counts: dict[tuple[object, ...], tuple[Entry, int]] = {}

    def say(self, template: str, tone: Tone = "plain", rule: str = "", /, **details: object) -> None:
        self._settle(details.get("who"))
        entry = Entry(say(self.known, template, **details), tone, rule)
        if not self.entries or self.entries[-1] != entry or tone in ("good", "bad"):
            self.entries.append(entry)

    def read_out(self, text: str, rule: str = "", text_id: str = "") -> None:
        """A map's or the content's own words. Two doors may bear one sign, which is read once."""
        entry = Entry(prose(text, text_id), "story", rule)
        if text and entry not in self.entries:
            self.entries.append(entry)

    def fold(
        self,
        template: str,
        tone: Tone,
        rule: str,
        who: str,
        amount: int = 0,
        /,
        *,
        last: bool = False,
        **details: object,
    ) -> None:
        """Say a thing once of everyone that it is true of, with their amounts added up.

        It is told where it first happened, or with `last` where it last did.
        """
        if not last:
            self._settle(who)
        key = (template, tone, *details.values())
        before, everyone, total = self._folds.get(key, (None, [], 0))
        everyone, total = [*everyone, who], total + amount
        entry = Entry(template, tone, rule)
        self._unfilled.append((entry, {**details, "who": everyone, "amount": total}))
        self._folds[key] = entry, everyone, total
        index = self._index_of(before)
        del self.entries[index : index + 1]
        self.entries.insert(len(self.entries) if last else index, entry)

    def count(
        self, first: str, several: str, tone: Tone, rule: str, amount: int = 1, /, **details: object
    ) -> None:
        """Say a thing once however often it happens. From the second time, `several` gives the amount."""
        key = (first, *details.values())
        before, total = self._counts.get(key, (None, 0))
        entry = Entry(
            say(self.known, several if before else first, amount=total + amount, **details), tone, rule
        )
        self._counts[key] = entry, total + amount
        index = self._index_of(before)
        self.entries[index : index + 1] = [entry]

    def finished(self) -> list[Entry]:
        """The entries, with the folds that are left filled in."""
        details = {id(entry): its for entry, its in self._unfilled}
        return [
            it._replace(text=say(self.known, it.text, **details[id(it)])) if id(it) in details else it
            for it in self.entries
        ]

    def _index_of(self, entry: Entry | None) -> int:
        return next((n for n, old in enumerate(self.entries) if old is entry), len(self.entries))

    def _settle(self, who: object) -> None:
        """Blows on someone stay where they were told, once something more has been said of them."""
        for key in [key for key in self._folds if key[-1] == who]:
            del self._folds[key]

    def new_paragraph(self) -> None:
        """What follows is not folded into what went before."""
        self._folds.clear()
        self.walk_began = None

    def coming(self, kind: type[E]) -> E | None:
        """The next event, if it is of this kind."""
        event = self.events[self.told] if self.told < len(self.events) else None
        return event if isinstance(event, kind) else None

    def follows(self, kind: type[Event]) -> bool:
        """Whether the event before this one was of this kind."""
        return self.told > 1 and isinstance(self.events[self.told - 2], kind)

    def skip(self) -> None:
        """The next event has been told along with this one."""
        self.told += 1

    def earlier(self, kind: type[E]) -> list[E]:
        """Those of this kind that came before the one being told."""
        return [event for event in self.events[: self.told - 1] if isinstance(event, kind)]

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


TELLERS: dict[type[Event], Callable[[Log, Any], None]] = {}


def tells(kind: type[E]) -> Callable[[Callable[[Log, E], None]], Callable[[Log, E], None]]:
    def register(teller: Callable[[Log, E], None]) -> Callable[[Log, E], None]:
        TELLERS[kind] = teller
        return teller

    return register
