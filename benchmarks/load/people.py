"""People, and the requests that their pages send for them."""

import datetime as dt
import random
import threading
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from benchmarks.visiting import PATIENCE, Answer, Visitor

# Mean seconds from one of a person's actions to the next, and from one new trip to the next.
EDITOR_SECONDS, READER_SECONDS, NEW_TRIP_SECONDS = 15, 20, 5
LEAST_SECONDS = 2
# How often someone presses “Find fixes”, where a busy server has not offered any by itself.
ASK_FOR_FIXES = 0.25
# As the page asks.
PULSE_SECONDS, JOB_SECONDS = 0.6, 0.25
WATCHED = dt.timedelta(days=32)


@dataclass
class Room:
    """What everyone shares: when counting begins, when they leave, and what they met."""

    counted_from: float
    until: float
    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)
    clashes: int = 0

    def note(self, what: str, since: float) -> None:
        if since >= self.counted_from:
            self.waits[what].append(1000 * (time.monotonic() - since))


class Person:
    def __init__(self, room: Room, visitor: Visitor, seed: int) -> None:
        self.room, self.visitor, self.chance = room, visitor, random.Random(seed)
        self._due: float | None = None

    def every(self, seconds: float, act: Callable[[], object]) -> None:
        """The times are set beforehand, so a slow server gets no fewer requests, and is charged for the delay."""
        due = time.monotonic() + self.chance.uniform(0, seconds)
        while due < self.room.until:
            if time.monotonic() > self.room.until + PATIENCE:
                self.room.errors["left with actions still to do, since the site was too slow"] += 1
                return
            time.sleep(max(0, due - time.monotonic()))
            self._due = due
            act()
            due += LEAST_SECONDS + self.chance.expovariate(1 / (seconds - LEAST_SECONDS))

    def ask(self, what: str, path: str, body: object = None) -> Answer:
        since, self._due = self._due or time.monotonic(), None
        answer = self.visitor.ask("GET" if body is None else "POST", path, body)
        self.room.note(what, since)
        if not answer.ok and not (answer.status == 409 and self.may_clash(answer)):
            self.room.errors[f"{what}: {answer.status} {answer.body[:120].decode(errors='replace')}"] += 1
        return answer

    def may_clash(self, answer: Answer) -> bool:
        return False


class Reader(Person):
    def stay(self, tokens: Sequence[str]) -> None:
        self.every(READER_SECONDS, lambda: self.ask("share page", f"/s/{self.chance.choice(tokens)}/"))


