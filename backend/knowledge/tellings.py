"""A model's retelling of passages. Each is kept under its facts, so an edit has only the changed ones told again."""

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress

from django.db import IntegrityError
from django.utils import timezone

from backend.knowledge.models import Telling
from backend.llm import model_for
from backend.runtime.queueing import queued
from backend.traces import recording
from backend.traces import services as traces
from backend.trips.models import Trip
from planner.assisting import ModelError
from planner.base import Language
from planner.stories.narrator import AT_ONCE, retell
from planner.stories.passages import Passage, Script, Voice, script_of

# A job that was lost with its worker is queued again by the first reader after this long.
LOST_AFTER = dt.timedelta(minutes=5)
MOST_RETOLD = 120
MOST_KEPT = 1000


def retold(trip: Trip, passages: Sequence[Passage], language: Language, voice: Voice) -> tuple[list[Passage], bool]:
    """With the model's words where they have passed, and whether more are awaited."""
    scripts = {at: script_of(each, language, voice) for at, each in enumerate(passages) if each.kind != "meal"}
    wanted = {script.digest: script for script in list(scripts.values())[:MOST_RETOLD]}
    rows = trip.tellings.filter(digest__in=wanted)
    if has_model := model_for("narrator") is not None:
        rows.filter(done=False, queued_at__lt=timezone.now() - LOST_AFTER).delete()
        known = set(rows.values_list("digest", flat=True))
        _queue(trip, [script for digest, script in wanted.items() if digest not in known])
    found = list(rows.values_list("digest", "text", "done"))
    by_digest = {digest: text for digest, text, _ in found if text}
    texts = {at: by_digest.get(script.digest) for at, script in scripts.items()}
    told = [each.replace(text=texts[at], by="model") if texts.get(at) else each for at, each in enumerate(passages)]
    return told, has_model and not all(done for _, _, done in found)


def write(*, ids: Sequence[int]) -> None:
    """Safe to run twice. Whatever goes wrong, the plain passages stand."""
    rows = list(Telling.objects.filter(id__in=ids, done=False).select_related("trip").order_by("id"))
    try:
        if rows:
            for row, text in zip(rows, _by_model(rows), strict=True):
                Telling.objects.filter(id=row.id, done=False).update(text=text or "", done=True)
    finally:
        Telling.objects.filter(id__in=ids).update(done=True)


def _by_model(rows: Sequence[Telling]) -> list[str | None]:
    texts: list[str | None] = [None] * len(rows)
    with recording.recorded(traces.latest_id(rows[0].trip)) as record:
        if model := model_for("narrator"):
            try:
                texts = retell([Script.model_validate(row.script) for row in rows], model)
            except ModelError as error:
                model.gave_up(error.cause)
        traces.extend(record)
    return texts


def _queue(trip: Trip, scripts: Sequence[Script]) -> None:
    from backend.knowledge.tasks import retell_passages  # The task imports this module.

    if not scripts:
        return
    trip.tellings.filter(id__in=trip.tellings.order_by("-id").values("id")[MOST_KEPT:]).delete()
    ids = []
    with suppress(IntegrityError):  # The trip has just been deleted.
        for script in scripts:
            row, new = trip.tellings.get_or_create(digest=script.digest, defaults={"script": script.model_dump()})
            ids += [row.id] * new
    for start in range(0, len(ids), AT_ONCE):
        if not queued(retell_passages, ids[start : start + AT_ONCE]):
            Telling.objects.filter(id__in=ids[start:]).delete()
            return
