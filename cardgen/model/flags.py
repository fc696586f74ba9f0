"""A yes or a no as people type it, and the one folder that marks cards 18+."""

from pathlib import PurePath

ADULT_FOLDER = "18+"

_YES = {"true", "yes", "y", "x", "1", "18+", "adult", "nsfw", "✓", "✔", "ja", "oui", "si", "sí", "sim", "tak"}
_YES |= {"wahr", "vrai", "verdadero", "vero", "waar"}
_NO = {"false", "no", "n", "0", "", "-", "nein", "non", "nee", "não", "nie"}
_NO |= {"falsch", "faux", "falso", "onwaar"}


def as_flag(value: object) -> bool | None:
    """Return what a yes or a no in a cell means, or None if it is neither. An empty cell is a no."""
    word = str(value).strip().casefold()
    if word in _YES:
        return True
    if word in _NO:
        return False
    return None


def in_adult_folder(*files: PurePath | None) -> bool:
    """Whether any of these paths within a game lies in a folder that marks its cards."""
    return any(ADULT_FOLDER in file.parent.parts for file in files if file)
