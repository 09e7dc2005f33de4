"""The `tripwright` command. A subcommand checks its arguments first, then works inside `application()`."""

from backend.runtime.application import application
from backend.runtime.console import Refusal, progress

__all__ = ["Refusal", "application", "progress"]
