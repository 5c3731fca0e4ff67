"""No two in one game share a name, so that the log and a typed command can tell them apart."""

from collections.abc import Iterable, Sequence
from itertools import chain, count

from crawler.content.reading.spelling import fold, unaccented
from crawler.model.creatures import Dog, Hero


def called(name: str, among: Sequence[Hero | Dog]) -> str | None:
    """The id of the first who has a name. Accents count only where they tell two apart."""
    return next(
        (it.id for spell in (fold, unaccented) for it in among if spell(it.name) == spell(name)), None
    )


def is_taken(name: str, taken: Iterable[str]) -> bool:
    return fold(name) in map(fold, taken)


def unused(name: str, taken: Iterable[str], pool: Sequence[str] = ()) -> str:
    """The name if it is free; else the next free one of the pool that it came from; else "Gorm 2"."""
    used, place = set(map(fold, taken)), pool.index(name) if name in pool else None
    others = () if place is None else (*pool[place:], *pool[:place])
    numbered = (f"{name} {number}" for number in count(2))
    return next(one for one in chain([name], others, numbered) if fold(one) not in used)
