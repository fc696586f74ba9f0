"""Add cards: a typed caption at once, and uploads or the tray through a review that the server keeps."""

import secrets
from collections.abc import Sequence
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path

from flask import Blueprint, Response, request

from cardgen.editor.requests import Reply, body, picture, problems_json, width_asked, workspace
from cardgen.editor.review_state import problems_of, state_of, unanswered
from cardgen.editor.workspace import StaleError, Workspace
from cardgen.files.changes import Move, Step, apply_all, rolled_back_on_failure
from cardgen.intake.accepting import Accepted, accept
from cardgen.intake.candidate import Candidate, Verdict
from cardgen.intake.offering import offer
from cardgen.intake.request import Request, Typed
from cardgen.intake.review import Review
from cardgen.intake.tray import Tray
from cardgen.messages.phrases import counted
from cardgen.messages.problem import CardgenError, Problem
from cardgen.model.game import Game
from cardgen.model.schema import Schema
from cardgen.printing.preview import card_thumbnail

routes = Blueprint("reviews", __name__, url_prefix="/api/<game>")
MOST_OPEN = 8
_CLOSED = "closed; drop the files again"


class Caption(Schema):
    text: str
    adult: bool = False
    deck: str | None = None


class NewReview(Schema):
    """With `show`, even a few plain things wait to be looked through."""

    deck: str | None = None
    adult: bool = False
    tray: bool = False
    show: bool = False


class Ticked(Schema):
    """With no `keys`, it is said of all, whether they have been read yet or not."""

    keys: tuple[str, ...] | None = None
    wanted: bool | None = None
    adult: bool | None = None


class Answer(Schema):
    """One of the last three answers the question of this key."""

    key: str
    adult: bool | None = None
    encoding: str | None = None
    columns: tuple[int, ...] = ()


@routes.post("/captions")
def add_caption(game: str) -> Reply:
    caption = body(Caption)
    space = workspace(game)
    typed = Request(typed=(Typed(caption.text),), adult=caption.adult, deck=caption.deck or None)
    with space.editing() as now, closing(offer(now.loaded_game(), typed)) as offered:
        accepted, reply = _add(space, now.loaded_game(), offered.candidates)
    return reply | {"problems": problems_json([*offered.problems, *accepted.problems])}


def _add(
    space: Workspace, game: Game, chosen: Sequence[Candidate], from_tray: Sequence[Path] = ()
) -> tuple[Accepted, Reply]:
    """Store the candidates, and empty the tray of these files, as one change. Nothing of either is erased."""
    if from_tray or any(candidate.card.photo for candidate in chosen):
        space.trash.open(game)
    accepted = accept(game, chosen)
    steps: list[Step] = [Move(space.trash.free_place(game), path) for path in accepted.copied_photos]
    steps += accepted.steps
    # What the host wanted, but could not be added, stays in the tray.
    staying = {candidate.card.places.file for candidate in accepted.refused}
    leaving = [Move(path, space.trash.free_place(game)) for path in from_tray if path not in staying]
    with rolled_back_on_failure(steps):
        apply_all(leaving)
    steps += leaving
    change = space.record(_label(accepted, len(leaving)), steps)
    return accepted, _added(space, game, accepted) | {"change": change if steps else None}


def _label(accepted: Accepted, taken_from_tray: int) -> str:
    if taken_from_tray:
        return f"take {taken_from_tray:,} from the tray"
    if accepted.added:
        return f"add {counted(len(accepted.added), 'card')}"
    return f"mark {counted(len(accepted.marked), 'card')}"


def _added(space: Workspace, game: Game, accepted: Accepted) -> Reply:
    added = [candidate.card for candidate in accepted.added]
    keys = [card.key for card in added if not card.photo]
    # A photo's id follows its path in the game, which it has only now.
    if digests := {card.photo.digest for card in added if card.photo}:
        keys += [card.key for card in space.current().cards.values() if card.photo and card.photo.digest in digests]
    return {
        "keys": keys,
        "decks": list(dict.fromkeys(game.deck_name(card.deck) for card in added)),
        "added": len(added),
        "adult": sum(card.adult for card in added),
        "marked": len(accepted.marked),
        "repeats": accepted.repeats,
    }


