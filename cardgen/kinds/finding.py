"""What a check found, and how many findings become one line of the table and a few problems."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from cardgen.messages.problem import Location, Problem

Status = Literal["ok", "warning", "error"]
FAMILY_CLAIM = "all of that holds without the 18+ cards"


@dataclass(frozen=True)
class Finding:
    """It holds when `margin` is not negative. `claim` gives the numbers; `fault` says it better if it fails.

    `place` is the line to mend, and `rules` are the lines of the rules that ask for it.
    """

    check: str
    margin: float
    claim: str
    place: Location
    fault: str = ""
    warning: bool = False
    rules: Sequence[Location] = ()

    @property
    def message(self) -> str:
        """What is wrong, with the lines of the rules that it rests on."""
        lines = dict.fromkeys(rule.brief for rule in self.rules if rule.line)
        cited = f" ({', '.join(lines)})" if lines else ""
        return (self.fault or self.claim) + cited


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
            problems.append(Problem(finding.place, finding.message, "warning" if finding.warning else "error"))
        closest = group[0]
        if closest.margin >= 0:
            proofs.append(Proof(check, "ok", closest.claim))
        else:
            proofs.append(Proof(check, "warning" if closest.warning else "error", closest.fault or closest.claim))
    return proofs, problems
