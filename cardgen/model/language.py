"""The codes of languages, such as "de" or "de-AT"."""


def without_region(language: str) -> str:
    """Return "de" for "de-AT"."""
    return language.partition("-")[0].lower()
