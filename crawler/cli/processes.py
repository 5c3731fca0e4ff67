"""Long work on every core."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
R = TypeVar("R")
MapAll = Callable[[Callable[[Any], Any], Iterable[Any], int], Iterator[Any]]  # the last: items to a parcel

MOST = 61  # Windows allows no more
AHEAD = 16  # parcels handed in for each process, so that one slow parcel leaves none idle

jobs_option = click.option(
    "--jobs", type=click.IntRange(1, MOST), metavar="N", help="Processes; by default, one a core."
)


def cores() -> int:
    return min(
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, MOST
    )


@contextmanager
def workers(jobs: int) -> Iterator[MapAll]:
    """Gives a `map` that keeps this many processes busy. If it is left early, they drop what is in hand."""
    if jobs == 1:
        yield lambda do, items, _parcel: map(do, items)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_listen_for_stop) as pool:
        try:
            with _interrupts_held():
                pool.submit(int)  # which forks them all, before there is a bar's thread
            yield partial(_in_order, pool, AHEAD * jobs)
        except BaseException:
            with _interrupts_held():
                for pid in filter(None, (worker.pid for worker in set(active_children()) - others)):
                    with suppress(OSError):
                        os.kill(pid, signal.SIGINT)
                pool.shutdown(cancel_futures=True)
            raise


def _in_order(
    pool: "Executor", most: int, do: Callable[[T], R], items: Iterable[T], parcel: int
) -> Iterator[R]:
    """`pool.map` would hand in every item first, and a million take seconds and a gigabyte."""
    due: deque[Future[list[R]]] = deque()
    left = iter(items)
    while some := list(islice(left, parcel)):
        with _interrupts_held():  # it may start a process
            due.append(pool.submit(_work_on, do, some))
        if len(due) >= most:
            yield from due.popleft().result()
    while due:
        yield from due.popleft().result()


@contextmanager
def _interrupts_held(hold: bool = True) -> Iterator[None]:
    """Ctrl+C waits until after this. A process that is started here holds it until it is ready for it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_stopped = _busy = False  # in a worker


def _listen_for_stop() -> None:
    def stop(_number: int, _frame: object) -> None:
        global _stopped
        again, _stopped = _stopped, True
        if _busy and not again:  # raised anywhere else, it would print a traceback
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, stop)


def _work_on(do: Callable[[T], R], items: list[T]) -> list[R]:
    global _busy
    try:
        _busy = True
        with _interrupts_held(False):
            if _stopped:
                raise KeyboardInterrupt
            return list(map(do, items))
    finally:
        _busy = False
