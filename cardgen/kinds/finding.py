"""What a check found, and how many findings become one line of the table and a few problems."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from cardgen.messages.problem import Location, Problem

Status = Literal["ok", "warning", "error"]
FAMILY_CLAIM = "all of that holds without the 18+ cards"


@dataclass(frozen=True)
class Finding:
    """One case of a check. It holds when `margin` is not negative.

    `claim` gives the numbers; `fault` says it better if it fails.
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
    def fails(self) -> bool:
        return self.margin < 0

    @property
    def severity(self) -> Literal["warning", "error"]:
        return "warning" if self.warning else "error"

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
    """Return the margin of a check that has no numbers."""
    return 0 if condition else -1


def summarise(findings: Iterable[Finding]) -> tuple[list[Proof], list[Problem]]:
    """Return a proof for each check, from the case nearest to failing, and a problem for each place at fault."""
    by_check: dict[str, list[Finding]] = {}
    for finding in findings:
        by_check.setdefault(finding.check, []).append(finding)
    proofs = []
    problems = []
    for check, group in by_check.items():
        # Errors come first, and then the smallest margins.
        group.sort(key=lambda finding: (not finding.fails or finding.warning, finding.margin))
        failed = {finding.place: finding for finding in reversed(group) if finding.fails}
        for finding in reversed(failed.values()):
            problems.append(Problem(finding.place, finding.message, finding.severity))
        closest = group[0]
        if closest.fails:
            proofs.append(Proof(check, closest.severity, closest.fault or closest.claim))
        else:
            proofs.append(Proof(check, "ok", closest.claim))
    return proofs, problems
