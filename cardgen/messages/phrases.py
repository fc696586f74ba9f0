"""Small pieces of English that messages share."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

MOST_CHOICES_LISTED = 14


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold()[:80], by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def unknown(what: str, word: str, choices: Iterable[str]) -> str:
    """Say that `word` is not known, and what the user may have meant."""
    choices = list(choices)
    start = f"unknown {what} {quoted(word)}"
    if match := closest(word, choices):
        return f'{start}; did you mean "{match}"?'
    if 0 < len(choices) <= MOST_CHOICES_LISTED:
        return f"{start}; choose from {', '.join(choices)}"
    return start


def quoted(text: str, most: int = 48) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= most else f'"{text[: most - 3]}..."'


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def tally(counts: Mapping[str, int]) -> str:
    """List each count that is not zero, with its noun."""
    return ", ".join(counted(number, noun) for noun, number in counts.items() if number)
