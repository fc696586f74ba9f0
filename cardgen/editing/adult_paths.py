"""Whether the names on a file's path say that what `add` takes from it is 18+."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardgen.files.adult.names import Verdict, is_adult_heading, judge_name
from cardgen.messages.problem import Location, Problem
from cardgen.model.photo import Photo
from cardgen.model.project import Project


class PathJudge:
    """It says once, in `problems`, which name marked some cards, or left a doubt."""

    def __init__(
        self, project: Project, given: Iterable[Path], with_marks: Iterable[Path], problems: list[Problem]
    ) -> None:
        """`with_marks` are the lists that mark some of their own cards, and so leave no doubt about the rest."""
        self._with_marks = {Path(os.path.normpath(path)) for path in with_marks}
        self._project = project
        self._given = {Path(os.path.normpath(path)) for path in given}
        self._problems = problems
        self._reported: set[Path] = set()
        self._judge_path = cache(self._judge_path_afresh)

    def judge(self, file: Path, photo: Photo | None) -> Verdict:
        """Judge a card by the file that it came from, and by that of its photo."""
        verdict = self._judge_path(photo.path, True) if photo else Verdict.NO
        if photo and photo.path == file:
            return verdict
        return max(verdict, self._judge_path(file, False))

    def _judge_path_afresh(self, file: Path, is_photo: bool) -> Verdict:
        file = Path(os.path.normpath(file))
        verdicts = {file: self._judge_step(file, file.stem, is_photo)}
        for folder in file.parents:
            is_archive = os.path.isfile(folder)  # noqa: PTH113 (pathlib raises on a name that is too long)
            verdicts[folder] = self._judge_step(folder, folder.stem if is_archive else folder.name, is_photo=False)
        step = max(verdicts, key=lambda step: verdicts[step])
        if verdicts[step] and step not in self._reported:
            self._reported.add(step)
            self._problems.append(_problem(step, verdicts[step]))
        return verdicts[step]

    def _judge_step(self, step: Path, name: str, is_photo: bool) -> Verdict:
        if self._project.root.is_relative_to(step) and step not in self._given:
            # A folder above the project counts only if its name can mean nothing else.
            return Verdict.YES if is_adult_heading(name) else Verdict.NO
        verdict = judge_name(name)
        was_given = step in self._given or not self._given.isdisjoint(step.parents)
        # A photo's own name describes it, and "dirty dog.jpg" is no mark.
        if verdict is Verdict.MAYBE and (is_photo or not was_given or step in self._with_marks):
            return Verdict.NO
        return verdict


def _problem(step: Path, verdict: Verdict) -> Problem:
    if verdict is Verdict.YES:
        return Problem(Location(step), "marked as 18+, because of this name", "note")
    return Problem(Location(step), "cannot tell from this name whether it is 18+", code="adult-name")
