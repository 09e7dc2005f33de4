"""People read and edit while plans are made."""

import gc
import os
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from backend.runtime import memory
from backend.trips.models import Member, Trip
from benchmarks.figures import waits
from benchmarks.load import meters, seeding
from benchmarks.load.people import Door, Editor, Reader, Room
from benchmarks.ownsite import Site
from benchmarks.visiting import Visitor

ARRIVING_SECONDS = 20
IN_PAIRS, READING = 0.3, 0.3  # The rest edit alone.


def run(site: Site, people: int, seconds: int, progress: Callable[[str], None]) -> dict[str, Any]:
    progress(f"{people} people come for {seconds} s…")
    pairs, readers = round(people * IN_PAIRS / 2), round(people * READING)
    trips = seeding.copies()
    open_trips = [
        (trip, seeding.cookies_of(trip.visitor), n < pairs) for n, trip in enumerate(trips[: people - pairs - readers])
    ]
    open_trips += [(trip, seeding.cookies_of(_joined(trip)), True) for trip in trips[:pairs]]
    tokens, requests = [trip.share.token for trip in trips], seeding.requests()
    gc.freeze()  # A collection here would count as the server's delay.
    with site.serving():
        idle = meters.megabytes(site)
        room = Room(start := time.monotonic() + ARRIVING_SECONDS, start + seconds)
        stays: list[Callable[[], None]] = [
            *(
                Editor(room, Visitor(site.port, cookies), seed, trip.id, company=company).stay
                for seed, (trip, cookies, company) in enumerate(open_trips)
            ),
            *(partial(Reader(room, Visitor(site.port), people + n).stay, tokens) for n in range(readers)),
            partial(Door(room, Visitor(site.port), 2 * people).stay, requests),
        ]
        with ThreadPoolExecutor(len(stays)) as pool:
            staying = [pool.submit(stay) for stay in stays]
            time.sleep(max(0, room.counted_from - time.monotonic()))
            before = meters.cpu_seconds(site)
            time.sleep(max(0, room.until - time.monotonic()))
            spent, load = meters.cpu_seconds(site) - before, os.getloadavg()[0]
        for each in staying:
            each.result()
        time.sleep(memory.QUIET_SECONDS + 3 * memory.LOOK_SECONDS)
        afterwards = meters.megabytes(site)
    return {
        "people": {"editing alone": people - 2 * pairs - readers, "editing in pairs": 2 * pairs, "reading": readers},
        "requests a second": round(sum(map(len, room.waits.values())) / seconds),
        "errors": dict(room.errors),
        "edits that clashed with a companion's": room.clashes,
        "waits": {what: waits(times) for what, times in sorted(room.waits.items())},
        "cores used": {part: round(cpu / seconds, 2) for part, cpu in spent.most_common()},
        "load average": round(load, 1),
        "idle MB": {"at the start": idle, "afterwards": afterwards},
    }


def _joined(trip: Trip) -> str:
    Trip.objects.filter(id=trip.id).update(owner_name="Owner")
    return Member.objects.create(trip=trip, visitor=secrets.token_hex(16), name="Companion", role="editor").visitor
