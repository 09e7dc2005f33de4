"""The `tripwright` command. A subcommand checks its arguments first, then works inside `application()`."""

from contextlib import AbstractContextManager

from backend.runtime.console import Refusal, progress

__all__ = ["Refusal", "application", "progress"]


def application(*, demo: bool = True) -> AbstractContextManager[None]:
    """`backend.runtime.application.application`, imported late so that help and refusals do not wait for Django."""
    from backend.runtime.application import application

    return application(demo=demo)
