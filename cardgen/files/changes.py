"""Changes to a game's files, as steps that can be taken back. Call these under the game's lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from cardgen.messages.problem import CardgenError, error_at
from cardgen.system.safely import write_atomically, write_text, writing
from cardgen.system.text import read_text


class TextChange(NamedTuple):
    """Give a file another text. A text of None is a file that is not there."""

    path: Path
    before: str | None
    after: str | None

    def reversed(self) -> "TextChange":
        return TextChange(self.path, self.after, self.before)

    def apply(self) -> None:
        """Write the text. What has been written since `before` stays; raise if that is on the same lines."""
        current = text_or_none(self.path)
        text = self.after
        if current != self.before:
            text = _merged(self.path, self.before or "", self.after or "", current or "")
        if text is None:
            with writing(self.path):
                self.path.unlink(missing_ok=True)
        else:
            write_text(self.path, text)


class Move(NamedTuple):
    source: Path
    target: Path

    def reversed(self) -> "Move":
        return Move(self.target, self.source)

    def apply(self) -> None:
        with writing(self.target):
            _require_way_is_clear(self.source, self.target)
            self.target.parent.mkdir(parents=True, exist_ok=True)
            self.source.replace(self.target)


class Copy(NamedTuple):
    """Copy a file. With a later Discard this moves it, and card files may name either place meanwhile."""

    source: Path
    target: Path

    def reversed(self) -> "Discard":
        return Discard(self.target, kept=self.source)

    def apply(self) -> None:
        with writing(self.target):
            _require_way_is_clear(self.source, self.target)
            write_atomically(self.target, self.source.read_bytes())


class Discard(NamedTuple):
    """Remove a file of which a copy is `kept`."""

    path: Path
    kept: Path

    def reversed(self) -> Copy:
        return Copy(self.kept, self.path)

    def apply(self) -> None:
        with writing(self.path):
            _require_way_is_clear(self.kept, self.path)
            self.path.unlink(missing_ok=True)


Step = TextChange | Move | Copy | Discard


def _require_way_is_clear(source: Path, target: Path) -> None:
    """Raise unless the source is there, and nothing would be lost with the target."""
    if not source.exists():
        raise error_at(source, "this file is no longer there")
    if target.exists() and target.read_bytes() != source.read_bytes():
        raise error_at(target, "a file of this name is in the way")


def text_or_none(path: Path) -> str | None:
    return read_text(path, []) if path.exists() else None


def apply_all(steps: Sequence[Step]) -> None:
    """Take all of the steps, or none."""
    done: list[Step] = []
    with rolled_back_on_failure(done):
        for step in steps:
            step.apply()
            done.append(step)


@contextmanager
def rolled_back_on_failure(done: Sequence[Step]) -> Iterator[None]:
    """If the block fails, take back these steps. If that fails too, stop: a game is sound after any of its steps."""
    try:
        yield
    except CardgenError:
        with suppress(CardgenError):
            for undoing in reversed_steps(done):
                undoing.apply()
        raise


def reversed_steps(steps: Sequence[Step]) -> list[Step]:
    return [step.reversed() for step in reversed(steps)]


def _merged(path: Path, before: str, after: str, current: str) -> str:
    """Make the change from `before` to `after` in a text that has been changed in other places since."""
    old, new, lines = map(_lines_of, (before, after, current))
    now_at: dict[int, int] = {}
    for start, current_start, length in SequenceMatcher(None, old, lines).get_matching_blocks():
        now_at |= {start + step: current_start + step for step in range(length)}
    for kind, start, end, new_start, new_end in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if kind == "equal":
            continue
        at = now_at.get(start, len(lines))
        if lines[at : at + end - start] != old[start:end]:
            raise error_at(path, "these lines have been changed since, so they were left as they are")
        lines[at : at + end - start] = new[new_start:new_end]
    return "".join(lines)


def _lines_of(text: str) -> list[str]:
    """Split at newlines only, so that a caption with a Unicode line separator stays whole."""
    return [line + "\n" for line in text.removesuffix("\n").split("\n")] if text else []
