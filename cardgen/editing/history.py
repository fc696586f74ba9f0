"""Every change of a sitting, to undo and redo. Use it under the game's lock."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from cardgen.files.changes import Step, apply_all, reversed_steps
from cardgen.messages.problem import CardgenError, OutputError, error_at


class Change(NamedTuple):
    """What one Undo takes back. A page names it by its `id`, so that it takes back the one that it shows."""

    id: int
    label: str
    steps: Sequence[Step]


class History:
    def __init__(self) -> None:
        self._ids = count(1)
        self._done: list[Change] = []
        self._undone: list[Change] = []

    def new_id(self) -> int:
        return next(self._ids)

    def record(self, change: Change, joins_the_last: bool = False) -> None:
        """Keep a change that has been made. One that `joins_the_last` becomes part of that, if their labels match."""
        if not change.steps:
            return
        if joins_the_last and self._done and self._done[-1].label == change.label:
            change = change._replace(steps=[*self._done.pop().steps, *change.steps])
        self._done.append(change)
        self._undone.clear()

    def is_next(self, change_id: int) -> bool:
        """Whether this is the change that Undo or Redo would take anyway."""
        return any(change.id == change_id for change in self._done[-1:] + self._undone[-1:])

    def undo(self, change_id: int | None = None) -> Change:
        """Take back the change of this id, or else the last. What was done after it stays."""
        return self._take_back(self._done, self._undone, change_id)

    def redo(self, change_id: int | None = None) -> Change:
        return self._take_back(self._undone, self._done, change_id)

    def _take_back(self, source: list[Change], target: list[Change], change_id: int | None) -> Change:
        """Reverse a change, and move it to `target`. One that fails is kept: it may be the only way back to a photo."""
        found = [change for change in source if change_id in (None, change.id)]
        if not found:
            message = "that has been taken back already" if change_id else "there is nothing more to take back"
            raise error_at(None, message)
        change = found[-1]
        steps = reversed_steps(change.steps)
        try:
            apply_all(steps)
        except OutputError:
            raise
        except CardgenError:
            if change is source[-1]:
                # Its files have been changed by hand, and it must not stand in the way of those before it.
                source.insert(0, source.pop())
            raise
        source.remove(change)
        target.append(change._replace(steps=steps))
        return change

    def as_json(self) -> dict[str, object]:
        """Return the changes that Undo and Redo would take back."""
        stacks = {"undo": self._done, "redo": self._undone}
        return {way: {"id": stack[-1].id, "label": stack[-1].label} if stack else None for way, stack in stacks.items()}
