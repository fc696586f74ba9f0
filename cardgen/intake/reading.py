"""The reading of a file that has been brought. Unlike one that lies in a game, it can be asked about."""

from dataclasses import dataclass, field

from cardgen.files.cards.reading import Doubt, Reading
from cardgen.intake.chats.messages import Chat
from cardgen.intake.questions import Answers, IsAdult, Question, WhichEncoding, key_of
from cardgen.messages.problem import CardgenError
from cardgen.system.text import decode


@dataclass
class Notes:
    """What the reading of a file finds beside its cards. The parts of a file share one."""

    questions: list[Question] = field(default_factory=list)
    chat: Chat | None = None
    # Whether other people than the host wrote it, as in a form.
    is_by_guests: bool = False


@dataclass
class AskingReading(Reading):
    """A reading that notes a question for each doubt, and goes by the answer if there is one."""

    answers: Answers = field(default_factory=Answers)
    notes: Notes = field(default_factory=Notes)

    def decoded(self, content: bytes) -> str:
        key = key_of(self.at(), "encoding")
        named = self.answers.encodings.get(key) or self.answers.every_encoding
        try:
            decoded = decode(self.path, content, named)
        except CardgenError:
            if key in self.answers.encodings:
                # The question stays, so that a wrong answer can be changed.
                self.notes.questions.append(WhichEncoding(key, self.at(), str(named), "", is_guess=False))
            raise
        if named or not decoded.is_unicode:
            question = WhichEncoding(key, self.at(), decoded.encoding, decoded.sample, is_guess=not named)
            self.notes.questions.append(question)
        return decoded.text

    def settle(self, doubt: Doubt, line: int | None = None) -> bool:
        key = key_of(self.at(line), doubt.what)
        answer = self.answers.adult.get(key, self.answers.every_doubt)
        if all(question.key != key for question in self.notes.questions):
            self.notes.questions.append(IsAdult(key, self.at(line), doubt.what, doubt.remedy, answer))
        return bool(answer)
