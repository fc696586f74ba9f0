"""What goes into the proof of a chosen set, and in what order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.documents.proof import Proof, ProofCard, proof_document
from cardgen.draw.document import Page
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face
from cardgen.model.card import Card
from cardgen.pieces.cards import deck_back
from cardgen.pieces.parts import group_name
from cardgen.pieces.piece import Piece, PieceKind, grouped
from cardgen.printing.prepare import PreparedGame
from cardgen.printing.preview import lid_face
from cardgen.screening.concerns import private_warning, rude_warning


def proof_pages(prepared: PreparedGame, pieces: Sequence[Piece]) -> list[Page]:
    """Return the proof of these pieces: cover and counts, then cards with a warning, the user's own, the rest."""
    game = prepared.selection.game
    context = prepared.print_set.context
    cards = {card.key: card for card in prepared.selection.cards}
    warnings = _warnings_by_key(prepared)
    _ = game.catalogue.gettext
    warned, own_cards = _("Look at these first"), _("Your own cards")
    sections: dict[str, list[ProofCard]] = {warned: [], own_cards: []}
    in_the_proof = [piece for piece in pieces if piece.kind is PieceKind.CARD]
    for piece in sorted(in_the_proof, key=lambda piece: not cards[piece.key].own):
        card = cards[piece.key]
        heading = own_cards if card.own else game.deck_name(card.deck)
        is_only_words = not (card.photo or card.entry.scene or card.name or card.fields or card.cost is not None)
        shown = ProofCard(piece, _words_of(card), is_only_words, warnings[card.key])
        sections.setdefault(warned if shown.warnings else heading, []).append(shown)
    filled = {heading: listed for heading, listed in sections.items() if listed}
    own = sum(piece.count for piece in in_the_proof if cards[piece.key].own)
    facts = list(_facts(prepared, pieces, own))
    return proof_document(context, Proof(game.title, _covers(LayoutEngine(context)), facts, filled))


def _words_of(card: Card) -> str:
    """A scene's name only tells it from the others, and is not printed."""
    name = "" if card.entry.scene and not card.text else card.name
    text = card.text.replace("**", "") if card.entry.template else card.text
    return "\n".join(filter(None, [name, text]))


def _warnings_by_key(prepared: PreparedGame) -> dict[str, list[str]]:
    cards = prepared.selection.cards
    language = prepared.selection.game.spec.language
    warnings: dict[str, list[str]] = defaultdict(list)
    screened = set()
    for card in cards:
        for concern in filter(None, [private_warning(card), rude_warning(card, language)]):
            warnings[card.key].append(f"This {concern.data['brief']}.")
            screened.add(concern)
    owners = {(card.places.file, card.places.at().line): card.key for card in cards}
    owners |= {(card.photo.path, None): card.key for card in cards if card.photo}
    by_id = {card.id: card.key for card in cards}
    for problem in prepared.report.problems:
        if problem.severity == "warning" and problem.place and problem not in screened:
            key = owners.get((problem.place.file, problem.place.line)) or by_id.get(problem.card or "")
            if key:
                warnings[key].append(f"{problem.message[0].upper()}{problem.message[1:]}.")
    return warnings


def _covers(engine: LayoutEngine) -> list[Face]:
    game = engine.context.game
    backs = [back for deck in game.spec.decks if game.cards_in(deck) and (back := deck_back(engine, deck))]
    has_lid = game.shared_values["cover.given"] or engine.context.settings.box == "gift"
    return [lid_face(engine), *backs[:2]] if has_lid else backs[:4]


def _facts(prepared: PreparedGame, pieces: Sequence[Piece], own: int) -> Iterator[str]:
    game = prepared.selection.game
    _ = game.catalogue.gettext
    if dedication := game.shared_values["cover.dedication"]:
        yield _("“{words}”", words=dedication)
    counts = []
    for group, held in grouped(pieces).items():
        count = sum(piece.count for piece in held)
        counts.append(f"{group_name(game, group)}: {count}")
    yield f"{'. '.join(counts)}."
    adult = sum(piece.count for piece in pieces if piece.adult)
    yield _("This set has {count|# card|# cards} of your own.", count=own)
    yield _("{count|# card is|# cards are} marked 18+.", count=adult) if adult else _("It has no cards marked 18+.")
    yield _("Read every card. cardgen finds only some of what is rude or private.")
