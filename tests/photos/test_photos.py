"""Photos as phones and cameras make them, judged by the pixels that reach the PDF."""

import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps

from cardgen.photos import decode
from cardgen.system import cache
from tests.support.making import BLUE, GREEN, QUARTERS, RED, YELLOW, encoded, photo, quartered, tiny_game, write
from tests.support.paper import alike, photos_in, quarters, text_of
from tests.support.running import PARTY, cardgen, cards_of, files_in

PDF = "output/tiny/partial/cards-cards.pdf"
WHITE = (255, 255, 255)


def printed(content, name="photo.jpg", settings=None):
    folder = tiny_game(f"- {{photo: {name}, {settings}}}\n" if settings else "")
    write(folder / "cards" / name, content)
    cardgen("build", "tiny", "--only", "cards")
    (picture,) = photos_in(PDF)
    return picture


def exif(**tags):
    data = Image.Exif()
    data.update({{"orientation": 0x0112, "make": 0x010F}[tag]: value for tag, value in tags.items()})
    return data


def stored_as(picture, orientation):
    """The pixels that a camera would store for it, found by trying each against Pillow's own reader."""
    for turn in [None, *Image.Transpose]:
        candidate = picture.copy() if turn is None else picture.transpose(turn)
        candidate.info["exif"] = exif(orientation=orientation).tobytes()
        if ImageOps.exif_transpose(candidate).tobytes() == picture.tobytes():
            return candidate
    raise AssertionError(orientation)


@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*(("JPEG", n) for n in range(9)), *((k, 6) for k in ("HEIF", "PNG", "WEBP", "AVIF", "TIFF"))],
)
def test_a_photo_comes_out_upright_once(kind, orientation):
    stored = stored_as(quartered((640, 720)), orientation)
    assert alike(quarters(printed(encoded(stored, kind, exif=stored.info["exif"]))), QUARTERS, 25)


@pytest.mark.parametrize("orientation", [1, 5, 6, 8])
def test_a_crop_is_measured_on_the_upright_photo(orientation):
    stored = stored_as(quartered((1600, 1000)), orientation)
    picture = printed(encoded(stored, exif=stored.info["exif"]), settings="focus: [0.9, 0.1], zoom: 3")
    assert alike(quarters(picture), [GREEN] * 4)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP", "MPO"])
def test_a_picture_is_known_by_its_content_and_gives_its_first_frame(kind):
    frames = (
        {"save_all": True, "append_images": [Image.new("RGB", (800, 800))]} if kind in ("GIF", "MPO", "WEBP") else {}
    )
    assert alike(quarters(printed(encoded(quartered(), kind, **frames), "holiday.TXT")), QUARTERS, 25)


def test_a_motion_photo_is_its_still():
    assert alike(
        quarters(printed(encoded(quartered()) + b"\0\0\0\x18ftypmp42" + bytes(5000), "_DSC0001.JPG")), QUARTERS
    )


def test_cmyk_sixteen_bits_and_transparency_come_out_as_they_look():
    assert alike(quarters(printed(encoded(quartered().convert("CMYK")))), QUARTERS)
    grey = Image.frombytes("I;16", (800, 800), struct.pack("<H", 0x4000) * 800 * 800)
    assert alike(quarters(printed(encoded(grey, "PNG"))), [(64, 64, 64)] * 4, 3)
    assert alike(quarters(printed(encoded(Image.new("RGBA", (800, 800), (0, 0, 0, 0)), "PNG"))), [WHITE] * 4, 1)
    assert alike(quarters(printed(encoded(Image.new("P", (800, 800)), "GIF", transparency=0))), [WHITE] * 4, 1)


