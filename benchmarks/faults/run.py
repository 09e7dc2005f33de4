"""Causes each fault in turn, and then asks the ledger what was lost."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from statistics import median
from typing import Any

from django.db import connections
from playwright.sync_api import Browser, Error

from benchmarks.faults.injecting import FAULTS, Missed, Scene
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.outside import Outside
from benchmarks.faults.page import OpenTrip
from benchmarks.faults.traffic import CITY, Traffic
from benchmarks.ownsite import GaveUp, Site, wait_for
from benchmarks.towns import load_invented

SETTLING_SECONDS = 330  # A narration waits five minutes for a worker before it fails.
MOST_MISHAPS = 3


def run(
    site: Site,
    outside: Outside,
    chromium: Callable[[], AbstractContextManager[Browser]],
    faults: Sequence[str],
    times: int,
    progress: Callable[[str], None],
) -> dict[str, Any]:
    load_invented([CITY], 300)
    connections.close_all()
    ledger = Ledger()
    traffic = Traffic(site.port, ledger.swamped)
    with site.serving():
        with chromium() as browser, traffic.flowing():
            scene = Scene(site, outside, ledger, traffic, OpenTrip(browser, site.url, traffic))
            scene.page.recover()
            figures = {fault: _repeat(scene, fault, times, progress) for fault in faults}
        progress("Waiting for the last jobs, which nobody is polling…")
        since = time.monotonic()
        with suppress(GaveUp):
            wait_for(lambda: not ledger.pending(), "the jobs", SETTLING_SECONDS, every=0.5)
        checks = ledger.broken_promises(traffic)
        return {
            "faults": figures,
            "edits acknowledged": len(set(traffic.acknowledged)),
            "answers by status (0 is none)": dict(sorted(traffic.statuses.items())),
            "jobs": ledger.endings(),
            "longest from queuing to ending, s": ledger.longest_waits(),
            "last job ended after s": round(time.monotonic() - since, 1),
            "checks": checks,
            "broken promises": [*(f"{n} {what}" for what, n in checks.items() if n), *traffic.surprises],
        }


def _repeat(scene: Scene, fault: str, times: int, progress: Callable[[str], None]) -> dict[str, Any]:
    hits, recoveries, missed, mishaps = Counter[str](), list[float](), 0, 0
    while hits.total() < times and missed < 3 * times + 3 and mishaps < MOST_MISHAPS:
        try:
            wait_for(lambda: not scene.ledger.swamped(), "the queue of plans", 150, every=0.2)
            try:
                form = FAULTS[fault](scene, hits.total())
            except Missed:
                missed += 1
                scene.page.recover()
                continue
            hits[form] += 1
            since = time.monotonic()
            scene.page.recover()
            recoveries.append(time.monotonic() - since)
            progress(f"{fault} {hits.total()}/{times}: {form}; the page was well after {recoveries[-1]:.1f} s.")
        except (GaveUp, AssertionError, Error) as error:
            mishaps += 1
            scene.traffic.surprises.append(said := f"{fault} {hits.total()}: {str(error)[:400]}")
            progress(f"{said}\nThe end of the site's log:\n{scene.site.log.read_text()[-3000:]}")
            scene.page.open()
    if hits.total() < times:
        scene.traffic.surprises.append(f"{fault} hit only {hits.total()} times of {times}.")
    seconds = {"median": round(median(recoveries), 1), "most": round(max(recoveries), 1)} if recoveries else {}
    return {"hits": dict(hits), "missed": missed, "page recovered": len(recoveries), "after s": seconds}
