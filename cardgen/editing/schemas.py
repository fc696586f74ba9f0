"""JSON Schemas of the YAML files, so that editors can complete and check them."""

import json
import operator
import sys
from functools import reduce
from pathlib import Path
from typing import Any

from cardgen.files.validation import adapter
from cardgen.kinds import KINDS, kind_named
from cardgen.model.card import CardEntry
from cardgen.model.figure import Figure
from cardgen.model.fonts import FontsFile
from cardgen.model.game import GameFile
from cardgen.model.layout import Layout
from cardgen.model.map import Map
from cardgen.model.schema import Text
from cardgen.model.settings import Settings

_MODELS: dict[str, Any] = {
    "game": GameFile,
    "layouts": dict[str, Layout],
    "figures": dict[str, Figure],
    "words": dict[str, Text],
    "map": Map,
    "cards": list[Text | CardEntry],
    "fonts": FontsFile,
    "cardgen": Settings,
}


def schema_files() -> dict[str, str]:
    """The text of each schema, by its file name."""
    any_rules = reduce(operator.or_, (kind_named(name).rules_schema for name in KINDS))
    models = {**_MODELS, "rules": any_rules}
    schemas = {name: _loosened(adapter(model).json_schema()) for name, model in models.items()}
    # Which further fields a card may have depends on its game's layouts.
    schemas["cards"]["$defs"]["CardEntry"]["additionalProperties"] = {"type": ["string", "number", "boolean"]}
    return {f"{name}.json": json.dumps(schema, indent=1, ensure_ascii=False) + "\n" for name, schema in schemas.items()}


def _loosened(schema: Any) -> Any:
    """cardgen reads `skin: 2` and `text: 1.10` as text, so an editor must not object to them."""
    if isinstance(schema, list):
        return list(map(_loosened, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "string" and not schema.keys() & {"enum", "const"}:
        return {**schema, "type": ["string", "number"]}
    return {("anyOf" if key == "oneOf" else key): _loosened(inner) for key, inner in schema.items()}


if __name__ == "__main__":
    for name, text in schema_files().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
