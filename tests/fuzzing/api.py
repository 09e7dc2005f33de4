"""schemathesis on our API, served from a scratch installation: `python -m tests.fuzzing.api --out FOLDER`.

A find is a 5xx, an answer that breaks the schema, a request that hangs, or a traceback in the server's log. Further
arguments go to `schemathesis run`.
"""

import json
import random
import re
import sys
from collections import Counter
from contextlib import chdir
from pathlib import Path

import click
import requests
import schemathesis
from schemathesis.cli import schemathesis as schemathesis_command

from benchmarks.ownsite import Site, wait_for
from tests.support.scratch import scratch_installation

HANG_SECONDS = 10
"""Of the web processes' CPU time."""
# Some limits have no setting, so each request also names another client, as a proxy would.
_NO_LIMIT = {
    "TRIPWRIGHT_PLANS_A_MINUTE": "1000000",
    "TRIPWRIGHT_SIGN_INS_A_MINUTE": "1000000",
    "TRIPWRIGHT_READS_A_MINUTE": "1000000",
    "TRIPWRIGHT_PROXIES": "1",
}
_TRACEBACK = re.compile(r"(?m)^\S.*\n  File ")
_PLACES = ("way/1", "way/2", "way/5", "way/7", "node/26", "node/32", "node/41")
_STOPS = ("cathedral", "art", "lunch", "castle", "garden")
# By a field's name, values that get past "there is no such thing".
_REAL = {
    **dict.fromkeys(("place", "places", "idea"), _PLACES),
    **dict.fromkeys(("stop", "before"), _STOPS),
    **dict.fromkeys(("city", "home", "source", "target"), ("alderby", "birchford")),
    **dict.fromkeys(("payer", "debtor", "creditor", "name"), ("Ada", "Ben")),
    **dict.fromkeys(("currency", "rate_to"), ("EUR", "JPY")),
    **dict.fromkeys(("day", "other", "nights"), (0, 1)),
    "version": (1, 2),
    "zone": ("Europe/Oslo", "Pacific/Kiritimati"),
    "category": ("museum", "italian"),
    "topic": ("person/ilma-varpunen",),
    "choice": ("R1",),
    "text": ("2 days in Alderby", "Day 1: Alder Castle, then The Pike"),
    "email": ("ada@example.org", "new@example.org"),
    "password": ("a long walk by the river",),
}


