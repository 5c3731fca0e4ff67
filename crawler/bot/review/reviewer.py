"""Sharing out the tries of a review. Every die is named, so the answer does not depend on who rolls it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from crawler.bot.review import deciding, judging, ways
from crawler.bot.review.judging import Review, Tried
from crawler.bot.review.playing_out import Outcome, Start, play_out
from crawler.bot.review.ways import Way
from crawler.model.errors import BadInput
from crawler.runs.playback import Playback
from crawler.runs.work import Work, part

FIRST_TRIES, FEWEST_TRIES, MOST_TRIES = 10, 20, 100  # of each way
# The work is counted in commands and not in seconds, which would differ from one review to the next.
WORK, A_COPY = 12_000, 3
LAST_FIGHT = 3  # shares of the work, where another moment has one
OPENED, STUDIED, FIRST_TRIED = 0.02, 0.05, 0.2  # shares of the work


class Try(NamedTuple):
    position: int
    way: Way
    number: int


PlayAll = Callable[[Sequence[Try]], Iterable[Outcome]]


class Trier:
    def __init__(self, playback: Playback) -> None:
        self._start = lru_cache(None)(lambda position: Start(deciding.world_at(playback, position)))

    def play(self, it: Try) -> Outcome:
        world = self._start(it.position).with_dice(f"review {it.position} {it.number}")
        return play_out(world, ways.commands(world.known, it.way))


@lru_cache(1)
def _trier_for(path: Path) -> Trier:
    return Trier(Playback.open(path))


def play_apart(path: Path, it: Try) -> Outcome:
    """For another process, which opens the run for itself."""
    return _trier_for(path).play(it)


class Reviewer:
    @classmethod
    def opening(cls, path: Path) -> "Work[Reviewer]":
        reviewer = cls((yield from part(Playback.opening(path), 0, OPENED)))
        yield from part(reviewer._studying(), OPENED, STUDIED)
        return reviewer

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self.known, self.notices = playback.last_known, playback.notices
        if not self.known.ending:
            if self.notices:
                raise BadInput(
                    "The run's end cannot be read, so it has no review. {cause}", cause=self.notices[0]
                )
            raise BadInput(
                "The run is not over, and a review would tell its secrets. Finish it, or retire in town."
            )
        self.ending = self.known.ending

    def _studying(self) -> Work[None]:
        self._groups = yield from deciding.moments_of(self._playback)
        self._moments = [moment for group in self._groups for moment in group]
        self._outcomes: list[list[list[Outcome]]] = [[[] for _way in it.ways] for it in self._moments]

    def work(self, play_all: PlayAll | None = None) -> Work[None]:
        """It yields after each try, and can be left and asked for again."""
        play_all = play_all or partial(map, Trier(self._playback).play)
        yield from part(self._top_up([FIRST_TRIES] * len(self._moments), play_all), STUDIED, FIRST_TRIED)
        yield from part(self._top_up(self._affordable(), play_all), FIRST_TRIED, 1)

    def review(self) -> Review:
        """Once the work is done."""
        outcomes = iter(self._outcomes)
        groups = [
            [judging.finding(it, [*map(Tried, it.ways, next(outcomes))]) for it in group]
            for group in self._groups
        ]
        return judging.review_of(groups, self.ending.outcome)

    def _top_up(self, wanted: Sequence[int], play_all: PlayAll) -> Work[None]:
        """The moments take turns, so that the work goes at an even pace."""
        due = [
            (Try(moment.position, way, number), outcomes, number / count)
            for moment, by_way, count in zip(self._moments, self._outcomes, wanted, strict=True)
            for way, outcomes in zip(moment.ways, by_way, strict=True)
            for number in range(len(outcomes), count)
        ]
        due.sort(key=lambda it: it[2])
        for done, outcome in enumerate(play_all([it[0] for it in due])):
            due[done][1].append(outcome)
            yield (done + 1) / len(due)

    def _affordable(self) -> list[int]:
        """By the cost of the first tries. Each moment has its share, and what the cheaper ones leave."""
        costs = [
            sum(A_COPY + it.commands for way in by_way for it in way[:FIRST_TRIES])
            for by_way in self._outcomes
        ]
        shares = [LAST_FIGHT if it.kind == "encounter" and it.outcome.ending else 1 for it in self._moments]
        counts, left, unserved = [0] * len(costs), WORK, sum(shares)
        for index in sorted(range(len(costs)), key=lambda index: costs[index] / shares[index]):
            batches = left * shares[index] // unserved // costs[index]
            unserved -= shares[index]
            counts[index] = max(min(FIRST_TRIES * batches, MOST_TRIES), FEWEST_TRIES)
            left -= costs[index] * counts[index] // FIRST_TRIES
        return counts
