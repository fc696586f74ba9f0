"""Prepare a game: choose its cards, prove it complete, and lay out all that would be printed, without drawing it.

Check, build, export and preview all start here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from cardgen.files.library import GameName, find_games
from cardgen.kinds import kind_of, load_game
from cardgen.kinds.checker import player_counts, prove
from cardgen.kinds.finding import Proof
from cardgen.layout.context import LayoutContext
from cardgen.messages.problem import CardgenError, Location, Problem, UsageError, error_at, errors_in
from cardgen.model.card import MINE
from cardgen.model.game import Game
from cardgen.model.language import without_region
from cardgen.model.project import Project
from cardgen.model.settings import Settings
from cardgen.photos.renderer import PhotoRenderer
from cardgen.pieces.piece import PieceKind
from cardgen.printing.print_set import PrintSet, lay_out
from cardgen.printing.printed_set import for_the_printed_set
from cardgen.printing.report import Report, in_reading_order
from cardgen.printing.selection import Selection, card_names, matched_names, require_matched, select
from cardgen.sheets.imposition import impose

_MOST_LISTED = 100


class Purpose(Enum):
    # Pieces must fit the paper, and photos are decoded, which finds the damaged ones.
    PAPER = auto()
    # As for paper, but no photo is decoded.
    PREVIEW = auto()
    # Pieces of any size, and no rulebook or boxes.
    EXPORT = auto()
    # As for paper, but a machine cuts. Boxes are sized to its room, and there is no rulebook.
    MACHINE = auto()


@dataclass(frozen=True)
class PreparedGame:
    """A game with its report and its laid-out pieces, ready to be printed if the report is ok."""

    whole: Game
    selection: Selection
    settings: Settings
    report: Report
    print_set: PrintSet
    renderer: PhotoRenderer


def prepare(game: Game, settings: Settings, purpose: Purpose = Purpose.PAPER) -> PreparedGame:
    settings = for_the_printed_set(game, settings)
    selection = select(game, settings)
    proofs, problems = _check_rules(game, selection.written, settings)
    problems += selection.game.problems[len(selection.written.problems) :]
    problems += _language_notes(game, settings)
    if settings.players and game.rules is None and not errors_in(game.problems):
        problems.append(Problem(Location(game.folder), "this game has no rules.yaml", "warning", code="no-rules"))
    if settings.adult is False:
        from cardgen.screening.concerns import rude_warning  # Only such a set pays for the word lists.

        problems += filter(None, (rude_warning(card, selection.game.spec.language) for card in selection.cards))
    context = LayoutContext(selection.game, settings)
    if settings.new or purpose is Purpose.EXPORT:
        selection = replace(selection, parts=selection.parts - {"rulebook", "box"})
    if purpose is Purpose.MACHINE:
        from cardgen.sheets.machine import machine_room

        context.machine_room = machine_room(settings.paper_size)
        selection = replace(selection, parts=selection.parts - {"rulebook"})
    try:
        print_set = lay_out(context, game, selection, is_valid_so_far=not errors_in(problems))
    except CardgenError as error:
        print_set = PrintSet(context)
        problems += error.problems
    problems += context.problems
    if context.placeholders:
        problems.append(_still_to_draw(game, list(context.placeholders)))
    if purpose in (Purpose.PAPER, Purpose.PREVIEW):
        problems += _too_large_for_the_paper(print_set)
    renderer = PhotoRenderer()
    if purpose is not Purpose.PREVIEW and not settings.new:
        for failure in renderer.render_all(print_set.photos).values():
            problems += failure.problems
    report = Report(game.name, in_reading_order(problems), tuple(proofs), player_counts(game, settings.players))
    return PreparedGame(game, selection, settings, report, print_set, renderer)


def _still_to_draw(game: Game, names: list[str]) -> Problem:
    more = f", and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
    listed = ", ".join(names[:_MOST_LISTED]) + more
    message = f"still to draw, and printed as {'a labelled box' if len(names) == 1 else 'labelled boxes'}: {listed}"
    return Problem(Location(game.folder), message, "note", code="placeholders")


def _language_notes(game: Game, settings: Settings) -> Iterator[Problem]:
    """Tell of the translation, where game.yaml names a language that the bundled cards are not in."""
    language = without_region(game.spec.language)
    has_catalogue = any((folder / f"{language}.po").is_file() for folder in game.translation_folders)
    if has_catalogue and not settings.language:
        message = "language in game.yaml translates nothing, so the bundled cards print in English"
        yield Problem(game.places["language"].at(), message, "note", code="untranslated", data={"language": language})


def _check_rules(whole: Game, game: Game, settings: Settings) -> tuple[list[Proof], list[Problem]]:
    """Return the proofs, and the problems of both reading and checking. A part of a game is not checked."""
    if settings.only:
        return [], list(game.problems)
    with_adult = kind_of(whole).chosen_set(settings) if settings.adult is False and not game.is_for_kids else None
    proofs, faults = prove(game, settings.players, settings.short, with_adult)
    already_reported = {problem.place for problem in errors_in(game.problems)}
    return proofs, [*game.problems, *(fault for fault in faults if fault.place not in already_reported)]


def _too_large_for_the_paper(print_set: PrintSet) -> Iterator[Problem]:
    places = print_set.context.game.places
    for group, pieces in print_set.groups.items():
        one_of_each_size = {piece.size: piece for piece in pieces}.values()
        try:
            impose([replace(piece, count=1) for piece in one_of_each_size], print_set.context.settings)
        except CardgenError as error:
            if pieces[0].kind is PieceKind.CARD:
                place = places["decks"].at(group, "size")
            else:
                place = places.get(group, places["decks"]).at()
            yield replace(error.problems[0], place=place)


def prepare_games(
    project: Project, names: Sequence[GameName], settings: Settings, purpose: Purpose = Purpose.PAPER
) -> tuple[list[PreparedGame], list[Report]]:
    """Return the games that could be read, and a report on each. With no names, take all that the options fit."""
    games = []
    reports: dict[str, Report] = {}
    locations = find_games(project, names)
    for location in locations:
        try:
            games.append(load_game(location))
        except CardgenError as error:
            reports[location.name] = Report(location.name, error.problems)
    if names:
        wanted = [game for game in games if errors_in(game.problems) or _has_what_is_named(game, settings)]
    else:
        wanted = _fitting(games, settings)
    prepared = [prepare(game, settings, purpose) for game in wanted]
    reports |= {game.whole.name: game.report for game in prepared}
    if all(report.ok for report in reports.values()):
        matched = require_matched(games, settings)
        if MINE in settings.only and MINE not in matched:
            raise error_at(None, "you have no cards of your own yet", "no-own-cards")
        if not reports:
            raise UsageError(Problem(None, f"no game here is for {settings.players} players"))
    return prepared, [reports[location.name] for location in locations if location.name in reports]


def _has_what_is_named(game: Game, settings: Settings) -> bool:
    return not settings.only or bool(matched_names(game, settings.only))


def _fitting(games: list[Game], settings: Settings) -> list[Game]:
    """A box or rulebook that is named beside some cards is theirs, and not that of every other game."""
    games = [game for game in games if _has_what_is_named(game, settings)]
    with_cards = [game for game in games if card_names(game, settings.only)]
    if with_cards:
        taken = {name for game in with_cards for name in matched_names(game, settings.only)}
        games = [game for game in games if game in with_cards or matched_names(game, settings.only) - taken]
    return [game for game in games if not settings.players or kind_of(game).serves(settings.players)]
