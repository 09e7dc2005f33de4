"""Getting the solver's compiled kernel ready before anyone waits for a plan."""

from threading import Timer

from backend.runtime.console import progress

LOADING_SECONDS = 3  # Longer than this, and it is being compiled and not merely loaded.


def prepare() -> None:
    from planner.solving import warm_up

    notice = Timer(LOADING_SECONDS, progress, ["Compiling the solver (once; about a minute)…"])
    notice.start()
    try:
        warm_up()
    finally:
        notice.cancel()
        notice.join()
