"""Plain text and CSV that is brought: a chat, a form's answers, a table or a list."""

from cardgen.files.cards.grid import Row
from cardgen.files.cards.lines import TableSplitter, read_lines
from cardgen.intake.chats.whatsapp import is_whatsapp, whatsapp_chat, with_whatsapp_stamps
from cardgen.intake.forms import has_the_shape_of_a_form
from cardgen.intake.reading import AskingReading
from cardgen.intake.tables import read_table


class _FormSplitter(TableSplitter):
    """A form's header names no field, and is known by the answers below it."""

    def header_score(self, rows: list[Row], separator: str) -> int:
        if has_the_shape_of_a_form(rows, self.reading.options):
            return len(rows[0].cells)
        return super().header_score(rows, separator)


def read_csv(reading: AskingReading, content: bytes) -> None:
    read_table(reading, _FormSplitter(reading, reading.text_of(content)).csv_grid())


def read_plain_text(reading: AskingReading, content: bytes) -> None:
    text = reading.text_of(content)
    if is_whatsapp(text):
        reading.notes.chat = whatsapp_chat(text)
    elif is_whatsapp(copied := with_whatsapp_stamps(text)):
        reading.notes.chat = whatsapp_chat(copied)
    elif grid := _FormSplitter(reading, text).plain_grid():
        read_table(reading, grid)
    else:
        read_lines(reading, text)
