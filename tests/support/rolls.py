"""Photos for a camera roll, made from scikit-image's public-domain pictures."""

from pathlib import Path
from random import Random

import numpy as np
import skimage
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont

# The astronaut's head, with hair and chin, in her picture of 512 pixels a side.
HEAD = (155, 25, 295, 180)


def stock(name):
    (path,) = Path(skimage.__file__).with_name("data").glob(f"{name}.*")
    with Image.open(path) as picture:
        return picture.convert("RGB")


def people(size, *places, ground="rocket"):
    """The astronaut, once for each (left, top, side) in pixels. Returns the photo and the box of each head."""
    picture = stock(ground).resize(size, Image.Resampling.BICUBIC)
    heads = []
    for left, top, side in places:
        scale = side / 256
        picture.paste(stock("astronaut").crop((100, 0, 356, 256)).resize((side, side)), (left, top))
        x0, y0, x1, y1 = HEAD
        heads.append((left + (x0 - 100) * scale, top + y0 * scale, left + (x1 - 100) * scale, top + y1 * scale))
    return picture, heads


def save_photo(path, picture, taken=None, quality=90):
    """With a time, as a camera writes it."""
    exif = Image.Exif()
    if taken:
        exif[0x010F] = "Test"
        exif.get_ifd(0x8769)[0x9003] = f"2026:07:04 {taken}"
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, quality=quality, **({"exif": exif} if taken else {}))
    return path


def moved(picture, share):
    """The next frame of a burst."""
    across, down = picture.width * share, picture.height * share
    return picture.resize(
        picture.size, Image.Resampling.LANCZOS, (across, down / 2, picture.width, picture.height - down / 2)
    )


def blurred(picture, share=0.008):
    return picture.filter(ImageFilter.GaussianBlur(max(picture.size) * share))


def shaken(picture):
    pixels = np.asarray(picture, np.float32)
    steps = range(round(picture.width * 0.03))
    return Image.fromarray(np.mean([np.roll(pixels, step, axis=1) for step in steps], axis=0).astype(np.uint8))


def pocket_shot():
    return Image.fromarray(np.random.default_rng(1).integers(0, 14, (900, 1200, 3), np.uint8))


def screenshot(ground="white", ink="black"):
    picture = Image.new("RGB", (1170, 2532), ground)
    for row in range(22):
        line = f"Payment {row * 37} to account 0000 {row:04} on 4 July"
        ImageDraw.Draw(picture).text((60, 180 + 100 * row), line, ink, ImageFont.load_default(48))
    return picture


def chat_screenshot(ground, bubble, ink, size=(1080, 2340), has_keyboard=False):
    picture = Image.new("RGB", (1080, 2340), ground)
    draw, font, random = ImageDraw.Draw(picture), ImageFont.load_default(40), Random(1)
    for top in range(260, 1450 if has_keyboard else 2200, 170):
        left = random.choice([40, 300])
        draw.rounded_rectangle((left, top, left + 730, top + 130), 20, bubble)
        draw.text((left + 20, top + 40), f"See you at platform {random.randint(1, 99)} tomorrow", ink, font)
    for key in range(30 if has_keyboard else 0):
        left, top = 10 + key % 10 * 107, 1700 + key // 10 * 160
        draw.rounded_rectangle((left, top, left + 92, top + 130), 10, "#666666")
        draw.text((left + 34, top + 40), chr(ord("a") + key % 26), "white", font)
    return picture.resize(size, Image.Resampling.LANCZOS)


def meme():
    picture = Image.new("RGB", (900, 860), "white")
    picture.paste(stock("chelsea").resize((900, 660)), (0, 200))
    words = "When the tin opener is heard\nfrom three rooms away"
    ImageDraw.Draw(picture).text((30, 30), words, "black", ImageFont.load_default(58))
    return picture


def portrait_on_blur():
    picture = blurred(stock("ihc").resize((900, 1200)), 0.02)
    outline = Image.new("L", (512, 512))
    ImageDraw.Draw(outline).ellipse((130, 10, 320, 230), 255)
    picture.paste(stock("astronaut").resize((900, 900)), (50, 250), blurred(outline).resize((900, 900)))
    return picture


def candle_lit():
    picture, _ = people((1200, 900), (150, 200, 380), (650, 240, 360), ground="hubble_deep_field")
    warm = Image.merge(
        "RGB",
        [
            band.point(lambda value, gain=gain: value * gain)
            for band, gain in zip(picture.split(), (1, 0.7, 0.4), strict=True)
        ],
    )
    return ImageEnhance.Brightness(warm).enhance(0.3)


def paperwork(seed, size=(1600, 1200)):
    """A receipt, a letter or a dark screen, as a phone sees it: on a table, askew, unevenly lit and a little soft."""
    random = Random(seed)
    width, paper, ink = random.choice([(420, 244, 70), (520, 225, 95), (420, 250, 30), (800, 238, 30), (900, 25, 220)])
    sheet = Image.new("L", (width, 1050), paper)
    letters = random.randrange(18, 32)
    for top in range(40, 1000, round(letters * random.uniform(1.3, 1.9))):
        words = random.choices(
            ["MILK", "Bread", "total", "VAT 20%", "card", "Thank you", "x2", "the rent"], k=width // 200
        )
        ImageDraw.Draw(sheet).text((25, top), " ".join(words), ink, ImageFont.load_default(letters))
        ImageDraw.Draw(sheet).text(
            (width - 95, top), f"{random.uniform(1, 30):.2f}", ink, ImageFont.load_default(letters)
        )
    turned = sheet.convert("RGBA").rotate(
        random.choice([0, 0, 90]) + random.uniform(-20, 20), Image.BICUBIC, expand=True
    )
    table = blurred(stock(random.choice(["brick", "gravel", "grass", "coffee"])).resize((1600, 1200)), 0.002)
    table.paste(turned, (800 - turned.width // 2 + random.randrange(-150, 150), 600 - turned.height // 2), turned)
    light = np.linspace(random.uniform(0.6, 0.9), 1, 1600)[None, :, None] * [1, 0.96, 0.88]
    noise = np.random.default_rng(seed).normal(0, 3, (1200, 1600, 1))
    pixels = np.asarray(blurred(table, 0.0006)) * light + noise
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).resize(size)
