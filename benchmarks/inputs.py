"""The benchmark's captions, photos and games. They are seeded, so every run has the same."""

import csv
import shutil
from pathlib import Path
from random import Random

import pillow_heif
from PIL import Image, ImageChops, ImageDraw

PARTY_GAME = Path(__file__).parents[1] / "decks" / "what-do-you-meme"
PHOTO_SIZE = (4000, 3000)
_MAKE = 0x010F
_WORDS = """the neighbour quietly admits that your parcel was opened by an owl during lunch while everyone
from accounts watched it happen twice and nobody thought to mention anything until Thursday evening"""
_ICON_LAYOUT = """
with-icons:
  extends: caption
  elements:
    - {icon: "{first}", box: [15, 66, 9, 9], colour: red}
    - {icon: "{second}", box: [27, 66, 9, 9], colour: blue}
    - {icon: "{third}", box: [39, 66, 9, 9]}
"""
_PHOTO_LAYOUT = "photo: {size: poker, elements: [{picture: card, box: [0, 0, 63, 88]}]}\n"


def caption_game(folder: Path, count: int) -> Path:
    """Captions of 40 to 140 characters, in the bundled layout. Gives the CSV file."""
    random, words = Random(1), _WORDS.split()
    captions = []
    for _ in range(count):
        text, length = "When", random.randint(52, 139)
        while len(longer := f"{text} {random.choice(words)}") <= length:
            text = longer
        captions.append(text + ".")
    _write_game(folder, "text: {size: poker, layout: caption, back: text-back}")
    for name in ("layouts.yaml", "words.yaml"):
        shutil.copy(PARTY_GAME / name, folder)
    return _write_table(folder / "text" / "captions.csv", [["text"], *([caption] for caption in captions)])


def icon_game(folder: Path, count: int, icons: int) -> None:
    """Cards with a caption, and three each of so many SVG icons."""
    captions = caption_game(folder, count).read_text(encoding="utf-8").splitlines()[1:]
    random = Random(2)
    (folder / "icons").mkdir(exist_ok=True)
    for number in range(icons):
        curves = " ".join(str(random.randrange(512)) for _ in range(6 * 40))
        markup = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="M256 256C{curves}Z"/></svg>'
        (folder / "icons" / f"i{number}.svg").write_text(markup)
    rows = ([caption, *(f"i{random.randrange(icons)}" for _ in range(3))] for caption in captions)
    _write_table(folder / "text" / "captions.csv", [["text", "first", "second", "third"], *rows])
    _write_game(folder, "text: {size: poker, layout: with-icons, back: text-back}")
    with (folder / "layouts.yaml").open("a", encoding="utf-8") as layouts:
        layouts.write(_ICON_LAYOUT)


def photo_game(folder: Path, count: int, originals: Path | None = None) -> Path:
    """Photos of 12 megapixels and about 3 MB, each filling a poker card. Gives their folder.

    With `originals` those are used again and again, each time with a comment that makes it another file.
    """
    photos = folder / "cards" / "photos"
    photos.mkdir(parents=True, exist_ok=True)
    reused = sorted(originals.glob("*.jpg")) if originals else []
    names = [f"photo_{number:03}.jpg" for number in range(count)]
    for number, name in enumerate(names):
        if (photos / name).exists():
            continue
        if reused:
            (photos / name).write_bytes(reused[number % len(reused)].read_bytes() + name.encode())
        else:
            _photo(Random(number)).save(photos / name, quality=90)
    _write_game(folder, "cards: {size: poker, layout: photo}")
    (folder / "layouts.yaml").write_text(_PHOTO_LAYOUT)
    _write_table(folder / "cards" / "cards.csv", [["photo", "fit"], *([f"photos/{name}", "cover"] for name in names)])
    return photos


def heic_roll(folder: Path, count: int, scenes: int = 5) -> Path:
    """Photos of 12 megapixels, with tiles and a thumbnail as on an iPhone. Encoding is slow, so `scenes` repeat."""
    folder.mkdir(parents=True, exist_ok=True)
    pillow_heif.register_heif_opener()
    paths = [folder / f"IMG_{number:04}.heic" for number in range(count)]
    for number, path in enumerate(paths):
        if path.exists():
            continue
        if number < scenes:
            exif = Image.Exif()
            exif[_MAKE] = "Benchmark"
            _photo(Random(number)).save(
                path, quality=50, exif=exif, tile_size=512, thumbnails=[320], enc_params={"preset": "ultrafast"}
            )
        else:
            # An empty box at the end makes it another file.
            path.write_bytes(paths[number % scenes].read_bytes() + b"\0\0\0\x0cfree" + number.to_bytes(4))
    return folder


def long_chat(path: Path, count: int) -> Path:
    """A WhatsApp export in which one message in eight is a laugh."""
    random = Random(3)
    words = _WORDS.split()
    lines = []
    for number in range(count):
        text = "hahaha" if random.random() < 0.125 else " ".join(random.choices(words, k=random.randint(2, 16)))
        stamp = f"{number // 1440 % 28 + 1:02}/03/2024, {number // 60 % 24:02}:{number % 60:02}"
        lines.append(f"{stamp} - {random.choice(['Ann', 'Bob', 'Cy', 'Di'])}: {text}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def _photo(random: Random) -> Image.Image:
    """Colour at several scales and a little grain, so that it compresses like a real one."""

    def noise(mode: str, size: tuple[int, int]) -> Image.Image:
        return Image.frombytes(mode, size, random.randbytes(size[0] * size[1] * len(mode)))

    small = (PHOTO_SIZE[0] // 4, PHOTO_SIZE[1] // 4)
    scene = noise("RGB", (4, 3)).resize(small)
    for columns, share in ((16, 0.35), (80, 0.18), (400, 0.1)):
        scene = Image.blend(scene, noise("RGB", (columns, columns * 3 // 4)).resize(small), share)
    for _ in range(12):
        centre = random.randrange(small[0]), random.randrange(small[1])
        ImageDraw.Draw(scene).circle(centre, random.randint(20, 90), outline=tuple(random.randbytes(3)), width=8)
    grain = noise("L", PHOTO_SIZE).point(lambda value: value * 15 // 256).convert("RGB")
    return ImageChops.add(scene.resize(PHOTO_SIZE, Image.Resampling.BILINEAR), grain, offset=-7)


def _write_game(folder: Path, deck: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(f"format: 1\ntitle: Benchmark\ndecks:\n  {deck}\n")


def _write_table(path: Path, rows: list[list[str]]) -> Path:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path
