"""What is new goes into the same box as the set that was printed, so it is printed with the same options."""

from collections.abc import Iterator

from cardgen.files.printed import Record, load_record
from cardgen.messages.problem import Problem
from cardgen.model.game import Game
from cardgen.model.settings import Settings

_HOW_IT_IS_PRINTED = {"paper", "sides", "flip", "offset", "low_ink", "sleeves"}
# A rulebook counts the cards and pieces of its set.
_WHAT_A_RULEBOOK_TELLS_OF = ("players", "short", "kids", "adult")


def record_of(game: Game) -> Record | None:
    return None if game.bundled else load_record(game.folder)


def for_the_printed_set(game: Game, settings: Settings) -> Settings:
    """Return the settings of a reprint, with those of the printed set wherever the user has chosen nothing.

    Asked for nothing but the rulebook, a reprint is an ordinary build of the printed set's rulebook.
    """
    record = record_of(game) if settings.new else None
    if record is None:
        return settings
    printed = record.options or settings
    changes: dict[str, object] = {"language": settings.language or record.language}
    for key in _HOW_IT_IS_PRINTED - settings.model_fields_set:
        changes[key] = getattr(printed, key)
    if settings.adult is None and not record.adult:
        changes["adult"] = False
    if printed.kids and "kids" not in settings.model_fields_set and not settings.adult:
        changes |= {"kids": True, "adult": False}
    if settings.only == ("rulebook",):
        changes |= {"new": False, "booklet": settings.booklet or printed.booklet}
        if not settings.names_a_set(record.options):
            changes |= {key: getattr(printed, key) for key in _WHAT_A_RULEBOOK_TELLS_OF}
        if settings.adult is False:
            changes["adult"] = False
    return settings.model_copy(update=changes)


def topped_up(printed: Settings | None, added: Settings) -> Settings | None:
    """Return the options of what is in the box once a reprint, or a part of the game, has gone into it."""
    if printed is None:
        return None
    if added.kids and not printed.kids:
        # The other cards stay in the box, so it does not become one for children.
        return printed
    changes: dict[str, object] = {}
    if added.adult:
        changes |= {"kids": False, "adult": True}
    if added.new and not added.kids:
        changes["kids"] = False
    if added.names_a_set(printed) and not added.only:
        # A reprint for fewer players takes nothing out.
        players = added.players and max(added.players, printed.players or 0)
        changes |= {"players": players, "short": added.short}
    return printed.model_copy(update=changes)


def mismatches(printed: Settings, settings: Settings) -> Iterator[Problem]:
    """Warn of each choice by which a player could tell the new cards from the old."""
    for way, was, is_now in (
        ("to fold and glue", printed.sides == "fold", settings.sides == "fold"),
        ("for sleeves", printed.sleeves, settings.sleeves),
        ("with low ink", printed.low_ink, settings.low_ink),
    ):
        if was == is_now:
            continue
        if was:
            difference = f"the set was printed {way}, but this reprint is not"
        else:
            difference = f"this reprint is {way}, but the printed set was not"
        yield Problem(None, f"{difference}, so the new cards will stand out; print them as you did then", "warning")
