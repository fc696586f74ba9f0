"""Whether the names on a file's path say that what is taken from it is 18+."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardgen.files.adult.names import Verdict, is_adult_heading, judge_name
from cardgen.intake.questions import IsAdult, key_of
from cardgen.intake.request import Request
from cardgen.messages.problem import Location, Problem
from cardgen.model.photo import Photo
from cardgen.model.project import Project


class PathJudge:
    """Judges the paths of one request. It notes each name that marked some cards, and asks about each doubtful one."""

    def __init__(self, project: Project, request: Request, with_marks: Iterable[Path]) -> None:
        """`with_marks` are the lists that mark some of their own cards, and so leave no doubt about the rest."""
        self._with_marks = {Path(os.path.normpath(path)) for path in with_marks}
        self._project = project
        self._given = {Path(os.path.normpath(path)) for path in request.paths}
        self._answers = request.answers
        self._judge_path = cache(self._judge_path_afresh)
        self.notes: dict[Path, Problem] = {}
        self.questions: dict[Path, IsAdult] = {}

    def is_adult(self, file: Path, photo: Photo | None) -> bool | None:
        """Judge a card by the file that it came from, and by that of its photo. Return None if a question is open."""
        answers = [self._judge_path(photo.path, True)] if photo else []
        if not photo or photo.path != file:
            answers.append(self._judge_path(file, False))
        if any(answers):
            return True
        return None if None in answers else False

    def _judge_path_afresh(self, file: Path, is_photo: bool) -> bool | None:
        file = Path(os.path.normpath(file))
        verdicts = {file: self._judge_step(file, file.stem, is_photo)}
        for folder in file.parents:
            is_archive = os.path.isfile(folder)  # noqa: PTH113 (pathlib raises on a name that is too long)
            verdicts[folder] = self._judge_step(folder, folder.stem if is_archive else folder.name, is_photo=False)
        step = max(verdicts, key=lambda step: verdicts[step])
        if verdicts[step] is Verdict.YES:
            self.notes[step] = Problem(Location(step), "marked as 18+, because of this name", "note")
            return True
        return self._ask(step) if verdicts[step] else False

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

    def _ask(self, step: Path) -> bool | None:
        place = Location(step)
        key = key_of(place, "name")
        answer = self._answers.adult.get(key, self._answers.every_doubt)
        self.questions[step] = IsAdult(key, place, "cannot tell from this name whether it is 18+", "", answer)
        return answer
