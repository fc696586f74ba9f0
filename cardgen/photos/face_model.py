"""The face model's file: where it is, and its one download. Nothing else in cardgen reaches the internet."""

import os
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from cardgen.messages.problem import CardgenError, error_at
from cardgen.system import cache

FILE_NAME = "face_detection_yunet_2023mar.onnx"
SHA256 = "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4"
_HUB = "https://huggingface.co"
_PATH_ON_HUB = f"opencv/face_detection_yunet/resolve/3cc26e7f1014a5ee5d74a42acee58bafc9d0a310/{FILE_NAME}"
_TIMEOUT_SECONDS = 10
QUESTION = (
    "cardgen can frame photos by their faces. That needs one download of 233 kB from huggingface.co."
    " No photo leaves this computer."
)
# The code of a problem that a download would mend.
NOT_FETCHED = "no-face-model"


def model_bytes() -> bytes:
    """Raise if the model cannot be run here, and say why."""
    if not _has_runtime():
        remedy = 'install cardgen again as "cardgen[faces]", on Python 3.13'
        raise error_at(None, f"framing by faces needs onnxruntime, which is not installed; {remedy}")
    named = _named_copy()
    path = named or _folder() / FILE_NAME
    try:
        content = path.read_bytes()
    except OSError:
        content = None
    if content and sha256(content).hexdigest() == SHA256:
        return content
    if named:
        fault = "cannot be read" if content is None else "is another file"
        raise error_at(None, f"CARDGEN_FACE_MODEL must name {FILE_NAME} or its folder, but {path} {fault}")
    raise error_at(None, "framing by faces needs a small model", NOT_FETCHED)


def needs_fetching() -> bool:
    try:
        model_bytes()
    except CardgenError as error:
        return error.problems[0].code == NOT_FETCHED
    return False


def was_asked() -> bool:
    return (_folder() / "asked").exists()


def remember_asking() -> None:
    with suppress(OSError):
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        (_folder() / "asked").touch()


def fetch_model() -> None:
    """Call it only after the user has said yes. A file with the wrong hash is never kept."""
    import pooch

    hub = os.environ.get("HF_ENDPOINT", _HUB).rstrip("/")
    pooch.get_logger().disabled = True
    downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)
    try:
        pooch.retrieve(f"{hub}/{_PATH_ON_HUB}", f"sha256:{SHA256}", FILE_NAME, _folder(), downloader=downloader)
    except (OSError, ValueError) as error:
        advice = "try again later, or set CARDGEN_FACE_MODEL to a copy"
        raise error_at(None, f"cannot fetch the face model from {hub}: {_cause(error)}; {advice}") from None


def _cause(error: Exception) -> str:
    response = getattr(error, "response", None)
    if response is not None:
        return f"it was refused with status {response.status_code}"
    if not isinstance(error, OSError):
        return "what arrived has the wrong hash"
    return error.strerror.lower() if error.strerror else "the connection failed or was cut off"


def _has_runtime() -> bool:
    return find_spec("onnxruntime") is not None


def _named_copy() -> Path | None:
    named = os.environ.get("CARDGEN_FACE_MODEL")
    if not named:
        return None
    path = Path(named).expanduser()
    return path / FILE_NAME if path.is_dir() else path


def _folder() -> Path:
    return cache.folder() / "models"
