"""Upload files, or open the tray, and look through the cards before any is added."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, request

from cardgen.editing.candidates import AddRequest
from cardgen.editing.review import Found, Review
from cardgen.editor.edit_routes import record_addition
from cardgen.editor.requests import Reply, body, data_address, problems_json, width_asked, workspace
from cardgen.messages.problem import Problem, error_at
from cardgen.model.schema import Schema
from cardgen.printing.preview import card_thumbnail

routes = Blueprint("reviews", __name__, url_prefix="/api/<game>/reviews")
MOST_OPEN = 8
MOST_PROBLEMS = 50


class HowToRead(Schema):
    """`columns` and `sheet` answer a question about the upload of that number."""

    upload: int = 0
    deck: str | None = None
    adult: bool = False
    columns: tuple[str, ...] = ()
    sheet: str | None = None


class Acceptance(Schema):
    """For each card to add, by its number, whether it is 18+."""

    marks: dict[int, bool]


def _review(game: str, name: str) -> Review:
    review = workspace(game).reviews.get(name)
    if review is None:
        raise error_at(None, "this review has been closed; drop the files again")
    return review


@routes.post("")
def start(game: str) -> Reply:
    reviews = workspace(game).reviews
    # A tab that was closed never says so.
    while len(reviews) >= MOST_OPEN:
        reviews.pop(next(iter(reviews))).close()
    name = secrets.token_hex(6)
    reviews[name] = Review()
    return {"review": name}


@routes.post("/<name>/uploads")
def upload(game: str, name: str) -> Reply:
    """One file, as the request's whole body."""
    number = _review(game, name).receive(request.args.get("name", ""), request.stream)
    return _read(game, name, HowToRead(upload=number, deck=request.args.get("deck"), adult="adult" in request.args))


@routes.post("/<name>/answers")
def answer(game: str, name: str) -> Reply:
    return _read(game, name, body(HowToRead))


def _read(game: str, name: str, how: HowToRead) -> Reply:
    review = _review(game, name)
    if not 0 <= how.upload < len(review.uploads):
        raise error_at(None, "there is no such upload")
    asked = AddRequest(adult=how.adult, deck=how.deck or None, columns=how.columns, sheet=how.sheet)
    found = review.read_upload(workspace(game).latest().loaded_game(), how.upload, asked)
    return _described(review, found) | {"upload": how.upload}


@routes.post("/<name>/tray")
def open_tray(game: str, name: str) -> Reply:
    review = _review(game, name)
    found = review.read_tray(workspace(game).current().loaded_game(), body(HowToRead).deck)
    return {"found": [_described(review, one) for one in found]}


def _described(review: Review, found: Found) -> Reply:
    questions = [problem for problem in found.problems if "tables" in problem.data]
    others = [problem for problem in found.problems if problem not in questions][:MOST_PROBLEMS]
    cards = {number: review.cards[number] for number in found.numbers}
    return {
        "cards": [
            {"number": number, "label": card.label, "isPhoto": bool(card.photo), "adult": card.adult}
            for number, card in cards.items()
        ],
        "skipped": found.skipped,
        "questions": [{"asks": problem.code, "tables": json.loads(problem.data["tables"])} for problem in questions],
        "problems": _problems(review, others),
    }


def _problems(review: Review, problems: Sequence[Problem]) -> list[dict[str, object]]:
    files = [problem.place and review.shown(problem.place.file) for problem in problems]
    return [text | {"file": file} for text, file in zip(problems_json(problems), files, strict=True)]


def _number_in(review: Review, number: int) -> int:
    if not 0 <= number < len(review.cards):
        raise error_at(None, "there is no such card")
    return number


@routes.post("/<name>/cards/<int:number>")
def look(game: str, name: str, number: int) -> Reply:
    """A photo's card as it will print."""
    review = _review(game, name)
    now = workspace(game).latest()
    card = review.framed(now.loaded_game(), _number_in(review, number))
    # The page shows the mark itself, since a click may change it.
    png = card_thumbnail(now.loaded_game(), replace(card, adult=False), width_asked(), now.settings)
    return {"image": data_address(png)}


@routes.post("/<name>/opinions")
def opinions(game: str, name: str) -> Reply:
    judged = _review(game, name).opinions(workspace(game).current().loaded_game())
    return {"photos": [{"number": number, "reason": reason, "best": best} for number, (reason, best) in judged.items()]}


@routes.post("/<name>/accept")
def accept(game: str, name: str) -> Reply:
    review = _review(game, name)
    marks = {_number_in(review, number): adult for number, adult in body(Acceptance).marks.items()}
    space = workspace(game)
    with space.editing() as now:
        outcome = review.accept(now.loaded_game(), marks)
        reply = record_addition(space, now.loaded_game(), outcome)
    return reply | {"problems": _problems(review, outcome.problems[:MOST_PROBLEMS])}


@routes.post("/<name>/close")
def close(game: str, name: str) -> Reply:
    if review := workspace(game).reviews.pop(name, None):
        review.close()
    return {}
