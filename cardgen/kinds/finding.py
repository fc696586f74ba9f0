"""What a check found, and how many findings become one line of the table and a few problems."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from cardgen.model.problem import Location, Problem

Status = Literal["ok", "warning", "error"]


@dataclass(frozen=True)
class Finding:
    """It holds when `margin` is not negative. `claim` gives the numbers; `fault` says it better if it fails."""

    check: str
    margin: float
    claim: str
    place: Location
    fault: str = ""
    warning: bool = False


@dataclass(frozen=True)
class Proof:
    check: str
    status: Status
    text: str


def holds(condition: object) -> int:
    return 0 if condition else -1


def summarise(findings: Iterable[Finding]) -> tuple[list[Proof], list[Problem]]:
    """Each check is shown by its closest case, and reported once for each place at fault."""
    by_check: dict[str, list[Finding]] = {}
    for finding in findings:
        by_check.setdefault(finding.check, []).append(finding)
    proofs = []
    problems = []
    for check, group in by_check.items():
        group.sort(key=lambda finding: (finding.margin >= 0 or finding.warning, finding.margin))
        failed = {finding.place: finding for finding in reversed(group) if finding.margin < 0}
        for finding in reversed(failed.values()):
            message = finding.fault or finding.claim
            problems.append(Problem(finding.place, message, "warning" if finding.warning else "error"))
        closest = group[0]
        if closest.margin >= 0:
            proofs.append(Proof(check, "ok", closest.claim))
        else:
            proofs.append(Proof(check, "warning" if closest.warning else "error", closest.fault or closest.claim))
    return proofs, problems
