"""A roll of HEIC photos is shortlisted by its thumbnails."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from tests.support.making import encoded, write
from tests.support.running import cardgen, my_cards


def test_only_the_shortlist_is_decoded_and_a_blur_that_thumbnails_hide_is_still_found(tmp_path):
    random = np.random.default_rng(3)
    for number in range(30):
        blocks = Image.fromarray(random.integers(0, 255, (12, 16, 3), np.uint8))
        picture = blocks.resize((800, 600), Image.Resampling.NEAREST)
        if number % 3 == 0:
            picture = picture.filter(ImageFilter.GaussianBlur(5))
        write(f"roll/{number}.heic", encoded(picture, "HEIF", thumbnails=[320], enc_params={"preset": "ultrafast"}))
    cardgen("add", "roll", "--best", 4, "--no-frame")
    chosen = [int(Path(card["photo"]).stem) for card in my_cards()]
    assert len(chosen) == 4 and all(number % 3 for number in chosen)
    assert 4 <= len(list((tmp_path / "cache").glob("master-*"))) <= 15


def test_a_burst_gives_its_sharp_photo_and_only_bursts_that_are_chosen_are_decoded_twice(tmp_path):
    random = np.random.default_rng(4)
    for scene in range(12):
        blocks = Image.fromarray(random.integers(0, 255, (12, 16, 3), np.uint8))
        sharp = blocks.resize((800, 600), Image.Resampling.NEAREST)
        burst = [("sharp", sharp), ("soft", sharp.filter(ImageFilter.GaussianBlur(1.5)))]
        for number, (name, picture) in enumerate(burst[:: 1 if scene % 2 else -1]):
            heic = encoded(picture, "HEIF", thumbnails=[320], enc_params={"preset": "ultrafast"})
            write(f"roll/{scene}-{number}-{name}.heic", heic)
    cardgen("add", "roll", "--best", 3, "--no-frame")
    assert [Path(card["photo"]).stem.rpartition("-")[2] for card in my_cards()] == ["sharp"] * 3
    assert len(list((tmp_path / "cache").glob("master-*"))) <= 12
