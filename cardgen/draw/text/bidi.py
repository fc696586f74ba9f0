"""The Unicode bidirectional algorithm (UAX #9) for one paragraph without explicit embeddings.

No wheel offers levels with bracket pairs, which wrapped text needs. The tests compare with python-bidi.
"""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")

_BRACKETS = dict(zip("([{（［｛「『〈《【", ")]}）］｝」』〉》】", strict=True))
_DIRECTION = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def levels(text: str) -> tuple[int, list[int]]:
    """The paragraph's level (1 is right to left) and each character's."""
    original = [bidirectional(character) or "L" for character in text]
    if not {"R", "AL", "AN"}.intersection(original):
        return 0, [0] * len(text)
    base = next((int(kind != "L") for kind in original if kind in ("L", "R", "AL")), 0)
    edge = "LR"[base]
    kinds = _resolve_strong(original, edge)
    _resolve_numbers(kinds, edge)
    _resolve_brackets(text, kinds, original, edge)
    _resolve_neutrals(kinds, edge)
    level_of = {"R": 1, "L": 2 if base else 0}
    return base, [level_of.get(kind, 2) for kind in kinds]


def visual_order(items: Sequence[T], item_levels: Sequence[int]) -> list[T]:
    pairs = list(zip(item_levels, items, strict=True))
    for level in range(max(item_levels, default=0), 0, -1):
        groups = [(high, list(group)) for high, group in groupby(pairs, partial(_reaches, level))]
        pairs = [pair for high, group in groups for pair in (reversed(group) if high else group)]
    return [item for _, item in pairs]


def _reaches(level: int, pair: tuple[int, object]) -> bool:
    return pair[0] >= level


def _resolve_strong(original: Sequence[str], edge: str) -> list[str]:
    """Rules W1 to W3."""
    kinds: list[str] = []
    strong = edge
    for kind in original:
        if kind in ("NSM", "BN"):
            kinds.append(kinds[-1] if kinds else edge)
            continue
        if kind in ("L", "R", "AL"):
            strong = kind
        if kind == "EN" and strong == "AL":
            kinds.append("AN")
        else:
            kinds.append("R" if kind == "AL" else kind)
    return kinds


def _resolve_numbers(kinds: list[str], edge: str) -> None:
    """Rules W4 to W7."""
    for at in range(1, len(kinds) - 1):
        before = kinds[at - 1]
        if before == kinds[at + 1] and (before, kinds[at]) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[at] = before
    for order, step in ((range(1, len(kinds)), -1), (range(len(kinds) - 2, -1, -1), 1)):
        for at in order:
            if kinds[at] == "ET" and kinds[at + step] == "EN":
                kinds[at] = "EN"
    strong = edge
    for at, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[at] = "L"


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    waiting: list[int] = []
    pairs = []
    for at, character in enumerate(text):
        if character in _BRACKETS:
            waiting.append(at)
            continue
        depths = [depth for depth, start in enumerate(waiting) if _BRACKETS[text[start]] == character]
        if depths:
            pairs.append((waiting[depths[-1]], at))
            del waiting[depths[-1] :]
    return sorted(pairs)


def _resolve_brackets(text: str, kinds: list[str], original: Sequence[str], edge: str) -> None:
    """Rule N0."""
    for start, end in _bracket_pairs(text):
        inside = {_DIRECTION[kind] for kind in kinds[start + 1 : end] if kind in _DIRECTION}
        if not inside:
            continue
        before = (_DIRECTION[kind] for kind in reversed(kinds[:start]) if kind in _DIRECTION)
        direction = edge if edge in inside else next(before, edge)
        for at in (start, end):
            kinds[at] = direction
            while at + 1 < len(kinds) and original[at + 1] == "NSM":
                at += 1
                kinds[at] = direction


def _resolve_neutrals(kinds: list[str], edge: str) -> None:
    """Rules N1 and N2."""
    start = 0
    for has_direction, group in groupby(list(kinds), _DIRECTION.__contains__):
        end = start + len(list(group))
        if not has_direction:
            left = _DIRECTION[kinds[start - 1]] if start else edge
            right = _DIRECTION[kinds[end]] if end < len(kinds) else edge
            kinds[start:end] = [left if left == right else edge] * (end - start)
        start = end
