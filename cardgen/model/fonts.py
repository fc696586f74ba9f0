"""Which font files a game can name."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from cardgen.model.schema import Schema


class FontRole(Schema):
    file: str
    weight: Annotated[int, Field(ge=1, le=1000)] = 400


class FontsFile(Schema):
    """fonts.yaml. A file is a name in the same folder, or `package:path` for a bundled font."""

    roles: dict[str, FontRole] = Field(default_factory=dict)
    low_ink: dict[str, FontRole] = Field(default_factory=dict)
    fallback: tuple[str, ...] = ()


@dataclass(frozen=True)
class NamedFont:
    name: str
    path: Path
    weight: int
    low_ink: "NamedFont | None" = None


@dataclass(frozen=True)
class FontCatalogue:
    named: tuple[NamedFont, ...]
    fallback: tuple[Path, ...]
