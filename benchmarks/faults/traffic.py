"""People who go on editing and planning whatever happens, and remember what the server told them."""

import random
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from benchmarks.ownsite import GaveUp, wait_for
from benchmarks.visiting import Answer, Visitor

CITY = "Alderby"
EDITORS, EDIT_SECONDS, PLAN_SECONDS = 4, 1.0, 4.0


@dataclass
class Traffic:
    port: int
    swamped: Callable[[], bool]
    """On a slow machine, new trips must not come faster than they are planned."""
    acknowledged: list[str] = field(default_factory=list)
    """The keys of the edits that were answered with 200."""
    last_seen: dict[str, Any] = field(default_factory=dict)
    """Each editor's itinerary, by trip, as its last answer showed it."""
    asked_for: list[str] = field(default_factory=list)
    """The trips whose request was accepted."""
    statuses: Counter[int] = field(default_factory=Counter)
    surprises: list[str] = field(default_factory=list)
    _leaving: threading.Event = field(default_factory=threading.Event)

    @contextmanager
    def flowing(self) -> Iterator[None]:
        editors = [partial(self._edit, *self.planned_trip()) for _ in range(EDITORS)]
        threads = [threading.Thread(target=self._noting, args=(each,)) for each in (*editors, self._plan)]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self._leaving.set()
            for thread in threads:
                thread.join()

    def insist(self, visitor: Visitor, method: str, path: str, body: object = None) -> Answer:
        """Sends again while the server is away, as the page does."""

        def answered() -> Answer | None:
            answer = visitor.api(method, path, body)
            self.statuses[answer.status] += 1
            return None if answer.passing else answer

        answer = wait_for(answered, f"an answer to {method} {path}", 120, every=0.5)
        if not answer.ok and b"fetching_city" not in answer.body:
            raise GaveUp(f"{method} {path} was answered with {answer.status}: {answer.body[:200]!r}")
        return answer

    def request_trip(self) -> tuple[Visitor, str]:
        visitor = Visitor(self.port)
        id = self.insist(visitor, "POST", "trips/", {"text": f"2 days in {CITY}"}).json["id"]
        self.asked_for.append(id)
        return visitor, id

    def request_city(self) -> None:
        """A trip from a town that has to be fetched. Whoever asks does not wait for it."""
        name = "".join(random.choice("bdfgklmnprst") + random.choice("aeiou") for _ in range(4)).title()
        self.insist(Visitor(self.port), "POST", "trips/", {"text": f"2 days in {CITY} from {name}"})

    def planned_trip(self) -> tuple[Visitor, Any]:
        visitor, id = self.request_trip()
        return visitor, self.planned(visitor, id)

    def planned(self, visitor: Visitor, id: str) -> Any:
        def ended() -> Any:
            trip = self.insist(visitor, "GET", f"trips/{id}/").json
            return None if trip["job"] and trip["job"]["state"] in ("queued", "running") else trip

        trip = wait_for(ended, "a plan", 150, every=0.25)
        if trip["job"] and trip["job"]["error"]:
            raise GaveUp(f"A plan failed: {trip['job']['error']}")
        return trip

    def _noting(self, work: Callable[[], None]) -> None:
        while not self._leaving.is_set():
            try:
                work()
            except Exception as error:
                self.surprises.append(repr(error))
                time.sleep(1)

    def _edit(self, visitor: Visitor, trip: Any) -> None:
        while not self._leaving.wait(random.uniform(0, 2 * EDIT_SECONDS)):
            key = uuid.uuid4().hex
            stop = random.choice([stop for day in trip["plan"]["itinerary"]["days"] for stop in day["stops"]])
            edit = {"op": "set_note", "stop": stop["id"], "text": key}
            if random.random() < 0.3:  # This one makes the day be narrated again.
                minutes = random.choice([each for each in range(30, 90) if each != stop["minutes"]])
                edit = {"op": "set_length", "stop": stop["id"], "minutes": minutes}
            body = {"base_revision": trip["revision"], "edit": edit, "key": key}
            trip.update(self.insist(visitor, "POST", f"trips/{trip['id']}/edits/", body).json)
            self.acknowledged.append(key)
            self.last_seen[trip["id"]] = trip["plan"]["itinerary"]

    def _plan(self) -> None:
        """Nobody looks at these trips again, so no poll can be what rescues their jobs."""
        while not self._leaving.wait(random.uniform(0, 2 * PLAN_SECONDS)):
            if not self.swamped():
                self.request_city() if random.random() < 0.2 else self.request_trip()
