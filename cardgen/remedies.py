"""How the terminal words the remedy for each code of problem. The Python API takes the same options, and shares it."""

from collections.abc import Iterable

from cardgen.messages.problem import Problem

REMEDIES = {
    "adult-name": "{message}; if it is, give --adult, and if not, rename it",
    "backs-near-edge": "{message}; try one sheet first, or use --sides fold",
    "encoding-guessed": "{message}; if letters look wrong, save it as UTF-8, or add it with --encoding",
    "never-printed": '{message}; build it, print it, and run "cardgen mark-printed {game}"',
    "no-face-model": '{message}; get it with "cardgen frame --fetch-model"',
    "no-header": '{message} Add a header row that names it "text", or give --column with a letter: {headings}',
    "no-own-cards": '{message}; add some with "cardgen add"',
    "no-rules": "{message}, so --players changes nothing",
    "no-such-path": "{message}; a caption goes after --text",
    "sheet-set-aside": '{message}; give it a header "text" and show it, or choose with --sheet',
    "twin-columns": "{message}; rename one, or give --column: {headings}",
    "unknown-only": "--only: {message}",
    "which-column": '{message} Name it "text", or give --column: {headings}',
    "which-deck": "{message} Give --deck: {decks}",
    "which-sheet": '{message} Give it a header "text", or give --sheet: {sheets}',
}


def with_remedies(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(problem.with_remedy(REMEDIES) for problem in problems)
