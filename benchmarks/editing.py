"""How long an edit and the fit of every slot take over HTTP, on a running server."""

import datetime as dt
import random
import time
import uuid
from typing import Any

import requests

from benchmarks.figures import waits
from benchmarks.serving import PATIENCE, planned
from geodata.records import BadInput

DAYS, STOPS = 7, 50
_START = dt.date(2027, 5, 4)
Json = dict[str, Any]


class _Editor:
    """One visitor with one trip, sending what the browser sends."""

    def __init__(self, visitor: requests.Session, site: str, city: str) -> None:
        self.visitor, self.api = visitor, f"{site}/api/v1"
        text = f"{DAYS} days in {city} for 2 people, full days, we like museums, budget 9000 euros"
        self.trip = planned(visitor, site, {"text": text, "start": _START.isoformat()})
        self.path = f"trips/{self.trip['id']}"

    @property
    def stops(self) -> list[tuple[int, str]]:
        days = self.trip["plan"]["itinerary"]["days"]
        return [(index, stop["id"]) for index, day in enumerate(days) for stop in day["stops"]]

    def ask(self, path: str, body: Json | None = None, **query: object) -> tuple[Any, float]:
        """The answer, and the milliseconds until its last byte."""
        headers = {"X-CSRFToken": self.visitor.cookies.get("csrftoken") or ""}
        method, params = "POST" if body else "GET", {name: str(value) for name, value in query.items()}
        started = time.perf_counter()
        response = self.visitor.request(
            method, f"{self.api}/{path}/", params, headers=headers, json=body, timeout=PATIENCE
        )
        took = 1000 * (time.perf_counter() - started)
        if not response.ok:
            raise BadInput(f"The server refused {path}: {response.text[:300]}")
        return response.json(), took

    def edit(self, **edit: object) -> float:
        body = {"base_revision": self.trip["revision"], "edit": edit, "key": str(uuid.uuid4())}
        self.trip, took = self.ask(f"{self.path}/edits", body)
        return took

    def spare_sights(self) -> list[str]:
        found, _ = self.ask(f"cities/{self.trip['city']['id']}/places", kind="sight", limit=100)
        return [place["id"] for place in found if place["id"] not in self.trip["plan"]["places"]]

    def bring_to_size(self) -> None:
        spare = self.spare_sights()
        while (missing := STOPS - len(self.stops)) != 0:
            days = [day["stops"] for day in self.trip["plan"]["itinerary"]["days"]]
            if missing < 0:
                self.edit(op="remove", stop=max(days, key=len)[-1]["id"])
            elif spare:
                self.edit(op="add", place=spare.pop(0), day=days.index(min(days, key=len)))
            else:
                raise BadInput(f"{self.trip['city']['name']} has too few sights for {STOPS} stops.")


def _round(editor: _Editor, chance: random.Random, spare: list[str]) -> tuple[list[float], list[float]]:
    """Drag a stop and a new place to any slots, change a length, perhaps drop on a day, and undo back to size."""
    day, stop = chance.choice(editor.stops)
    fits, edits = [], []
    for dragged in ({"stop": stop}, *({"place": place} for place in chance.sample(spare, min(len(spare), 1)))):
        answer, took = editor.ask(f"{editor.path}/fits", None, **dragged)
        slots = [slot for each in answer["days"] for slot in each["slots"] if not slot["current"]]
        fits.append(took)
        edits.append(editor.edit(**chance.choice(slots)["edit"]))
    edits.append(editor.edit(op="set_length", stop=stop, minutes=chance.randrange(21, 122, 5)))
    if chance.random() < 0.5:
        edits.append(editor.edit(op="move", stop=stop, day=(day + chance.randrange(1, DAYS)) % DAYS, best=True))
    while len(editor.stops) != STOPS:
        edits.append(editor.edit(op="undo"))
    return edits, fits


def run(site: str, city: str, rounds: int) -> Json:
    chance, edits, fits = random.Random(0), list[float](), list[float]()
    try:
        with requests.Session() as visitor:
            editor = _Editor(visitor, site.rstrip("/"), city)
            editor.bring_to_size()
            spare = editor.spare_sights()
            for _ in range(rounds):
                edited, fitted = _round(editor, chance, spare)
                edits, fits = edits + edited, fits + fitted
    except requests.RequestException as error:
        raise BadInput(f"No Tripwright answers at {site}. Start one with `tripwright serve`.") from error
    return {
        "days": len(editor.trip["plan"]["days"]),
        "stops": len(editor.stops),
        "an edit saved and rechecked": waits(edits),
        "the fit of all slots": waits(fits),
    }
