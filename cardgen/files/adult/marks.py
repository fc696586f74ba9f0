"""The 18+ marks that only a whole game shows: on a photo that is used twice, or in the name of a folder."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from cardgen.files.adult.labels import label_in
from cardgen.files.adult.names import DOUBT, Verdict, judge_name
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Location, Problem
from cardgen.model.card import Card
from cardgen.model.flags import ADULT_FOLDER


def adult_photos(cards: Iterable[Card]) -> frozenset[str]:
    """Return the digest of each photo that is 18+ on any card."""
    return frozenset(card.photo.digest for card in cards if card.photo and card.adult)


def with_marked_photos(cards: Iterable[Card], digests: frozenset[str]) -> list[Card]:
    """Mark each card whose photo has one of these digests: a photo that is 18+ anywhere is so everywhere."""
    marked = []
    for card in cards:
        is_unmarked_copy = card.photo and card.photo.digest in digests and not card.adult
        marked.append(replace(card, adult=True) if is_unmarked_copy else card)
    return marked


def doubtful_names(folder: Path, cards: Sequence[Card]) -> Iterator[Problem]:
    """Ask about each folder or file whose name may mean 18+, and which holds cards that are not marked."""
    files = {(card.deck, card.source, card.is_bare_photo) for card in cards if not card.adult}
    files |= {(card.deck, card.photo_source, True) for card in cards if card.photo_source and not card.adult}
    doubtful = set()
    for deck, source, is_photo in files:
        doubtful |= {deck / parent for parent in source.parents if judge_name(parent.name)}
        # A photo's own name describes it, and "dirty dog.jpg" is no mark.
        if judge_name(source.stem) >= (Verdict.YES if is_photo else Verdict.MAYBE):
            doubtful.add(deck / source)
    for path in sorted(doubtful):
        fix = f"move it into a folder named {ADULT_FOLDER} if they are, or else rename it"
        message = f"this name may mean 18+, but its cards are not marked; {fix}"
        yield Problem(Location(folder / path), message, "warning", code=DOUBT)


def doubtful_labels(cards: Sequence[Card]) -> Iterator[Problem]:
    """Ask about each card that is not marked, although its own words carry a label such as `NSFW:`."""
    for card in cards:
        label = None if card.adult else label_in(card.text)
        if label:
            message = f"{quoted(label)} prints here, and marks nothing; write {{text: ..., adult: true}} if it is 18+"
            yield Problem(card.places.at("text"), message, "warning", card=card.id, code=DOUBT)


def has_adult_name(file: str) -> bool:
    """Whether a picture's path within its game says that it is 18+."""
    return Verdict.YES in map(judge_name, PurePosixPath(file).parts)
