"""An answer from the first provider that has one, shared by all processes for a while."""

import datetime as dt
import hashlib
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.utils import timezone
from pydantic import TypeAdapter, ValidationError

from backend.web_access import web
from geodata.web import Unavailable

T = TypeVar("T")
P = TypeVar("P")
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Answers(Generic[T]):
    shape: TypeAdapter[tuple[dt.datetime, T]]
    fresh: dt.timedelta
    """For this long nobody is asked again."""
    kept: dt.timedelta
    """While every provider fails, an answer up to this old is better than none."""

    def to(
        self, question: str, providers: Iterable[P], ask: Callable[[P, dt.datetime], T]
    ) -> tuple[T | None, list[Unavailable]]:
        """And the failures on the way. An empty answer sends the question on to the next provider."""
        if tape := web().tape:  # A live answer must not stand in for one to be recorded or replayed.
            question = f"{tape} {question}"
        store, key = web().store, f"live:{hashlib.sha256(question.encode(errors='replace')).hexdigest()[:32]}"
        now, before, failures = timezone.now(), None, []
        with suppress(ValidationError):
            before = self.shape.validate_json(store.get(key) or b"")
        if before and now - before[0] < self.fresh:
            return before[1], []
        answers = []
        for provider in providers:
            try:
                answers.append(ask(provider, now))
            except Unavailable as error:
                logger.warning("%s", error)
                failures.append(error)
            if any(answers):
                break
        if any(answers) or (answers and not failures):
            store.set(key, self.shape.dump_json((now, answers[-1])), self.kept.total_seconds())
            return answers[-1], failures
        return before[1] if before else None, failures
