"""Long work reports how far it has come. Whoever waits for it may listen."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

# It is given the task, the steps done, and the steps in all.
Listener = Callable[[str, int, int], None]
_Item = TypeVar("_Item")
_listener: ContextVar[Listener | None] = ContextVar("progress listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report_progress(task: str, done: int, total: int) -> None:
    if listener := _listener.get():
        listener(task, done, total)


def tracked(task: str, items: Iterable[_Item], total: int) -> Iterator[_Item]:
    """Yield the items, reporting each as one step of the task."""
    for done, item in enumerate(items, 1):
        yield item
        report_progress(task, done, total)
