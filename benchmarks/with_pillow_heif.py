"""The least that any program must do with a folder of HEIC photos: decode each, on all cores."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pillow_heif


def decode(path: Path) -> int:
    return len(pillow_heif.open_heif(path).data)


with ThreadPoolExecutor(os.cpu_count()) as pool:
    print(sum(pool.map(decode, sorted(Path(sys.argv[1]).glob("*.heic")))))
