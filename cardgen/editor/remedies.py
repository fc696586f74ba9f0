"""How the browser words the remedy for each code of problem. It has no flags to offer."""

REMEDIES = {
    "adult-name": "{message}; if it is, tick Add as 18+, and if not, rename it",
    "backs-near-edge": "{message}; try one sheet first, or choose to fold the sheets",
    "encoding-guessed": "{message}; if letters look wrong, save it as UTF-8",
    "never-printed": "{message}; build it, print it, and choose Mark as printed",
    "no-face-model": "{message}; choose Get face framing on the Cards screen",
    "no-header": '{message} Add a header row that names it "text"',
    "no-own-cards": "{message}; add some on the Cards screen",
    "no-rules": "{message}, so the number of players changes nothing",
    "no-such-path": "{message}",
    "sheet-set-aside": '{message}; give it a header "text" and show it, or delete it',
    "twin-columns": "{message}; rename one: {headings}",
    "unknown-only": "{message}",
    "which-column": '{message} Name it "text": {headings}',
    "which-deck": "{message} Choose one: {decks}",
    "which-sheet": '{message} Give it a header "text": {sheets}',
}
