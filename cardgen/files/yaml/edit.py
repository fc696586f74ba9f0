"""Change values in a user's YAML, and leave every other character as it was."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.files.yaml.reader import KeyPath, Parsed, in_quotes, parse
from cardgen.messages.problem import KEY_ITSELF


def as_yaml(value: Any) -> str:
    """Return a value as YAML, on one line."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return in_quotes(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_as_key(key)}: {as_yaml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_yaml, value)) + "]"
    return f"{value:g}"


def _as_key(key: str) -> str:
    return key if re.fullmatch(r"\w[\w-]*", key) else in_quotes(key)


def card_line(values: Mapping[str, Any]) -> str:
    """Return a card as a line of a YAML list: its text alone, if it has no other key."""
    card = values["text"] if list(values) == ["text"] else values
    return f"- {as_yaml(card)}\n"


def with_values(path: Path, text: str, holder: KeyPath, changes: Mapping[str, Any]) -> str:
    """Set keys of the mapping at `holder`. A value of None removes its key."""
    for key, value in changes.items():
        parsed = parse(path, text)
        is_there = (*holder, key) in parsed.spans
        if is_there and value is None:
            text = _removed(text, parsed, holder, key)
        elif is_there:
            text = _replaced(text, parsed, (*holder, key), value)
        elif value is not None:
            text = _added(text, parsed, holder, f"{_as_key(key)}: {as_yaml(value)}")
    return text


def _replaced(text: str, parsed: Parsed, key: KeyPath, value: Any) -> str:
    """Return the text with a key's value replaced. Comments among the lines of the old one are kept below it."""
    start = parsed.spans[(*key, KEY_ITSELF)][1]
    old = text[start : parsed.spans[key][1]]
    # A block of text ends after its last newline, which belongs to the next key.
    end = start + len(old.rstrip())
    is_a_list_below = re.match(r":\s*(#.*)?\n\s*[-#]", old)
    comments = re.findall(r"(?m)\s#.*$", old) if is_a_list_below else []
    kept = "".join(f"\n{_indent_of(parsed, key)}{comment.strip()}" for comment in comments)
    return f"{text[:start]}: {as_yaml(value)}{kept}{text[end:]}"


def _indent_of(parsed: Parsed, key: KeyPath) -> str:
    _, column = parsed.places.marks[(*key, KEY_ITSELF)]
    return " " * (column - 1)


def _is_flow(text: str, parsed: Parsed, holder: KeyPath) -> bool:
    return bool(re.compile(r"(&\S+\s+)?\{").match(text, parsed.spans[holder][0]))


def _keys(parsed: Parsed, holder: KeyPath) -> list[KeyPath]:
    return [path[:-1] for path in parsed.spans if path[:-2] == holder and path[-1:] == (KEY_ITSELF,)]


def _added(text: str, parsed: Parsed, holder: KeyPath, pair: str) -> str:
    keys = _keys(parsed, holder)
    if not keys and not isinstance(parsed.value, dict):
        return f"{text.rstrip()}\n{pair}\n".lstrip("\n")
    if _is_flow(text, parsed, holder):
        end = parsed.spans[keys[-1]][1] if keys else parsed.spans[holder][1] - 1
        return f"{text[:end]}{', ' if keys else ''}{pair}{text[end:]}"
    end = len(text[: parsed.spans[keys[-1]][1]].rstrip())
    end += len(text[end:].partition("\n")[0])
    return f"{text[:end]}\n{_indent_of(parsed, keys[0])}{pair}{text[end:]}"


def _removed(text: str, parsed: Parsed, holder: KeyPath, key: str) -> str:
    keys = _keys(parsed, holder)
    index = keys.index((*holder, key))
    start = parsed.spans[(*holder, key, KEY_ITSELF)][0]
    end = len(text[: parsed.spans[(*holder, key)][1]].rstrip())
    if _is_flow(text, parsed, holder):
        if index:
            return text[: parsed.spans[keys[index - 1]][1]] + text[end:]
        return text[:start] + re.sub(r"^\s*,\s*", "", text[end:])
    line_start = text.rfind("\n", 0, start) + 1
    rest = text[end:].partition("\n")[0]
    if rest.strip() or text[line_start:start].strip():
        # A comment, or the card's dash, stays on the line.
        return text[:start] + text[end:].lstrip(" ")
    return text[:line_start] + text[end + len(rest) + 1 :]
