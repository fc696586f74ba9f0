"""manifest.json: the list of what cardgen wrote in a folder."""

import json
from pathlib import Path
from typing import Any

from cardgen.model.schema import FORMAT

MANIFEST = "manifest.json"
GENERATOR = "cardgen"


def read_manifest(folder: Path) -> dict[str, Any] | None:
    """Return None if there is none of ours."""
    manifest = json_object_in(folder / MANIFEST)
    return manifest if manifest.get("generator") == GENERATOR else None


def json_object_in(path: Path) -> dict[str, Any]:
    """Return an empty object if the file is missing or holds anything else."""
    try:
        value = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def manifest_text(digests: dict[str, str], description: dict[str, Any]) -> str:
    """One line for each key and each piece: readable, and many times faster than json's own indenting."""
    entries = []
    for key, value in {"format": FORMAT, "generator": GENERATOR, "sha256": digests, **description}.items():
        if isinstance(value, list):
            entries.append(f'"{key}": [\n' + ",\n".join(map(json.dumps, value)) + "\n]")
        else:
            entries.append(f'"{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(entries) + "\n}\n"
