"""The game without its 18+ cards, and what it would miss them for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from cardgen.kinds import kind_of
from cardgen.kinds.finding import FAMILY_CLAIM, Finding
from cardgen.messages.phrases import counted, quoted
from cardgen.model.card import Card
from cardgen.model.game import Game

Check = Callable[[Game], Iterable[Finding]]
# To learn which card a check needs, each is put back in turn. Past this many, they are only counted.
_MOST_TRIED = 12


def family_game(game: Game) -> Game:
    """Return the game without its 18+ cards, and without what is there only for them."""
    adult = {card for card in game.cards if card.adult}
    return kind_of(game).without(adult) if adult else game


def kids_game(game: Game) -> Game:
    """Return the cards that are marked for children, with the user's own. A deck with no such mark stays whole."""
    cards = [*game.cards, *game.set_aside]
    marked_decks = {card.deck for card in cards if card.entry.in_kids_set and not card.own}
    chosen = [card for card in cards if card.own or card.entry.in_kids_set or card.deck not in marked_decks]
    return replace(game, cards=tuple(chosen), set_aside=(), is_for_kids=bool(marked_decks))


def family_warnings(game: Game, findings: list[Finding], check: Check) -> Iterator[Finding]:
    """Warn of each check that the game passes, by its `findings`, only with its 18+ cards."""
    if not any(card.adult for card in game.cards):
        return
    yield Finding("family", 0, FAMILY_CLAIM, game.places["decks"].at())
    for finding in _with_causes(game, _newly_failed(findings, check(family_game(game))), check).values():
        fault = f"without the 18+ cards: {finding.fault}"
        yield replace(finding, check="family", margin=-1, fault=fault, warning=True)


def explained(whole: Game, findings: list[Finding], check: Check) -> list[Finding]:
    """Return the findings of a set without 18+. Those that fail for want of such a card say so, and name it."""
    if not any(finding.fails for finding in findings) or not any(card.adult for card in whole.cards):
        return findings
    newly_failed = _newly_failed(check(whole), findings)
    with_causes = _with_causes(whole, newly_failed, check)
    return [finding for finding in findings if _fault_key(finding) not in with_causes] + list(with_causes.values())


def _fault_key(finding: Finding) -> object:
    return finding.check, finding.place, finding.warning


def _newly_failed(before: Iterable[Finding], after: Iterable[Finding]) -> list[Finding]:
    known = {_fault_key(finding) for finding in before if finding.fails}
    return [finding for finding in after if finding.fails and _fault_key(finding) not in known]


def _with_causes(whole: Game, failed: list[Finding], check: Check) -> dict[object, Finding]:
    """Return the worst case of each fault, with the 18+ cards that would mend it named."""
    if not failed:
        return {}
    adult = [card for card in whole.cards if card.adult]
    still_failing: dict[Card, set[object]] = {}
    for card in [card for card in adult if card.entry.id][:_MOST_TRIED]:
        with_it = kind_of(whole).without(set(adult) - {card})
        still_failing[card] = {_fault_key(finding) for finding in check(with_it) if finding.fails}

    worst = {}
    for finding in sorted(failed, key=lambda finding: -finding.margin):
        needed = [card for card, keys in still_failing.items() if _fault_key(finding) not in keys]
        worst[_fault_key(finding)] = _with_cause(finding, needed, adult)
    return worst


def _with_cause(finding: Finding, needed: list[Card], adult: list[Card]) -> Finding:
    fault = finding.fault or finding.claim
    if not needed and len(adult) > _MOST_TRIED:
        return replace(finding, fault=f"{fault}; {counted(len(adult), 'card')} are marked 18+")
    cards = needed or adult
    names = " and ".join(quoted(card.name or card.id) for card in cards)
    verb = "is" if len(cards) == 1 else "are"
    # A name that is typed out is mended where it is typed.
    if not needed or finding.check == "names":
        return replace(finding, fault=f"{fault}; {names} {verb} 18+")
    fault = f"{fault}; the game needs {names}, which {verb} 18+"
    return replace(finding, fault=fault, place=cards[0].places.at("adult"))
