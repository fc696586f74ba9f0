"""What checking a game found."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from cardgen.kinds.finding import Proof
from cardgen.messages.phrases import span
from cardgen.messages.problem import CardgenError, Problem, errors_in


@dataclass(frozen=True)
class Report:
    game: str
    problems: tuple[Problem, ...]
    proofs: tuple[Proof, ...] = ()
    players: range = range(0)

    @property
    def ok(self) -> bool:
        return not errors_in(self.problems)

    @property
    def verdict(self) -> str:
        if not self.ok:
            return "not ready to print"
        if not self.proofs:
            return "valid"
        return f"complete for {span(self.players[0], self.players[-1])} players"

    def with_remedies(self, remedies: Mapping[str, str]) -> "Report":
        return replace(self, problems=tuple(problem.with_remedy(remedies) for problem in self.problems))

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.game,
            "ok": self.ok,
            "verdict": self.verdict,
            "checks": [{"check": proof.check, "status": proof.status, "text": proof.text} for proof in self.proofs],
            "problems": [problem.as_json() for problem in self.problems],
        }


def require_ok(*reports: Report) -> None:
    if not all(report.ok for report in reports):
        raise CardgenError(*(problem for report in reports for problem in report.problems))


def in_reading_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Return each problem once, by file and line."""

    def position(problem: Problem) -> tuple[str, int, int]:
        place = problem.place
        if place is None:
            return "", 0, 0
        return str(place.file), place.line or 0, place.column or 0

    distinct = {(problem.place, problem.message): problem for problem in problems}
    return tuple(sorted(distinct.values(), key=position))
