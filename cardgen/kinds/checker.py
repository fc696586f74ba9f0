"""Run a game's checks for each number of players."""

from collections.abc import Iterator

from cardgen.kinds import family, kind_of, stale_names
from cardgen.kinds.finding import Finding, Proof, summarise
from cardgen.messages.phrases import span, unknown
from cardgen.messages.problem import CardgenError, Problem, errors_in
from cardgen.model.game import Game


def player_counts(game: Game, players: int | None) -> range:
    """Return the numbers of players to check: the one that is given, or else all that the rules allow."""
    if players:
        return range(players, players + 1)
    if game.rules is None:
        return range(0)
    return range(game.rules.players.min, game.rules.players.max + 1)


def require_serves(game: Game, players: int | None) -> None:
    """Raise if the game cannot be played by this many."""
    if players and not kind_of(game).serves(players):
        _, problems = prove(game, players)
        raise CardgenError(*problems)


def prove(
    game: Game, players: int | None, is_short: bool = False, with_adult: Game | None = None
) -> tuple[list[Proof], list[Problem]]:
    """Return a proof for each check, and a problem for each place where one fails.

    If the 18+ cards were left out of `game`, then `with_adult` is the same set with them.
    """

    def check(chosen: Game) -> Iterator[Finding]:
        return _findings(chosen, players, is_short)

    findings = list(check(game))
    if with_adult:
        findings = family.explained(with_adult, findings, check)
    elif game.rules and not is_short:
        findings += family.family_warnings(game, list(findings), check)
    proofs, problems = summarise(findings)
    if is_short and game.rules and not errors_in(problems):
        problems += kind_of(game).short_set_notes(player_counts(game, players)[-1])
    return proofs, problems


def _findings(game: Game, players: int | None, is_short: bool) -> Iterator[Finding]:
    rules = game.rules
    if rules is None:
        return
    kind = kind_of(game)
    if players and not kind.serves(players):
        fault = f"{game.title} is for {span(rules.players.min, rules.players.max)} players, not {players}"
        yield Finding("players", -1, fault, game.places["rules"].at("players"))
        return

    missing = {deck: place for deck, place in kind.decks_named().items() if deck not in game.spec.decks}
    for deck, place in missing.items():
        yield Finding("decks", -1, unknown("deck", deck, game.spec.decks), place)
    if not missing:
        check = kind.short_set_findings if is_short else kind.findings
        yield from check(player_counts(game, players))
        yield from stale_names.findings(game, kind.earlier_names())
