"""The proof: the chosen set in one small PDF, to read before printing and to send round."""

import math

from cardgen.export.target import Bundle, ExportJob, Pdf, Target

PROOF_FILE = "proof.pdf"
_STEPS = f"""Read {PROOF_FILE} before you print. It shows every card of the chosen set, with its id.
To drop a card, list its id under leave_out in game.yaml, or leave it out in the editor."""
# The photos of a short set share about 2 MB, at up to half a byte for each pixel.
_PIXELS_IN_ALL = 3_600_000
_SMALLEST_SIDE = 160
_LARGEST_SIDE = 419


def _make(job: ExportJob) -> Bundle:
    cards = [card for deck in job.decks.values() for card in deck]
    photos = sum(len(card.front.photos) for card in cards)
    side = math.isqrt(_PIXELS_IN_ALL // (photos + 4))
    side = min(max(side, _SMALLEST_SIDE), _LARGEST_SIDE)
    return Bundle(_STEPS, pdfs=[Pdf(PROOF_FILE, job.proof, cards, photo_side=side)])


PROOF = Target(_make, title="reading", is_printed=False)
