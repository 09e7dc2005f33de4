"""What the command line says while it works, and how it gives up."""

import errno
import sys


class Refusal(Exception):
    """Ends a command with this sentence, exit status 2 and no traceback."""


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def is_disk_full(problem: object) -> bool:
    """Whether an exception, or the output of another program, says that a disk has no room."""
    if isinstance(problem, OSError) and problem.errno in (errno.ENOSPC, errno.EDQUOT):
        return True
    text = str(problem).lower()
    return any(sign in text for sign in ("no space left on device", "disk quota exceeded", "enospc"))


def disk_full(where: object) -> Refusal:
    return Refusal(f"The disk that holds {where} is full; free some space and try again.")
