"""A budget for the memory that photos take while they are decoded on several threads."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition


class MemoryBudget:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._in_use = 0
        self._freed = Condition()

    @contextmanager
    def reserved(self, wanted: int) -> Iterator[None]:
        """Wait for room. A photo larger than the whole budget waits until it is alone."""
        with self._freed:
            self._freed.wait_for(lambda: not self._in_use or self._in_use + wanted <= self._most_bytes)
            self._in_use += wanted
        try:
            yield
        finally:
            with self._freed:
                self._in_use -= wanted
                self._freed.notify_all()


MEMORY = MemoryBudget(400_000_000)