class Guide:
    """Steers requests to things that exist, and puts back whatever they change."""

    def __init__(self, site, people, seed):
        from backend.backups.database import rows, tables

        self.site, self.people, self.chance = site, people, random.Random(seed)
        self.statuses, self.reached, self.finds, self.slowest = Counter(), {}, [], 0.0
        self.web = site.processes("gunicorn")
        self.tables = [table for table in tables() if table != "django_migrations"]
        rows("; ".join(("CREATE SCHEMA kept", *(f"CREATE TABLE kept.{name} AS TABLE {name}" for name in self.tables))))

    def steer(self, case):
        from backend.trips.models import Trip

        self.person = person = self.people[self.chance.choice(list(self.people))]
        ids = person["ids"] | {"export": self.chance.choice(("json", "ics", "gpx", "kml", "geojson", "csv", "html"))}
        ids["trips"] = ids.get(self.chance.choice(("trips", "trips", "tour", "walk")), ids["trips"])
        for word, name in re.findall(r"(\w+)/\{(\w+)\}", case.path):
            if self.chance.random() < 0.93:
                case.path_parameters[name] = "viewer" if name == "role" else ids[word]
        self.trip = Trip.objects.get(id=ids["trips"])
        real = _REAL | {
            "base_revision": (self.trip.revision,),
            "booking": [booking.id for booking in self.trip.plan.itinerary.bookings] or ["none"],
            "chip": ["days", "pace", *(constraint.id for constraint in self.trip.brief.constraints)],
        }
        if self.chance.random() < 0.9:
            case.query = self._made_real(case.query, real)
            case.body = self._made_real(case.body, real)
        case.cookies = dict(person["cookies"])
        case.headers.pop("Authorization", None)
        case.headers.update(
            {"X-CSRFToken": case.cookies["csrftoken"], "Accept-Language": self.chance.choice(("en", "zh"))}
        )
        case.headers["X-Forwarded-For"] = f"2001:db8:{self.statuses.total() % 0xFFFF:x}::1"
        self.started = self._cpu()

    def _made_real(self, value, real, name=""):
        if isinstance(value, dict):
            return {key: self._made_real(part, real, key) for key, part in value.items()}
        if isinstance(value, list):
            return [self._made_real(part, real, name) for part in value]
        if name in real and type(value) is type(real[name][0]) and self.chance.random() < 0.8:
            return self.chance.choice(real[name])
        return value

    def follow(self, case, response):
        spent, label = self._cpu() - self.started, case.operation.label
        self.slowest = max(self.slowest, spent)
        self.statuses[f"{response.status_code // 100}xx"] += 1
        self.reached[label] = self.reached.get(label) or response.status_code < 300
        if spent > HANG_SECONDS:
            self.finds.append(f"{spent:.0f} s of CPU time: {case.as_curl_command()}")
        if case.method.upper() != "GET" and response.status_code < 300:
            self._read_back(case)
            self._put_back()

    def _read_back(self, case):
        """What was accepted must not break the pages that show it."""
        trip = f"trips/{self.trip.id}/"
        for path in (trip, f"{trip}history/", f"{trip}export/ics/") if "trips/{id}" in case.path else ("trips/",):
            if requests.get(f"{self.site.url}/api/v1/{path}", cookies=self.person["cookies"]).status_code >= 500:
                self.finds.append(f"{path} fails after {case.as_curl_command()}")

    def _put_back(self):
        from django.db import transaction

        from backend.backups.database import rows
        from backend.trips.models import Job

        wait_for(lambda: not Job.objects.filter(state__in=Job.PENDING).exists(), "the plans", 600, 0.02)
        with transaction.atomic():
            rows("SET LOCAL session_replication_role = replica")
            rows("; ".join(f"DELETE FROM {name}; INSERT INTO {name} TABLE kept.{name}" for name in self.tables))

    def _cpu(self):
        return sum(sum(each.cpu_times()[:2]) for each in self.web)


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.argument("more", nargs=-1, type=click.UNPROCESSED)
@click.option("--examples", default=25, show_default=True, help="Random requests for each operation.")
@click.option("--seed", default=1, show_default=True)
@click.option("--out", type=Path, required=True, help="The folder for the server's log and schemathesis's own files.")
def main(more, examples, seed, out):
    (out := out.resolve()).mkdir(parents=True, exist_ok=True)
    with scratch_installation(**_NO_LIMIT, TRIPWRIGHT_LOG_FORMAT="plain", TRIPWRIGHT_WEB_WORKERS="1") as folder:
        from tests.release.furnishing import furnish

        people, site = furnish(), Site(folder)
        site.log = out / "serve.log"
        with site.serving("web", "planning", "fetching", "watching", TRIPWRIGHT_PLAN_WORKERS="1"), chdir(out):
            guide = Guide(site, people, seed)
            schemathesis.hook("before_call")(lambda context, case, kwargs: guide.steer(case))
            schemathesis.hook("after_call")(lambda context, case, response: guide.follow(case, response))
            options = [
                *(f"--max-examples={examples}", f"--seed={seed}", "--phases=coverage,fuzzing", "--no-shrink"),
                *("--checks=not_a_server_error,response_schema_conformance", "--continue-on-failure"),
                *("--suppress-health-check=all", "--warnings=off", "--request-timeout=300", "--max-redirects=0"),
                *("--generation-with-security-parameters=false", "--generation-database=none"),
            ]
            status = 0
            try:
                schemathesis_command(["run", f"{site.url}/api/v1/schema/", *options, *more], standalone_mode=False)
            except SystemExit as end:
                status = end.code
        figures = {
            "requests": guide.statuses.total(),
            "statuses": guide.statuses,
            "operations": len(guide.reached),
            "never_2xx": [label for label, reached in guide.reached.items() if not reached],
            "slowest_cpu_s": round(guide.slowest, 2),
            "tracebacks_in_log": len(_TRACEBACK.findall(site.log.read_text())),
            "finds": guide.finds,
        }
    click.echo(json.dumps(figures, indent=1))
    sys.exit(bool(status or figures["tracebacks_in_log"] or guide.finds))


if __name__ == "__main__":
    main()