class Editor(Person):
    """Has one trip open. With company, the page also asks for its pulse."""

    def __init__(self, room: Room, visitor: Visitor, seed: int, trip_id: uuid.UUID, *, company: bool) -> None:
        super().__init__(room, visitor, seed)
        self.path, self.company = f"/api/v1/trips/{trip_id}/", company
        self.trip: dict[str, Any] = {}
        self._sending = False

    def stay(self) -> None:
        time.sleep(self.chance.uniform(0, EDITOR_SECONDS))
        self.open()
        if self.company:
            threading.Thread(target=self._keep_in_step, daemon=True).start()
        actions = {
            self.drag: 4,
            self.resize: 2,
            self.write: 2,
            self.undo: 2,
            self.search: 4,
            self.look: 4,
            self.open: 2,
        }
        self.every(EDITOR_SECONDS, lambda: self.chance.choices(list(actions), list(actions.values()))[0]())

    def may_clash(self, answer: Answer) -> bool:
        """Two people who change the same thing are asked which to keep."""
        self.room.clashes += self.company
        return self.company

    def open(self) -> None:
        self._show(self.ask("trip", self.path), self, opening=True)
        self.ask("people", f"{self.path}people/")

    def drag(self) -> None:
        answer = self.ask("fit of all slots", f"{self.path}fits/?{urlencode({'stop': self._stop()['id']})}")
        slots = (
            [slot for day in answer.json["days"] for slot in day["slots"] if not slot["current"]] if answer.ok else []
        )
        # The page marks the slots that fit, and most drops go there.
        good = [slot for slot in slots if slot["fits"]]
        if slots:
            time.sleep(1)
            self.edit(**self.chance.choice(good if good and self.chance.random() < 0.8 else slots)["edit"])

    def resize(self) -> None:
        stop = self._stop()
        self.edit(
            op="set_length", stop=stop["id"], minutes=max(10, stop["minutes"] + self.chance.choice((-15, 15, 30)))
        )

    def write(self) -> None:
        self.edit(op="set_note", stop=self._stop()["id"], text=f"Ask about ticket {self.chance.randrange(10**6)}")

    def undo(self) -> None:
        self.edit(op="undo") if self.trip["can_undo"] else self.resize()

    def search(self) -> None:
        name = self.trip["plan"]["places"][self._stop()["place"]]["name"]
        for typed in (name[:2], name[:4]):
            self.ask("search", f"/api/v1/cities/{self.trip['city']['id']}/places/?{urlencode({'q': typed})}")

    def look(self) -> None:
        self.ask("place card", f"{self.path}card/?{urlencode({'place': self._stop()['place']})}")

    def edit(self, **edit: object) -> None:
        body = {"base_revision": self.trip["revision"], "edit": edit, "key": uuid.uuid4().hex}
        self._sending = True
        answer = self.ask("edit", f"{self.path}edits/", body)
        self._show(answer if answer.ok else self.ask("trip", self.path), self)

    def _stop(self) -> Any:
        return self.chance.choice([stop for day in self.trip["plan"]["itinerary"]["days"] for stop in day["stops"]])

    def _show(self, answer: Answer, asking: Person, *, opening: bool = False) -> None:
        """A new revision makes the page ask for a near trip's weather, and for remedies if it has findings."""
        self.trip, self._sending = answer.json if answer.ok else self.trip, False
        if opening or dt.date.fromisoformat(self.trip["brief"]["start"]) < dt.date.today() + WATCHED:
            asking.ask("outlook", f"{self.path}outlook/")
        if any(finding["severity"] != "unverified" for finding in self.trip["plan"]["findings"]):
            offered = asking.ask("remedies, unasked", f"{self.path}remedies/?optional=true")
            if asking is self and offered.ok and offered.json["skipped"] and self.chance.random() < ASK_FOR_FIXES:
                time.sleep(1)
                self.ask("remedies, asked for", f"{self.path}remedies/")

    def _keep_in_step(self) -> None:
        page = Person(self.room, Visitor(self.visitor.port, self.visitor.cookies), 0)
        while time.monotonic() < self.room.until:
            pulse = page.ask("pulse", f"{self.path}pulse/")
            behind = pulse.ok and any(pulse.json[key] > self.trip[key] for key in ("revision", "touches"))
            if behind and not self._sending:
                self._show(page.ask("trip", self.path), page)
            time.sleep(PULSE_SECONDS)


class Door(Person):
    """Lets in newcomers, each of whom asks for a trip and waits for its plan."""

    def stay(self, requests: Sequence[str]) -> None:
        def let_in() -> None:
            newcomer = Person(self.room, Visitor(self.visitor.port), 0)
            threading.Thread(target=self._plan, args=(newcomer, self.chance.choice(requests))).start()

        self.every(NEW_TRIP_SECONDS, let_in)

    def _plan(self, newcomer: Person, text: str) -> None:
        since, answer = time.monotonic(), newcomer.ask("request", "/api/v1/trips/", {"text": text})
        while answer.ok and answer.json["job"]["state"] in ("queued", "running"):
            time.sleep(JOB_SECONDS)
            answer = newcomer.ask("progress", f"/api/v1/trips/{answer.json['id']}/")
        if answer.ok and not answer.json["plan"]:
            self.room.errors[f"plan: {answer.json['job']['error']}"] += 1
        self.room.note("request to plan", since)
