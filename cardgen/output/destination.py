"""Warn when output would go somewhere that the user may not expect."""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.messages.problem import Location, Problem
from cardgen.model.project import Project
from cardgen.model.settings import Settings


def output_warnings(project: Project, settings: Settings, is_typed: bool) -> list[Problem]:
    """Say where output leaves the project by a link, or by an `out` that the user did not just type."""
    root = Path(os.path.realpath(project.root))
    out = Path(os.path.normpath(project.path(settings.out)))
    if not out.is_relative_to(project.root):
        message = f"cardgen.yaml sends the output outside this folder, to {os.path.realpath(out)}"
        return [] if is_typed else [Problem(Location(project.settings_file), message, "warning")]
    folders = [out]
    with suppress(OSError):
        folders += [*out.glob("*"), *out.glob("*/*")]
    warnings: list[Problem] = []
    for folder in folders:
        target = Path(os.path.realpath(folder))
        if not target.is_relative_to(root) and not target.is_file():
            message = f"a link sends the output outside this folder, to {target}"
            warnings.append(Problem(Location(folder), message, "warning"))
            break
    return warnings
