"""Run what cannot be bounded in process in a child that can be killed."""

import json
import math
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.model import limits

# The code of a problem that is the computer's and not the game's, and so must not be remembered.
TRANSIENT = "try-again"
_ROOT = Path(__file__).parents[2]
_OUT_OF_TIME = 124
# The limit is on processor time, so that a busy computer fails no good file. This one only ends a hang.
_MOST_WAITING_SECONDS = 300


class ChildFailedError(Exception):
    """The message completes a sentence such as "Reading the workbook ..."."""

    def __init__(self, message: str, hit_a_limit: bool) -> None:
        super().__init__(message)
        self.hit_a_limit = hit_a_limit
        self.code = "" if hit_a_limit else TRANSIENT


def ask_child(module: str, request: bytes, seconds: int) -> Any:
    """Run a module whose `main` calls `answer`, for so many seconds of processor time. Return its reply."""
    start = f"import sys; sys.path.append({str(_ROOT)!r}); from {module} import main; main()"
    # -P keeps the working folder off its import path.
    command = [sys.executable, "-P", "-c", start, str(seconds)]
    try:
        done = subprocess.run(command, input=request, capture_output=True, timeout=seconds + _MOST_WAITING_SECONDS)
    except subprocess.TimeoutExpired:
        raise ChildFailedError("did not finish, perhaps because the computer is busy", hit_a_limit=False) from None
    except OSError as error:
        raise ChildFailedError(f"could not be started ({error.strerror})", hit_a_limit=False) from None
    if done.returncode:
        raise _failure(done.returncode, done.stderr.decode(errors="replace"), seconds)
    return json.loads(done.stdout)


def _failure(exit_code: int, output: str, seconds: int) -> ChildFailedError:
    if exit_code in (_OUT_OF_TIME, -getattr(signal, "SIGXCPU", 0)):
        return ChildFailedError(f"took longer than {seconds} seconds", hit_a_limit=True)
    if "MemoryError" in output or "memory allocation" in output:
        most = limits.CHILD_BYTES // limits.MEGABYTE
        return ChildFailedError(f"needs more than {most} MB of memory", hit_a_limit=True)
    cause = f"signal {-exit_code}" if exit_code < 0 else f"exit code {exit_code}"
    last_line = output.strip().rpartition("\n")[2][:200]
    return ChildFailedError(f"stopped unexpectedly ({last_line or cause})", hit_a_limit=False)


def answer(work: Callable[[bytes], object]) -> None:
    _set_limits(int(sys.argv[1]) + math.ceil(time.process_time()))
    sys.stdout.write(json.dumps(work(sys.stdin.buffer.read())))


if sys.platform == "win32":

    def _set_limits(seconds: int) -> None:
        def watch() -> None:
            while time.process_time() < seconds:
                time.sleep(0.2)
            os._exit(_OUT_OF_TIME)

        threading.Thread(target=watch, daemon=True).start()

else:

    def _set_limits(seconds: int) -> None:
        import resource

        wanted = {
            resource.RLIMIT_CORE: (0, 0),
            resource.RLIMIT_CPU: (seconds, seconds + 1),
            resource.RLIMIT_AS: (limits.CHILD_BYTES, limits.CHILD_BYTES),
        }
        for kind, limit in wanted.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, limit)
