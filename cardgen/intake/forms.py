"""The answers to a Google or Microsoft form: a row a person, a column a question, and first the time."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from cardgen.files.adult.names import Verdict, is_family_heading, judge_name, says_only_adult
from cardgen.files.cards.columns import Columns, Unclear
from cardgen.files.cards.grid import CellGrid, Row
from cardgen.files.cards.headings import field_of, is_sentence
from cardgen.files.cards.reading import ReadOptions
from cardgen.files.cards.shape import TableShape, shape_under
from cardgen.intake.ratings import BroughtTableReader
from cardgen.messages.phrases import counted, quoted
from cardgen.model.fields import folded_name
from cardgen.model.flags import as_flag

_MOST_TITLES = 5
_MOMENT = re.compile(
    r"(?:\d{1,4}(?:[./-] ?\d{1,4}){2}|\w{3,9}\.? \d{1,2},? \d{4})\D{1,12}\d{1,2}[:.]\d\d(?:[:.]\d\d(?:\.\d+)?)?"
    r"[^\d\n]{0,16}(?:[\d:]{1,5})?"
)
_TIMESTAMP = re.compile(
    r"time ?stamp|zeitstempel|horodateur|marca temporal|carimbo de data|informazioni cronologiche|tijdstempel"
    r"|sygnatura czasowa|tidsstämpel|отметка времени|タイムスタンプ",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"[^\s@]+@[^\s@]+|anonym\w*|anónimo|anoniem|https?://\S+(?:[,;] ?https?://\S+)*", re.IGNORECASE)
_FIGURES = re.compile(r"[\d\s+()./,%-]+")
_WHO = re.compile(
    r"\b(?:(?:user|nick|sur|first|last|vor|nach|spitz)?name|e-?mail|phone|initials|who are you|who's this|submitted by"
    r"|author|nom|prénom|nombre|apellidos?|nome|naam|imię|namn|navn|nimi|jméno|имя|heißt du|te llamas|appelles)\b"
    r"|名前|氏名|姓名|이름",
    re.IGNORECASE,
)
# The columns that Microsoft adds for each question of a quiz.
_MARKING = re.compile(r"(?:points|feedback) - .*|quiz feedback", re.IGNORECASE)
# What guests tell the host alone.
_FOR_THE_HOST = re.compile(r"\b(?:privat|confidential|diet|allerg|medical|accessib|tell (?:me|us)\b)", re.IGNORECASE)
_ASKS_FOR_A_CAPTION = re.compile(r"caption|\btext|\bmeme|\bjoke|\bcard|spruch|légende|frase", re.IGNORECASE)
_NO_ANSWERS = {"na", "none", "no", "nope", "nil", "null", "nothing", "notapplicable", "noidea", "idk", "dunno", "x"}
_NO_ANSWERS |= {"pass", "skip", "blank", "tbd", "nothanks", "nein", "nichts", "keine", "ka", "keineahnung", "non"}
_NO_ANSWERS |= {"rien", "aucun", "aucune", "ras", "nada", "ninguno", "ninguna", "não", "niente", "nee", "geen", "nvt"}
_NO_ANSWERS |= {"brak", "нет", "なし", "特になし", "无", "無", "없음"}


def has_the_shape_of_a_form(rows: Sequence[Row], options: ReadOptions) -> bool:
    """Whether rows are a form's answers. Google's start with a time, and Microsoft's with a number and two times."""
    rows = rows[_count_titles(rows) :]
    if not rows or len(rows[0].filled) < 2 or _MOMENT.fullmatch(rows[0].cell(0)):
        return False
    header, *body = rows
    if not body:
        return bool(_TIMESTAMP.fullmatch(header.cell(0)))
    if _is_microsofts(body):
        return True
    names_its_text = any(field_of(heading, options) == "text" for heading in header.filled)
    return _holds(_MOMENT, body, 0) and (not names_its_text or bool(_TIMESTAMP.search(header.cell(0))))


def _is_microsofts(body: Sequence[Row]) -> bool:
    return _holds(_MOMENT, body, 1) and _holds(_MOMENT, body, 2)


def _count_titles(rows: Sequence[Row]) -> int:
    """Count the rows of one cell that stand above a form's header."""
    titles = 0
    for row in rows[:_MOST_TITLES]:
        if len(row.filled) > 1:
            break
        titles += 1
    return titles


