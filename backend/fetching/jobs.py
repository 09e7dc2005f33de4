"""Fetching in the background: once for all who ask, within the operator's limits, and never pending for ever."""

import datetime as dt
import hashlib
import logging
import uuid
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from redis import RedisError

from backend.fetching import loading
from backend.fetching.models import Fetch
from backend.fetching.wanting import Ambiguous, NotFetched, Wanted
from backend.runtime import heartbeat
from backend.runtime.locks import locked
from backend.runtime.queueing import queued
from backend.trips.errands import DATABASE_AWAY
from geodata.fetching.nominatim import Settlement

logger = logging.getLogger(__name__)

QUEUE = "fetching"
DAY, HOUR = dt.timedelta(days=1), dt.timedelta(hours=1)
NAMES_AN_HOUR = 30
# One fewer than the worker has threads, so that a name can always be looked up.
MOST_AT_ONCE = 3
RESEND_SECONDS = 8
GIVE_UP_AFTER = dt.timedelta(minutes=5)


def start(*, wanted: Wanted, address: str) -> Fetch:
    """The pending fetch of this name, or a new one. Raises `NotFetched`."""
    key = hashlib.sha256(wanted.key.encode()).hexdigest()
    asker, now = salted_hmac("fetching", address, algorithm="sha256").hexdigest(), timezone.now()
    recover_all()
    Fetch.objects.filter(queued_at__lt=now - 2 * DAY).delete()
    with locked("fetch.start"):
        if shared := _pending().filter(key=key).first():
            return shared
        if Fetch.objects.filter(asker=asker, queued_at__gt=now - HOUR).count() >= NAMES_AN_HOUR:
            raise NotFetched("too_often", wanted.name)
        if wanted.whole and _pending().filter(wanted__whole=True).count() >= MOST_AT_ONCE:
            raise NotFetched("crowded", wanted.name)
        fetch = Fetch.objects.create(key=key, wanted=wanted.model_dump(mode="json"), asker=asker)
    transaction.on_commit(lambda: _send(fetch))
    return fetch


def choose(*, fetch: Fetch, choice: str, address: str) -> Fetch:
    """A fetch of its own, since others who were asked may mean another."""
    wanted = Wanted.model_validate(fetch.wanted)
    chosen = next((each for each in fetch.candidates if each["id"] == choice), None)
    if fetch.state != Fetch.State.ASKING or chosen is None:
        raise NotFetched("stale_choice", wanted.name)
    return start(wanted=wanted.replace(chosen=Settlement.model_validate(chosen)), address=address)


def run(*, fetch_id: uuid.UUID) -> None:
    row = Fetch.objects.filter(id=fetch_id)
    if not row.filter(state=Fetch.State.QUEUED).exists():
        return
    with locked(f"fetch.{fetch_id}"):
        if not row.filter(state=Fetch.State.QUEUED).update(state=Fetch.State.RUNNING):
            return
        fetch, row = row.get(), row.filter(state=Fetch.State.RUNNING)
        try:
            outcome = loading.load(wanted=Wanted.model_validate(fetch.wanted), watcher=_Recorder(fetch))
        except Ambiguous as error:
            row.update(state=Fetch.State.ASKING, candidates=[each.model_dump(mode="json") for each in error.candidates])
        except NotFetched as error:
            if error.__cause__:
                logger.warning("Fetch %s failed: %s", fetch_id, error.__cause__)
            _fail(row, error.cause, **error.details)
        except DATABASE_AWAY as error:
            logger.warning("The database went away during fetch %s: %s", fetch_id, error)
        except Exception:
            logger.exception("Fetch %s failed", fetch_id)
            _fail(row, "bug")
        else:
            row.update(state=Fetch.State.DONE, city_id=outcome.city_id)


def recover(fetch: Fetch) -> None:
    """Ends a fetch whose worker has gone, and sends again one that Redis may have lost."""
    row, waited = Fetch.objects.filter(id=fetch.id, state=fetch.state), timezone.now() - fetch.queued_at
    if fetch.state == Fetch.State.RUNNING:
        with locked(f"fetch.{fetch.id}", wait=False) as abandoned:
            if abandoned:
                _fail(row, "interrupted")
    elif fetch.state == Fetch.State.QUEUED and waited.total_seconds() > RESEND_SECONDS:
        if waited > GIVE_UP_AFTER:
            _fail(row, "no_worker")
            return
        with suppress(RedisError):
            if not heartbeat.has_worker(QUEUE):
                _fail(row, "no_worker")
            elif cache.add(f"fetch-resent:{fetch.id}", True, RESEND_SECONDS):
                _send(fetch)


def recover_all() -> None:
    for fetch in _pending():
        recover(fetch)


class _Recorder(loading.Watcher):
    def __init__(self, fetch: Fetch) -> None:
        super().__init__(self._stage)
        self._fetch, self._row = fetch, Fetch.objects.filter(id=fetch.id)

    def _stage(self, stage: str) -> None:
        self._row.update(stage=stage)

    def found(self, place: Settlement) -> None:
        self._row.update(candidates=[place.model_dump(mode="json")])

    def downloading(self) -> None:
        """A download that fails has cost the services as much, so it counts too."""
        today = Fetch.objects.filter(downloaded=True, queued_at__gt=timezone.now() - DAY)
        for cause, spent, limit in (
            ("all_spent", today, settings.FETCHES_A_DAY),
            ("yours_spent", today.filter(asker=self._fetch.asker), settings.FETCHES_AN_ADDRESS),
        ):
            if spent.count() >= limit:
                raise NotFetched(cause, self._fetch.wanted["name"], limit=limit)
        self._row.update(downloaded=True)


def _send(fetch: Fetch) -> None:
    from backend.fetching import tasks  # It imports this module.

    if not queued(tasks.fetch, str(fetch.id), queue=QUEUE):
        _fail(Fetch.objects.filter(id=fetch.id, state=Fetch.State.QUEUED), "no_worker")


def _pending() -> QuerySet[Fetch]:
    return Fetch.objects.filter(state__in=Fetch.PENDING)


def _fail(row: QuerySet[Fetch], cause: str, **details: str | int) -> None:
    row.update(state=Fetch.State.FAILED, cause=cause, details=details)
