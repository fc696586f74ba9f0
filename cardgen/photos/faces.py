"""Find faces with OpenCV's YuNet. It says where a face is, and nothing of whose."""

import math
import os
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image

from cardgen.messages.problem import error_at
from cardgen.model.geometry import Box, Matrix
from cardgen.photos.face_model import model_bytes

# The model's input is a square of this many pixels.
SIDE = 640
_STRIDES = (8, 16, 32)
_LEAST_SCORE = 0.7
_MOST_OVERLAP = 0.3


class FaceFinder:
    """Threads may share one. Making it raises if there is no model to run."""

    def __init__(self) -> None:
        self._session = _session(model_bytes())

    def find(self, picture: Image.Image) -> tuple[Box, ...]:
        """Return each face in shares of an RGB picture, whose longer side is at most SIDE."""
        square = Image.new("RGB", (SIDE, SIDE))
        square.paste(picture)
        blue_first = np.asarray(square, np.float32)[:, :, ::-1]
        planes = np.ascontiguousarray(blue_first.transpose(2, 0, 1)[np.newaxis])
        names = [output.name for output in self._session.get_outputs()]
        outputs = dict(zip(names, self._session.run(names, {"input": planes}), strict=True))
        kept: list[Box] = []
        for _, box in sorted(_scored_boxes(outputs), reverse=True):
            if all(_overlap(box, other) < _MOST_OVERLAP for other in kept):
                kept.append(box)
        whole = Box(0, 0, *picture.size)
        to_shares = Matrix(1 / picture.width, 0, 0, 1 / picture.height)
        return tuple(to_shares.bounds(box.shared_with(whole)) for box in kept if box.overlaps(whole))


@lru_cache(maxsize=1)
def _session(model: bytes) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import onnxruntime
    except (ImportError, OSError) as error:
        raise error_at(None, f"framing by faces needs onnxruntime, which does not load here: {error}") from None
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Photos are already spread over the cores.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _scored_boxes(outputs: dict[str, Any]) -> Iterator[tuple[float, Box]]:
    """At each stride the model gives one guess a cell: two scores, and a box relative to the cell."""
    for stride in _STRIDES:
        is_face, is_object = (outputs[f"{name}_{stride}"][0, :, 0].clip(0, 1) for name in ("cls", "obj"))
        scores = np.sqrt(is_face * is_object)
        for cell in np.flatnonzero(scores > _LEAST_SCORE):
            row, column = divmod(int(cell), SIDE // stride)
            across, down, log_width, log_height = outputs[f"bbox_{stride}"][0, cell].tolist()
            centre = (column + across) * stride, (row + down) * stride
            yield float(scores[cell]), Box.around(centre, math.exp(log_width) * stride, math.exp(log_height) * stride)


def _overlap(first: Box, second: Box) -> float:
    if not first.overlaps(second):
        return 0
    shared = math.prod(first.shared_with(second).size)
    return shared / (math.prod(first.size) + math.prod(second.size) - shared)