def is_no_answer(cell: str) -> bool:
    """Whether a cell says nothing, as "n/a" or a dash does. An emoji alone is an answer."""
    has_picture = any(unicodedata.category(character) == "So" for character in cell)
    return folded_name(cell) in _NO_ANSWERS or not (folded_name(cell) or has_picture)


class FormReader(BroughtTableReader):
    """Reads a form's answers. It leaves out those such as "n/a", and names the other questions only once."""

    no_answers = 0

    def read(self) -> None:
        if self.header and self.body:
            skipped = [cell for index, cell in enumerate(self.header.cells) if index not in self.columns.texts]
            names = ", ".join(quoted(heading) for heading in skipped if heading.strip())
            self.reading.say("note", f"read as a form's answers; took no captions from {names}", self.header.line)
        super().read()
        if self.no_answers:
            self.reading.say("note", f"left out {counted(self.no_answers, 'answer')} such as n/a")

    def pass_over(self, header: Row, column: int) -> None:
        pass

    def marks_rows(self, column: int, heading: str) -> bool:
        # A question that was not chosen says nothing about the answers to the others.
        is_in_own_words = any(is_sentence(self.grid.value(row, column)) for row in self.body)
        return not is_in_own_words and super().marks_rows(column, heading)

    def read_row(self, row: Row, texts: list[int]) -> None:
        answered = [column for column in texts if not is_no_answer(row.cell(column))]
        self.no_answers += len(texts) - len(answered)
        if answered:
            super().read_row(row, answered)


def form_shape(grid: CellGrid, options: ReadOptions) -> TableShape:
    """Give the shape of a form's answers. It is unclear if a column may be of captions or of something else."""
    shape = shape_under(grid, _count_titles(grid.rows), options, names_a_field=True)
    assert shape.header
    return replace(shape, columns=_form_columns(shape.header, shape.body, options))


def _form_columns(header: Row, body: Sequence[Row], options: ReadOptions) -> Columns:
    named = {index: field_of(heading, options) for index, heading in enumerate(header.cells)}
    fields = {index: name for index, name in named.items() if name == "adult" and _is_ticked(body, index)}
    # Microsoft's fourth and fifth columns are the address and the name, in any language.
    has_identity = _is_microsofts(body) and _holds(_ADDRESS, body, 3)
    questions = range(5 if has_identity else 1, len(header.cells))
    asked = [index for index in questions if _is_a_question(header.cell(index), body, index)]
    if all(_gives_captions(header.cell(index), _answers(body, index)) for index in asked):
        return Columns(asked, fields)
    return Columns([], fields, unclear=Unclear.NO_TEXT)


def _answers(body: Sequence[Row], column: int) -> list[str]:
    return [row.cell(column) for row in body if not is_no_answer(row.cell(column))]


def _holds(pattern: re.Pattern[str], body: Sequence[Row], column: int) -> bool:
    """Whether most answers in a column have this form."""
    answers = _answers(body, column)
    return bool(answers) and sum(bool(pattern.fullmatch(answer)) for answer in answers) > 0.7 * len(answers)


def _is_ticked(body: Sequence[Row], column: int) -> bool:
    return all(as_flag(row.cell(column)) is not None for row in body)


def _is_a_question(heading: str, body: Sequence[Row], column: int) -> bool:
    """Whether its answers are people's own words, and not about who they are."""
    answers = _answers(body, column)
    is_a_choice = all(
        as_flag(answer) is not None or says_only_adult(answer) or is_family_heading(answer) for answer in answers
    )
    if is_a_choice or _MARKING.fullmatch(heading) or _FOR_THE_HOST.search(heading):
        return False
    if any(_holds(pattern, body, column) for pattern in (_MOMENT, _ADDRESS, _FIGURES)):
        return False
    # "Name a thing that you regret" asks for no name.
    asks_who = _WHO.search(heading) and not re.match(r"name (?:an?|one|the|some\w*|your)\b", heading, re.IGNORECASE)
    return not (asks_who and (len(heading.split()) <= 4 or not _gives_captions("", answers)))


def _gives_captions(heading: str, answers: Sequence[str]) -> bool:
    if _ASKS_FOR_A_CAPTION.search(heading) or judge_name(heading) is Verdict.YES:
        return True
    return sum(map(is_sentence, answers)) >= len(answers) / 2
