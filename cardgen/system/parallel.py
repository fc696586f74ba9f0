"""Work on all cores, for jobs that spend their time outside Python."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from cardgen.messages.problem import CardgenError

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_all_cores(work: Callable[[_Job], _Result], jobs: Sequence[_Job]) -> Iterator[_Result | CardgenError]:
    """The result of each job in order, or the reason why it has none."""

    def attempt(job: _Job) -> _Result | CardgenError:
        try:
            return work(job)
        except CardgenError as error:
            return error

    if len(jobs) < 2:
        yield from map(attempt, jobs)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(cores())
    try:
        yield from pool.map(attempt, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
