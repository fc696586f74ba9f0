"""What lies in a camera roll beside the photos, and photos that need more than decoding."""

import struct
from pathlib import Path

import pillow_heif
import pytest

from tests.support.making import photo, write
from tests.support.paper import alike, photos_in, quarters
from tests.support.running import PARTY, cardgen, my_cards


@pytest.mark.parametrize(
    ("kept", "skipped", "reason"),
    [
        ("IMG_1.JPG", "IMG_1.DNG", "1 RAW file"),
        ("beach.jpg", "@eaDir/beach.jpg/SYNOPHOTO_THUMB_XL.jpg", "1 thumbnail"),
        ("beach.jpg", ".thumbnails/17.jpg", "1 thumbnail"),
        ("beach.jpg", "$RECYCLE.BIN/S-1/$R1.jpg", "1 deleted file"),
        ("beach.jpg", "#recycle/old.jpg", "1 deleted file"),
        ("IMG_2-edited.jpg", "IMG_2.jpg", "1 unedited original"),
        ("IMG_2-bearbeitet.jpg", "IMG_2.jpg", "1 unedited original"),
        ("IMG_E0003.JPG", "IMG_0003.JPG", "1 unedited original"),
    ],
)
def test_a_roll_gives_one_card_a_photo(kept, skipped, reason):
    write(f"roll/{kept}", photo(1))
    write(f"roll/{skipped}", photo(2))
    assert reason in cardgen("add", "roll").stdout
    assert [Path(card["photo"]).name for card in my_cards()] == [kept]


# The signals of BT.2100 for a mid grey, which is 18% of paper white.
@pytest.mark.parametrize(("transfer", "signal"), [(16, 0.408), (18, 0.378)])
def test_an_hdr_photo_is_tone_mapped(transfer, signal):
    white = {16: 0.58, 18: 0.75}[transfer]
    row = [round(share * 65535) for share in (signal, white) for _ in range(3 * 400)]
    heif = pillow_heif.from_bytes("RGB;16", (800, 800), struct.pack(f"<{len(row)}H", *row) * 800)
    tag = {"color_primaries": 9, "transfer_characteristics": transfer, "matrix_coefficients": 9, "full_range_flag": 1}
    heif.save("hdr.heic", quality=95, save_nclx_profile=True, **tag)
    cardgen("add", "hdr.heic")
    cardgen("build", "--only", "mine")
    (picture,) = photos_in(f"output/{PARTY}/partial/image-cards.pdf")
    grey, white, *_ = quarters(picture)
    assert alike(grey, (115, 115, 115), 20)
    assert min(white) > 240
