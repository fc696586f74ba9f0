"""Bring HDR and wide-gamut pixels into what paper can show. The curves are those of ITU-R BT.2100."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cardgen.photos.formats import HLG, PQ, WIDE_PRIMARIES

# HDR's paper white in nits, from ITU-R BT.2408.
REFERENCE_WHITE = 203
# Light above this share of white is compressed, so that highlights keep some detail.
KNEE = 0.75
Shades = NDArray[np.float32]


def tone_mapped(picture: Image.Image, primaries: int, transfer: int) -> Image.Image:
    light = _light_of_each_shade(transfer)[np.asarray(picture)]
    if primaries in WIDE_PRIMARIES:
        light = (light @ np.array(WIDE_PRIMARIES[primaries], np.float32).T).clip(0)
    if transfer in (PQ, HLG):
        brightest = light.max(axis=2, keepdims=True).clip(KNEE)
        compressed = KNEE + (1 - KNEE) * np.tanh((brightest - KNEE) / (1 - KNEE))
        light *= compressed / brightest
    light = light.clip(0, 1)
    encoded = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray((encoded * 255 + 0.5).astype(np.uint8))


def _light_of_each_shade(transfer: int) -> Shades:
    """Return the light of each of the 256 values, with white as 1."""
    signal = np.linspace(0, 1, 256)
    if transfer == PQ:
        power = signal ** (1 / 78.84375)
        nits = 10_000 * ((power - 0.8359375).clip(0) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125)
        light = nits / REFERENCE_WHITE
    elif transfer == HLG:
        scene = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
        light = 1000 * scene**1.2 / REFERENCE_WHITE
    else:
        light = np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    return np.asarray(light, np.float32)
