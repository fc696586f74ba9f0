"""Find the data files of an installed package without paying for its import."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cardgen.messages.problem import CardgenError, error_at


@cache
def package_folder(name: str) -> Path:
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise missing_asset(name.replace("_", "-"))
    return Path(spec.submodule_search_locations[0])


def package_file(name: str, inside: str) -> Path:
    path = package_folder(name) / inside
    if not path.exists():
        raise missing_asset(f"{inside} of {name.replace('_', '-')}")
    return path


def missing_asset(what: str) -> CardgenError:
    return error_at(None, f"cardgen's installation lacks {what}; install cardgen again, with pip's --force-reinstall")
