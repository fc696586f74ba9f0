"""Every change of a sitting, to undo and redo. Use it under the game's lock."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.files.changes import Step, apply_all, reversed_steps
from cardgen.messages.problem import error_at


class Change(NamedTuple):
    label: str
    steps: Sequence[Step]


class History:
    def __init__(self) -> None:
        self._done: list[Change] = []
        self._undone: list[Change] = []

    def record(self, label: str, steps: Sequence[Step]) -> None:
        if steps:
            self._done.append(Change(label, steps))
            self._undone.clear()

    def undo(self) -> str:
        return self._take_back(self._done, self._undone)

    def redo(self) -> str:
        return self._take_back(self._undone, self._done)

    def _take_back(self, source: list[Change], target: list[Change]) -> str:
        """A change that can no longer be taken back is dropped, so that those before it still can."""
        if not source:
            raise error_at(None, "there is nothing more to take back")
        change = source.pop()
        steps = reversed_steps(change.steps)
        apply_all(steps)
        target.append(Change(change.label, steps))
        return change.label

    def as_json(self) -> dict[str, str | None]:
        return {
            "undo": self._done[-1].label if self._done else None,
            "redo": self._undone[-1].label if self._undone else None,
        }
