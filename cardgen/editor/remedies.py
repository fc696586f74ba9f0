"""How the browser words the remedy for each code of problem. It has no flags to offer."""

REMEDIES = {
    "backs-near-edge": "{message}; try one sheet first, or choose to fold the sheets",
    "encoding-guessed": "{message}; if letters look wrong, save it as UTF-8",
    "mostly-talk": "{message}",
    "never-printed": "{message}; build it, print it, and choose Mark as printed",
    "no-face-model": "photos are not framed, since {message}; choose Get face framing on the Cards screen",
    "no-header": '{message} Add a header row that names it "text"',
    "no-own-cards": "{message}; add some on the Cards screen",
    "no-rules": "{message}, so the number of players changes nothing",
    "no-such-path": "{message}",
    "old-rulebook": (
        "{message}; print and mark these sheets first, if there are any, "
        "and then choose the set “The printed set’s rulebook”, at home or at a copy shop"
    ),
    "other-language": "{message}; to keep the printed cards, choose the language “As it was printed”",
    "read-the-proof": "{message}; read the proof, on the Print screen, before you print",
    "twin-columns": "{message}; rename one: {headings}",
    "unknown-only": "{message}",
    "untranslated": "{message}; choose a language on the Print screen to print them translated",
    "which-column": '{message} Name it "text": {headings}',
    "which-deck": "{message} Choose one: {decks}",
    "which-sheet": '{message} Give it a header "text": {sheets}',
}