def test_colours_go_through_the_photos_profile():
    """A profile whose red and blue primaries are swapped: ignoring it would leave red red."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    assert alike(quarters(printed(encoded(quartered(), icc_profile=swapped))), [colour[::-1] for colour in QUARTERS])


def circle_on(size):
    picture = Image.new("RGB", size, GREEN)
    ImageDraw.Draw(picture).circle((size[0] / 2, size[1] / 2), 200, "black")
    ImageDraw.Draw(picture).rectangle((0, 0, size[0] - 1, size[1] - 1), outline=RED, width=30)
    return encoded(picture)


@pytest.mark.parametrize(
    ("size", "fit", "is_whole"),
    [
        ((900, 1200), "auto", False),
        ((900, 1300), "auto", True),
        ((1125, 900), "auto", False),
        ((1200, 900), "auto", True),
        ((2000, 900), "cover", False),
        ((900, 1000), "whole", True),
    ],
)
def test_a_photo_is_never_stretched_and_auto_crops_only_a_little(size, fit, is_whole):
    picture = printed(circle_on(size), settings=f"fit: {fit}")
    left, top, right, bottom = picture.convert("L").point(lambda value: 255 * (value < 25)).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=3)
    assert right - left == pytest.approx(400 * picture.width / (max(size) if is_whole else min(size)), abs=4)


def test_rotate_turns_clockwise():
    assert alike(quarters(printed(encoded(quartered()), settings="rotate: 90")), [BLUE, RED, YELLOW, GREEN])


def test_a_photo_is_one_card_at_300_dpi_embedded_once_with_its_caption(party):
    write(party / "image" / "mine" / "tom.jpg", photo(size=(3000, 3000)))
    write(party / "image" / "mine.yaml", "- {photo: mine/tom.jpg, text: Tom at dawn, copies: 3}\n")
    cardgen("build", "--only", "mine", "--low-ink")
    path = f"output/{PARTY}/partial/image-cards.pdf"
    assert [picture.size for picture in photos_in(path)] == [(957, 957)]
    assert alike(quarters(photos_in(path)[0])[:3], QUARTERS[:3], tolerance=45)
    assert text_of(path).count("Tom at dawn") == 3


def test_a_thumbnail_warns():
    write(tiny_game("") / "cards" / "small.jpg", photo(size=(300, 300)))
    assert "small.jpg: warning: this photo prints at 121 dpi" in cardgen("check", "tiny").stderr


def test_no_metadata_reaches_any_output(here):
    tags = exif(make="SECRET-CAMERA")
    tags.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 7.0), 27: b"SECRET-PLACE"})
    write(
        tiny_game("") / "cards" / "a.jpg",
        encoded(quartered(), exif=tags, comment=b"SECRET-NOTE", xmp=b"<x>SECRET-XMP</x>"),
    )
    cardgen("build", "tiny")
    cardgen("export", "tiny", "--to", "png")
    assert [
        name for name, content in files_in(here / "output").items() if b"SECRET" in content or b"Exif" in content
    ] == []
    assert photos_in("output/tiny/cards-cards.pdf")[0].getexif() == {}


def test_clutter_is_no_card_and_is_never_touched():
    folder = tiny_game("") / "cards"
    for name in (
        "._a.jpg",
        ".DS_Store",
        "Thumbs.db",
        "__MACOSX/a.jpg",
        "_art/logo.jpg",
        "b.MOV",
        "a.AAE",
        "a.jpg.json",
    ):
        write(folder / name, photo() if name.endswith("jpg") else b"\0junk")
    for name in ("photo10.jpg", "photo2.jpg", "18+/_DSC1.JPG"):
        write(folder / name, photo(len(name)))
    before = files_in(folder)
    assert "skipped 3 files" in cardgen("build", "tiny").stderr
    assert [(Path(card["photo"]).name, card["adult"]) for card in cards_of("tiny")] == [
        ("_DSC1.JPG", True),
        ("photo2.jpg", False),
        ("photo10.jpg", False),
    ]
    assert files_in(folder) == before


def test_a_photo_cut_short_is_named_before_anything_is_written(here):
    write(tiny_game() / "cards" / "cut.jpg", photo()[:4000])
    for command in ("check", "build"):
        assert "cut.jpg: error: cannot read this picture: it is damaged" in cardgen(command, "tiny", exits=1).stderr
    assert not (here / "output").exists()


def test_a_rebuild_decodes_nothing_and_a_changed_photo_is_noticed(monkeypatch):
    printed(photo(1))
    with monkeypatch.context() as patch:
        patch.setattr(decode, "opened", None)
        cardgen("build", "tiny", "--only", "cards")
    assert alike(quarters(printed(photo(250)))[3], (250, 0, 40))


@pytest.mark.parametrize("harm", ["damaged", "emptied", "a file"])
def test_a_useless_cache_changes_nothing(monkeypatch, harm):
    printed(photo())
    before = Path(PDF).read_bytes()
    for path in cache.folder().iterdir():
        write(path, path.read_bytes()[:-9] + b"123456789" if harm == "damaged" else b"")
    if harm == "a file":
        monkeypatch.setenv("CARDGEN_CACHE", str(write("not-a-folder", "")))
    cardgen("build", "tiny", "--only", "cards")
    assert Path(PDF).read_bytes() == before


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(cache, "LIMIT_BYTES", 40_000)
    folder = tiny_game("")
    for shade in range(12):
        write(folder / "cards" / "one-at-a-time.jpg", photo(shade))
        cardgen("check", "tiny")
    assert 0 < sum(path.stat().st_size for path in cache.folder().iterdir()) <= 40_000
