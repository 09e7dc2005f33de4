"""The `tripwright` command. A subcommand checks its arguments first, then works inside `application()`."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from backend.runtime.console import Refusal, progress

__all__ = ["Refusal", "application", "progress", "refusing_bad_input"]


def application(*, demo: bool = True) -> AbstractContextManager[None]:
    """`backend.runtime.application.application`, imported late so that help and refusals do not wait for Django."""
    from backend.runtime.application import application

    return application(demo=demo)


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """A file or a name that cannot be used ends the command with its own sentence."""
    from geodata.records import BadInput

    try:
        yield
    except BadInput as error:
        raise Refusal(str(error)) from error
