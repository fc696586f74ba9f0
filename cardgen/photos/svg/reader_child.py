"""The child process that reads SVG files."""

import json
from base64 import b64decode
from typing import Any

from cardgen.photos.svg.reader import described
from cardgen.system.child import answer


def main() -> None:
    answer(_read)


def _read(request: bytes) -> list[dict[str, Any]]:
    font, side, contents = json.loads(request)
    return [described(b64decode(content), side, font) for content in contents]
