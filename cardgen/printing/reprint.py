"""What has changed since a game was marked as printed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardgen.files.printed import OnPaper, Record
from cardgen.kinds.family import kids_game
from cardgen.messages.problem import Problem, error_at
from cardgen.model.card import normalised_text
from cardgen.model.catalogue import Phrase
from cardgen.model.game import PART_GROUPS, Game
from cardgen.model.language import without_region
from cardgen.pieces.piece import Piece, PieceKind
from cardgen.printing.prepare import PreparedGame
from cardgen.printing.printed_rulebook import is_outdated
from cardgen.printing.printed_set import mismatches, record_of

MOST_LISTED = 12
OLD_RULEBOOK = "old-rulebook"


@dataclass(frozen=True)
class Reprint:
    """`kept` says how many copies stay in the box: of each piece that loses some, and of each that gains some."""

    pieces: list[Piece]
    take_out: list[Phrase | str]
    kept: dict[str, int]
    record: Record
    warnings: list[Problem]
    missing_decks: list[str]

    @property
    def replaced(self) -> int:
        """How many of the pieces to print take the place of old ones."""
        emptied = {key for key, left in self.kept.items() if not left and self.record.pieces[key].printed}
        return sum(piece.key in emptied for piece in self.pieces)

    @property
    def has_old_rulebook(self) -> bool:
        return any(warning.code == OLD_RULEBOOK for warning in self.warnings)


def offered(game: Game) -> dict[str, int]:
    """Return the copies of every piece that the game has, whatever is chosen."""
    counts = {card.key: card.copies for card in game.cards + game.set_aside}
    for group in PART_GROUPS:
        counts |= {f"{group}/{part.id}": part.copies for part in getattr(game.spec, group)}
    if game.map and game.map.cells:
        # Only a game with a map pays for the board's import.
        from cardgen.pieces.board.board import extent
        from cardgen.pieces.board.tiles import tile_grid, tile_name

        size, _ = extent(game.map)
        columns, rows = tile_grid(size)
        counts |= {f"map/{tile_name(column, row)}": 1 for column in range(columns) for row in range(rows)}
    return counts


def printed_before(games: list[PreparedGame], are_named: bool) -> list[PreparedGame]:
    """Return the games to go on with. Unless games are named, `--new` passes over those that were never printed."""
    if are_named or not any(prepared.settings.new for prepared in games):
        return games
    return [prepared for prepared in games if record_of(prepared.whole)] or games


def reprint(prepared: PreparedGame) -> Reprint:
    game = prepared.whole
    record = record_of(game)
    if record is None:
        message = f"nothing of {game.name} is marked as printed, so all of it is new"
        raise error_at(None, message, "never-printed", game=game.name)
    on_offer = offered(game)
    pieces = list(_to_print(prepared, record, on_offer))
    reduced = _reduced(prepared, record, on_offer)
    hidden = _not_to_be_quoted(game, record) if prepared.settings.adult is False else set()
    take_out = list(_to_take_out(record, reduced, hidden))
    topped_up = {piece.key: record.pieces[piece.key].printed for piece in pieces if piece.key in record.pieces}
    warnings = list(_other_language(game, record, prepared.settings.language)) if take_out else []
    if record.options and any(piece.kind is PieceKind.CARD for piece in pieces):
        warnings += mismatches(record.options, prepared.settings)
    if is_outdated(game, record, prepared.settings):
        message = "the rules, their wording or the set have changed, so the rulebook that you printed is out of date"
        warnings.append(Problem(None, message, "warning", code=OLD_RULEBOOK))
    return Reprint(pieces, take_out, topped_up | reduced, record, warnings, _missing_decks(prepared, record, pieces))


def _missing_decks(prepared: PreparedGame, record: Record, pieces: list[Piece]) -> list[str]:
    """Return the chosen decks of which no card is in the box, or on its way there."""
    keys = {key for key, known in record.pieces.items() if known.printed} | {piece.key for piece in pieces}
    present = {key.partition("/")[0] for key in keys}
    return sorted({card.deck for card in prepared.selection.cards if card.copies} - present)


def _other_language(game: Game, record: Record, language: str | None) -> Iterator[Problem]:
    """Warn of a change of language. One in cardgen.yaml may have been chosen for another game."""
    if not language:
        return
    from cardgen.languages.translating import written_language  # Only a translated printing pays for the catalogues.

    printed = record.language or written_language(game)
    if without_region(printed) != without_region(language):
        message = f"the set was printed in the language {printed}, but this reprint is in {language}, and replaces it"
        yield Problem(None, message, "warning", code="other-language", data={"language": printed})


def _to_print(prepared: PreparedGame, record: Record, on_offer: dict[str, int]) -> Iterator[Piece]:
    settings = prepared.settings
    for piece in prepared.print_set.pieces:
        was_declined = piece.adult and not record.adult
        if was_declined and not settings.adult:
            continue
        known = record.pieces.get(piece.key)
        if known is None:
            yield piece
            continue
        changed = known.printed if known.fingerprint != piece.fingerprint else 0
        # A set that is asked for by name also gets what was once passed over.
        if settings.names_a_set(record.options) or was_declined:
            added = piece.count - known.printed
        else:
            added = on_offer[piece.key] - known.offered
        wanted = min(changed + max(added, 0), piece.count)
        if wanted:
            yield replace(piece, count=wanted)


def _reduced(prepared: PreparedGame, record: Record, on_offer: dict[str, int]) -> dict[str, int]:
    """Return how many copies stay in the box, of each piece that loses some."""
    printed = {key: known for key, known in record.pieces.items() if known.printed}
    left = {key: on_offer.get(key, 0) for key, known in printed.items() if known.printed > on_offer.get(key, 0)}
    for piece in prepared.print_set.pieces:
        if piece.key in printed and printed[piece.key].fingerprint != piece.fingerprint:
            left[piece.key] = 0
    if prepared.settings.adult is False and not record.adult:
        # A card that has been marked since it was printed is not laid out, but must not stay in a family's box.
        left |= {card.key: 0 for card in prepared.whole.cards if card.adult and card.key in printed}
    if prepared.settings.kids and record.options and record.options.kids:
        for_kids = {card.key for card in kids_game(prepared.whole).cards}
        left |= {card.key: 0 for card in prepared.whole.cards if card.key in printed and card.key not in for_kids}
    return left


def _not_to_be_quoted(game: Game, record: Record) -> set[str]:
    """Return the printed pieces that were 18+ then, or whose key or words are 18+ now."""
    adult_now = [card for card in game.all_cards if card.adult]
    keys = game.adult_keys
    labels = {normalised_text(card.label) for card in adult_now}
    return {
        key
        for key, known in record.pieces.items()
        if known.adult or key in keys or normalised_text(known.label) in labels
    }


def _to_take_out(record: Record, reduced: dict[str, int], hidden: set[str]) -> Iterator[Phrase | str]:
    """Where most of a deck goes, it is quicker to be told what stays."""
    groups: dict[str, list[str]] = defaultdict(list)
    for key, known in record.pieces.items():
        if known.printed:
            groups[key.partition("/")[0]].append(key)
    for group, keys in groups.items():
        going = [key for key in keys if key in reduced]
        staying = [key for key in keys if reduced.get(key, 1)]
        if len(going) > MOST_LISTED >= len(staying):
            kept = ", ".join(_staying(key, record.pieces[key], reduced.get(key), key in hidden) for key in staying)
            if kept:
                yield Phrase("everything from “{group}”, except: {kept}", group=group, kept=kept)
            else:
                yield Phrase("everything from “{group}”", group=group)
        else:
            yield from (_named(key, record.pieces[key], reduced[key], key in hidden) for key in going)


def _staying(key: str, known: OnPaper, left: int | None, is_hidden: bool) -> str:
    count = left or known.printed
    return f"{f'{count} × ' if count > 1 else ''}{_label(known, is_hidden)}({key})"


def _named(key: str, known: OnPaper, left: int, is_hidden: bool) -> Phrase | str:
    """Name the copies to take out."""
    count = known.printed - left
    label = _label(known, is_hidden)
    if count > 1:
        return Phrase("{label}({id}, {count} copies)", label=label, id=key, count=count)
    if key.startswith("map/"):
        return Phrase("{label}({id}); if the map is glued, stick any new tile over it", label=label, id=key)
    return f"{label}({key})"


def _label(known: OnPaper, is_hidden: bool) -> str:
    """Where 18+ text may not be shown, a piece is named by its id alone."""
    return "" if is_hidden else f"{' '.join(known.label.split())[:120]} "
