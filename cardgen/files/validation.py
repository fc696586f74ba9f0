"""Turn what was read into a model, and each of pydantic's complaints into a problem with its place."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError

from cardgen.messages.phrases import closest, counted, quoted, unknown
from cardgen.messages.problem import Key, Problem, SourceMap

MOST_PROBLEMS_A_FILE = 200
# Such as <text>, for the kind of element that was tried, and [key], for a fault in a mapping's key.
_LABEL = re.compile(r"<.*>|\[.*\]")
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text; put it in quotes",
    "tuple": "a list, such as [1, 2]",
    "list": "a list",
    "dict": "a list of keys and values",
    "model": "a list of keys and values",
}


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def validated(
    kind: Any, value: Any, places: SourceMap, problems: list[Problem], also_known: Collection[str] = ()
) -> Any:
    """Return the model, or None. If unknown keys are the only fault, it is built without them, so checks go on."""
    try:
        return adapter(kind).validate_python(value)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    problems += list(_problems(kind, errors, places, also_known))[:MOST_PROBLEMS_A_FILE]
    strays = [_path(error["loc"]) for error in errors if error["type"] == "extra_forbidden"]
    if not 0 < len(strays) <= MOST_PROBLEMS_A_FILE:
        return None
    for path in strays:
        value = _without(value, path)
    try:
        return adapter(kind).validate_python(value)
    except ValidationError:
        return None


def _path(location: Iterable[Key]) -> tuple[Key, ...]:
    """Return the keys and indexes that lead to a value, without the labels that pydantic puts among them."""
    return tuple(step for step in location if not _LABEL.fullmatch(str(step)))


def _without(value: Any, path: tuple[Key, ...]) -> Any:
    """Return a copy of a value without the key at this path."""
    if isinstance(value, dict) and path:
        kept = {key: inner for key, inner in value.items() if (key,) != path}
        return {key: _without(inner, path[1:]) if key == path[0] else inner for key, inner in kept.items()}
    if isinstance(value, list) and path:
        return [_without(inner, path[1:]) if index == path[0] else inner for index, inner in enumerate(value)]
    return value


def _problems(kind: Any, errors: list[Any], places: SourceMap, also_known: Collection[str]) -> Iterator[Problem]:
    misspelt = set()
    for error in errors[:MOST_PROBLEMS_A_FILE]:
        if error["type"] == "extra_forbidden":
            path = _path(error["loc"])
            keys = [*_keys_at(kind, error["loc"][:-1]), *(also_known if len(path) == 1 else ())]
            misspelt.add((*path[:-1], closest(str(error["loc"][-1]), keys)))
            message = unknown("key", str(error["loc"][-1]), keys)
            if error["input"] == "":
                message += "; if this is part of a text with a comma, put the whole text in quotes"
            yield Problem(places.at_key(*path), message)
    for error in errors:
        path = _path(error["loc"])
        # A list whose only item is at fault is also reported as too short.
        echo = error["type"] == "too_short" and len(error["input"]) >= error["ctx"]["min_length"]
        if error["type"] != "extra_forbidden" and not echo and not (error["type"] == "missing" and path in misspelt):
            at = places.at_key if "[key]" in error["loc"] else places.at
            yield Problem(at(*path), _message(error, path))


def _models(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for argument in get_args(annotation) for model in _models(argument)]


def _fields(models: Iterable[type[BaseModel]]) -> dict[str, Any]:
    fields = {}
    for model in models:
        for name, field in model.model_fields.items():
            fields[str(field.validation_alias or name)] = field
    return fields


def _keys_at(kind: Any, location: Iterable[Key]) -> list[str]:
    """Return the keys that are allowed at a place. A step such as `<text>` picks the model that requires that key."""
    models = _models(kind)
    # The members of a row are of the kinds that the row itself is among.
    met: list[type[BaseModel]] = []
    for step in map(str, location):
        if step.startswith("<"):
            met = models + met
            models = [model for model in met if _requires(model, step[1:-1])][:1] or models
        elif field := _fields(models).get(step):
            models = _models(field.annotation) or models
    return list(_fields(models))


def _requires(model: type[BaseModel], key: str) -> bool:
    return key in model.model_fields and model.model_fields[key].is_required()


def _message(error: Mapping[str, Any], path: tuple[Key, ...]) -> str:
    fault = error["type"]
    given = error["input"]
    context = error.get("ctx", {})
    name = next((step for step in reversed(path) if isinstance(step, str)), "this")
    if fault == "value_error":
        return str(context["error"])
    if fault == "kind_unknown":
        return _misspelt_kind(context["keys"].split(", "), given) or f"this {error['msg']}"
    if fault == "missing":
        return f"{name} needs more values" if isinstance(path[-1], int) else f'the key "{name}" is missing'
    if fault == "literal_error":
        choices = context["expected"].replace(" or ", ",").split(",")
        return unknown(name, str(given), [choice.strip(" '") for choice in choices])
    return f"{name} {_bound(fault, context, given) or _wanted(error)}"


def _misspelt_kind(wanted: list[str], given: Any) -> str | None:
    """Of the keys that tell what a mapping is, find one that the user nearly wrote."""
    if not isinstance(given, dict):
        return None
    return next((unknown("key", key, wanted) for key in given if closest(key, wanted)), None)


def _bound(fault: str, context: Mapping[str, Any], given: Any) -> str | None:
    match fault:
        case "greater_than_equal":
            return f"must be at least {context['ge']:,g}, not {given}"
        case "less_than_equal":
            return f"must be at most {context['le']:,g}, not {str(given)[:30]}"
        case "string_too_long":
            return f"has {len(given):,} characters; the limit is {context['max_length']:,}"
        case "too_long":
            return f"takes at most {counted(context['max_length'], 'item')}"
        case "too_short" if context["min_length"] > 1:
            return f"needs at least {context['min_length']} items"
        case "too_short" | "string_too_short":
            return "is empty"
        case "string_pattern_mismatch":
            return f"cannot be {quoted(given)}: use only letters, digits, - and _"
        case "string_unicode":
            return "holds a broken character"
    return None


def _wanted(error: Mapping[str, Any]) -> str:
    wanted = _WANTED.get(error["type"].split("_")[0])
    given = error["input"]
    if wanted is None:
        return f"is not valid: {error['msg']}"
    if ";" in wanted or not isinstance(given, str | int | float):
        return f"must be {wanted}"
    return f"must be {wanted}, not {quoted(given) if isinstance(given, str) else given}"
