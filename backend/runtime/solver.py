"""Getting the solver's compiled kernel ready before anyone waits for a plan."""

from threading import Timer

from backend.runtime.console import progress

LOADING_SECONDS = 3  # Loading a kernel that is already compiled is quicker, and needs no notice.


def prepare() -> None:
    from planner.solving import warm_up

    notice = Timer(LOADING_SECONDS, progress, ["Preparing the solver (the first time, this takes about a minute)…"])
    notice.start()
    try:
        warm_up()
    finally:
        notice.cancel()
        notice.join()