def _review(game: str, name: str) -> Review:
    space = workspace(game)
    review = space.reviews.get(name)
    if review is None:
        ending = space.review_endings.get(name, _CLOSED)
        raise StaleError(Problem(None, f"this review was {ending}"))
    return review


def _changed(game: str, name: str, review: Review) -> Reply:
    """Return the new state of a review, and let the other tabs know that there is one."""
    workspace(game).review_stamp += 1
    return state_of(name, review)


@routes.post("/reviews")
def start(game: str) -> Reply:
    """Start a review. The tray has only one, which keeps its ticks until it is accepted."""
    asked = body(NewReview)
    space = workspace(game)
    for name, review in space.reviews.items():
        if asked.tray and review.tray:
            return state_of(name, review)
    # A tab that was closed never says so.
    while len(space.reviews) >= MOST_OPEN:
        space.end_review(next(iter(space.reviews)), _CLOSED)
    name = secrets.token_hex(6)
    tray = Tray(space.location.folder) if asked.tray else None
    review = Review(Request(deck=asked.deck or None), asked.show, tray)
    review.ticks.mark(None, asked.adult)
    space.reviews[name] = review
    return state_of(name, review)


@routes.get("/reviews/<name>")
def state(game: str, name: str) -> Reply:
    return state_of(name, _review(game, name))


@routes.post("/reviews/<name>/uploads")
def upload(game: str, name: str) -> Reply:
    """One file, as the request's whole body."""
    _review(game, name).uploads.receive(request.args.get("name", ""), request.stream)
    return {}


@routes.post("/reviews/<name>/read")
def read(game: str, name: str) -> Reply:
    review = _review(game, name)
    review.read(workspace(game).current().loaded_game(), takes_newcomers=True)
    return _changed(game, name, review)


@routes.post("/reviews/<name>/ticks")
def tick(game: str, name: str) -> Reply:
    review = _review(game, name)
    ticked = body(Ticked)
    if ticked.wanted is not None:
        review.ticks.want(ticked.keys, ticked.wanted)
    if ticked.adult is not None:
        review.ticks.mark(ticked.keys, ticked.adult)
    return _changed(game, name, review)


@routes.post("/reviews/<name>/answers")
def answer(game: str, name: str) -> Reply:
    review = _review(game, name)
    given = body(Answer)
    if given.adult is None:
        review.answer(given.key, given.encoding or given.columns)
    else:
        review.answer(given.key, given.adult)
    review.read(workspace(game).current().loaded_game())
    return _changed(game, name, review)


@routes.get("/reviews/<name>/card.png")
def thumbnail(game: str, name: str) -> Response:
    """A photo's card as it will print. The page shows the 18+ mark itself, since a click may change it."""
    now = workspace(game).latest()
    try:
        card = _review(game, name).card(now.loaded_game(), request.args.get("key", ""))
        return picture(card_thumbnail(now.shown_game(), replace(card, adult=False), width_asked(), now.settings))
    except CardgenError:
        return Response(status=204)


@routes.post("/reviews/<name>/accept")
def accept_ticked(game: str, name: str) -> Reply:
    """Add what is ticked, and end the review. If that fails, the review stays as it is, to be tried again."""
    space = workspace(game)
    review = _review(game, name)
    tray_lock = review.tray.held_still() if review.tray else nullcontext()
    with review.lock, space.editing() as now, tray_lock:
        _review(game, name)  # Another tab may have accepted it meanwhile.
        if review.tray or review.offer is None:
            review.read(now.loaded_game())
        rows = review.rows()
        repeats = [row for row in rows if row.candidate.verdict is Verdict.REPEAT and not row.can_be_wanted]
        chosen = [row.candidate for row in rows if row.is_wanted]
        accepted, reply = _add(space, now.loaded_game(), chosen, [item.path for item in review.tray_items])
        reply["repeats"] += len(repeats)
        reply["problems"] = problems_of(review, [*unanswered(review), *accepted.problems])
        space.end_review(name, "finished in another tab")
    return reply


@routes.post("/reviews/<name>/close")
def close(game: str, name: str) -> Reply:
    workspace(game).end_review(name, "cancelled in another tab")
    return {}
