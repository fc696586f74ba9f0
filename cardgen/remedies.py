"""How the terminal words the remedy for each code of problem. The Python API takes the same options, and shares it."""

from collections.abc import Iterable

from cardgen.messages.problem import Problem

REMEDIES = {
    "backs-near-edge": "{message}; try one sheet first, or use --sides fold",
    "encoding-guessed": "{message}; if letters look wrong, save it as UTF-8, or add it with --encoding",
    "mostly-talk": "{message}; --best-captions 40 takes only the best",
    "never-printed": '{message}; build it, print it, and run "cardgen mark-printed {game}"',
    "no-face-model": '{message}; get it with "cardgen frame --fetch-model"',
    "no-header": '{message} Add a header row that names it "text", or give --column with a letter: {headings}',
    "no-own-cards": '{message}; add some with "cardgen add"',
    "no-rules": "{message}, so --players changes nothing",
    "no-such-path": "{message}; a caption goes after --text",
    "old-rulebook": "{message}",
    "other-language": "{message}; to keep the printed cards, give --language {language}",
    "read-the-proof": '{message}; read the proof before you print: "cardgen export --to proof"',
    "twin-columns": "{message}; rename one, or give --column: {headings}",
    "unknown-only": "--only: {message}",
    "untranslated": "{message}; give --language {language} to print them translated",
    "which-column": '{message} Name it "text", or give --column: {headings}',
    "which-deck": "{message} Give --deck: {decks}",
    "which-sheet": '{message} Give it a header "text", or give --sheet: {sheets}',
}


def with_remedies(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(problem.with_remedy(REMEDIES) for problem in problems)
