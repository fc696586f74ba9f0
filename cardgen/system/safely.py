"""Locks, and writes that a kill cannot leave half done."""

import errno
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from filelock import BaseFileLock, FileLock, Timeout

from cardgen.messages.problem import Location, OutputError, Problem

# A file's bytes, or a function that writes them.
Content = bytes | Callable[[BinaryIO], None]
DRAFT_SUFFIX = ".cardgen-draft"
# Windows refuses a longer path, unless it has been set up otherwise.
LONGEST_WINDOWS_PATH = 259
_ADVICE = {
    errno.ENOSPC: "free some space, or choose another folder",
    errno.EACCES: "if it is open in another program, close it; otherwise make it writable",
    errno.EPERM: "if it is open in another program, close it; otherwise make it writable",
    errno.EBUSY: "close the program that has it open",
}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal into an error that names the file and the cause."""
    try:
        yield
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else str(error.strerror or error).lower()
        advice = f"; {_ADVICE[error.errno]}" if error.errno in _ADVICE else ""
        if sys.platform == "win32" and len(str(error.filename or path)) > LONGEST_WINDOWS_PATH:
            cause, advice = "the path is too long for Windows", "; work in a folder nearer the top of the drive"
        raise OutputError(Problem(Location(path), f"cannot write here: {cause}{advice}")) from error


def write_fully(path: Path, content: Content) -> None:
    with path.open("wb") as file:
        if isinstance(content, bytes):
            file.write(content)
        else:
            content(file)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, content: bytes) -> None:
    """Call it under a lock. The draft is hidden, so one left by a kill is never taken for a card."""
    draft = path.with_name(DRAFT_SUFFIX)
    with writing(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            write_fully(draft, content)
            # Windows can neither move nor remove a read-only draft.
            if path.exists() and sys.platform != "win32":
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_text(path: Path, text: str) -> None:
    """As UTF-8, with the line ends that the file has."""
    with writing(path):
        windows = path.exists() and b"\r\n" in path.read_bytes()
    write_atomically(path, (text.replace("\n", "\r\n") if windows else text).encode())


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for, and hold, a lock on a folder. The system lets go of it when the process ends, however it ends."""
    lock = _lock_of(folder)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_locked(folder: Path) -> bool:
    """Whether some program holds the lock on a folder."""
    try:
        with _lock_of(folder).acquire(blocking=False):
            return False
    except Timeout:
        return True


def _lock_of(folder: Path) -> BaseFileLock:
    """Its file lies among the system's temporary ones, so that it clutters no game and no output."""
    name = sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:24]
    # Anyone who may write to the folder must be able to take its lock.
    return FileLock(Path(tempfile.gettempdir(), f"cardgen-{name}.lock"), mode=0o666, thread_local=False)
