"""A review as the page draws it: its rows, its questions in the browser's words, and what Add would do."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.editor.requests import Reply, problems_json
from cardgen.files.cards.grid import column_letters
from cardgen.intake.candidate import Verdict
from cardgen.intake.questions import IsAdult, Question, WhichColumns, WhichEncoding
from cardgen.intake.review import Review, Row
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import Problem
from cardgen.system.text import CODE_PAGES

MOST_PROBLEMS = 50
MOST_SKIPPED_NAMED = 30
_ROWS_SHOWN = 5
_COLUMNS_SHOWN = 26


def state_of(name: str, review: Review) -> Reply:
    """Return all that the page shows of a review."""
    offer = review.offer
    rows = review.rows()
    waiting = [_unread_row(review, key, path) for key, path in review.waiting_pictures().items()]
    return {
        "name": name,
        "isTray": review.tray is not None,
        "isRead": offer is not None,
        "isShown": review.needs_a_person,
        "progress": review.progress,
        "allAdult": review.ticks.all_adult,
        "rows": waiting + [_row(row) for row in rows],
        "questions": [_question(review, question) for question in offer.questions] if offer else [],
        "problems": problems_of(review),
        "action": _action(review, rows) if offer else "Reading…",
        "canAdd": offer is not None and (review.tray is not None or any(row.is_wanted for row in rows)),
    }


def _unread_row(review: Review, key: str, path: Path) -> Reply:
    """Return the row of a photo that has been uploaded, but not judged yet."""
    return {
        "key": key,
        "label": path.name,
        "isPhoto": True,
        "section": "photos",
        "wanted": review.ticks.is_wanted(key, True),
        "canBeWanted": True,
        "adult": review.ticks.is_adult(key, False),
        "notes": [],
    }


def _row(row: Row) -> Reply:
    candidate = row.candidate
    card = candidate.card
    notes = [candidate.reason] if candidate.reason else []
    if candidate.group == candidate.key and not notes:
        notes = ["the best"]
    if candidate.marks_its_twin:
        notes = ["already in the game, and will be marked 18+"]
    if candidate.rude_word:
        notes.append(f"has the word {quoted(candidate.rude_word)}")
    notes += [concern.data["brief"] for concern in candidate.concerns]
    if candidate.group:
        section = "bursts"
    elif not card.photo:
        section = "captions"
    elif candidate.verdict is Verdict.NEW:
        section = "photos"
    else:
        section = "aside"
    return {
        "key": candidate.key,
        "label": card.label,
        "isPhoto": card.photo is not None,
        "section": section,
        "group": candidate.group,
        "wanted": row.is_wanted,
        "canBeWanted": row.can_be_wanted,
        "adult": card.adult,
        "notes": notes,
    }


def _action(review: Review, rows: Sequence[Row]) -> str:
    """Say all that the button does, so that nothing is dropped unseen."""
    marking = sum(row.is_wanted and row.candidate.marks_its_twin for row in rows)
    parts = [f"Add {counted(sum(row.is_wanted for row in rows) - marking, 'card')}"]
    if marking:
        parts.append(f"mark {marking:,}")
    rejected = len(review.tray_items) - sum(row.is_wanted or row.candidate.verdict is Verdict.REPEAT for row in rows)
    if rejected > 0:
        parts.append(f"reject {rejected:,}")
    if skipped := unanswered(review):
        parts.append(f"skip {counted(len(skipped), 'table')}")
    return ", ".join(parts)


def _question(review: Review, question: Question) -> Reply:
    where = review.uploads.shown(question.place.file)
    if question.place.sheet:
        where = f"the sheet “{question.place.sheet}” of {where}"
    match question:
        case IsAdult():
            words = f"Is this 18+? In {where}: {question.what}." if question.remedy else f"Is {where} 18+?"
            return {"key": question.key, "kind": "adult", "words": words, "answer": question.answer}
        case WhichEncoding():
            encodings = {"utf-8": "Unicode", **CODE_PAGES}
            choices = [[name, f"{languages} ({name})"] for name, languages in encodings.items()]
            words = f"Does this line of {where} look right? “{question.sample[:80]}”"
            return {
                "key": question.key,
                "kind": "encoding",
                "words": words,
                "answer": question.encoding,
                "choices": choices,
            }
        case WhichColumns():
            rows = question.shape.grid.rows[len(question.shape.titles) :][:_ROWS_SHOWN]
            width = min(max(len(row.cells) for row in rows), _COLUMNS_SHOWN)
            return {
                "key": question.key,
                "kind": "columns",
                "words": f"Which columns of {where} have the captions?",
                "answer": question.chosen,
                "isSettled": not question.is_open and not question.is_guess,
                "headings": [f"Column {column_letters(column)}" for column in range(width)],
                "rows": [[row.cell(column)[:80] for column in range(width)] for row in rows],
            }


def unanswered(review: Review) -> list[Problem]:
    """Return a warning for each table that gives no cards, because nobody has chosen its columns."""
    questions = review.offer.questions if review.offer else []
    message = "skipped this table, since none of its columns was ticked"
    return [Problem(replace(one.place, line=None), message, "warning") for one in questions if one.is_open]


def problems_of(review: Review, more: Sequence[Problem] = ()) -> list[dict[str, object]]:
    """Return the problems of its offer, each with its file as that was dropped. The gravest come first."""
    offer = review.offer
    problems = list(dict.fromkeys([*more, *(offer.problems if offer else ())]))
    if review.tray:
        # The names of the tray's files are cardgen's own, and mean nothing to the host.
        problems = [replace(one, place=None) for one in problems if one.severity != "note" or not one.place]
    problems.sort(key=lambda problem: ("error", "warning", "note").index(problem.severity))
    problems = problems[:MOST_PROBLEMS]
    if offer and offer.skipped:
        named = ", ".join(f"{name} ({kind})" for name, kind in offer.skipped[:MOST_SKIPPED_NAMED])
        others = len(offer.skipped) - MOST_SKIPPED_NAMED
        problems.append(Problem(None, f"skipped {named}" + (f" and {others:,} more" if others > 0 else ""), "note"))
    files = [problem.place and review.uploads.shown(problem.place.file) for problem in problems]
    return [text | {"file": file} for text, file in zip(problems_json(problems), files, strict=True)]
