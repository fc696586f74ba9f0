"""Kill cardgen at a chosen moment."""

import signal
import subprocess
import sys

from tests.support.running import needs_posix

# A step is a file that is about to be flushed or renamed: the moments between which the disk differs.
_SCRIPT = """
import os, sys
steps, signal = int(sys.argv.pop(1)), int(sys.argv.pop(1))
def counted(call):
    def step(*arguments):
        global steps
        if ".cached" not in str(arguments) and not (steps := steps - 1):
            os.kill(os.getpid(), signal)
        return call(*arguments)
    return step
os.fsync, os.replace = counted(os.fsync), counted(os.replace)
from cardgen.cli import main
main()
"""


def signalled_at_step(step, number, *arguments):
    needs_posix("signals")
    command = [sys.executable, "-c", _SCRIPT, str(step), str(int(number)), *arguments]
    # A test runner in the background may have had Ctrl-C ignored, and children inherit that.
    return subprocess.run(
        command,
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )


def killed_at_step(step, *arguments):
    """False if the command finished before that step."""
    needs_posix("signals")
    done = signalled_at_step(step, signal.SIGKILL, *arguments)
    assert done.returncode in (0, -signal.SIGKILL), done.stderr
    return done.returncode != 0
