"""What the database says happened. Triggers in the benchmark's own database note every ending of every job."""

from collections import Counter
from contextlib import suppress
from typing import Any

import psycopg

from backend.runtime.private_postgres import PrivatePostgres
from benchmarks.faults.traffic import Traffic

# The table of each kind of job, and its column that says why one failed.
JOBS = {"plan": ("trips_job", "error"), "narrate": ("trips_narration", "cause"), "fetch": ("fetching_fetch", "cause")}
_MOST_QUEUED = 2
_PENDING = "('queued', 'running')"
_ENDINGS = f"""
CREATE TABLE endings (kind text, id text, state text, why text, took interval);
CREATE FUNCTION note_ending() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF NEW.state NOT IN {_PENDING} OR OLD.state NOT IN {_PENDING} THEN
        INSERT INTO endings VALUES (TG_ARGV[0], NEW.id, NEW.state, to_jsonb(NEW) ->> TG_ARGV[1], now() - NEW.queued_at);
    END IF;
    RETURN NULL;
END $$
"""


class Ledger:
    def __init__(self) -> None:
        self._connection = self.connect()
        self._connection.execute(_ENDINGS)
        for kind, (table, why) in JOBS.items():
            when = f"AFTER UPDATE OF state ON {table} FOR EACH ROW"
            self._connection.execute(f"CREATE TRIGGER ended {when} EXECUTE FUNCTION note_ending('{kind}', '{why}')")

    @staticmethod
    def connect() -> psycopg.Connection[Any]:
        return psycopg.connect(PrivatePostgres().url(), autocommit=True)

    def rows(self, query: str, *values: object) -> list[Any]:
        if self._connection.closed:
            self._connection = self.connect()
        return self._connection.execute(query, values).fetchall()

    def one(self, query: str, *values: object) -> Any:
        """None where there is no row, or no database."""
        try:
            return next((row[0] for row in self.rows(query, *values)), None)
        except psycopg.OperationalError:
            return None

    def running(self, kind: str, condition: str = "true") -> list[tuple[str, int]]:
        """Jobs under way, each with the port from which its worker is connected."""
        return self.rows(
            f"""SELECT job.id::text, client_port FROM {JOBS[kind][0]} job, pg_locks JOIN pg_stat_activity USING (pid)
            WHERE job.state = 'running' AND {condition} AND locktype = 'advisory' AND granted
            AND classid::bigint << 32 | objid::bigint = hashtextextended('tripwright.{kind}.' || job.id, 0)"""
        )

    def pending(self) -> int:
        return sum(self.one(f"SELECT count(*) FROM {table} WHERE state IN {_PENDING}") for table, _ in JOBS.values())

    def swamped(self) -> bool:
        """Any thread may ask, so it has a connection of its own."""
        with suppress(psycopg.OperationalError), self.connect() as connection:
            return connection.execute("SELECT FROM trips_job WHERE state = 'queued'").rowcount > _MOST_QUEUED
        return False

    def endings(self) -> dict[str, dict[str, int]]:
        rows = self.rows("SELECT kind, concat_ws(': ', state, nullif(why, '')), count(*) FROM endings GROUP BY 1, 2")
        return {kind: {how: count for of, how, count in sorted(rows) if of == kind} for kind in JOBS}

    def longest_waits(self) -> dict[str, int]:
        return dict(self.rows("SELECT kind, extract(epoch FROM max(took))::int FROM endings GROUP BY kind"))

    def broken_promises(self, traffic: Traffic) -> dict[str, int]:
        made = Counter(key for (key,) in self.rows("SELECT key FROM trips_revision WHERE key <> ''"))
        stored = dict(self.rows("SELECT id::text, plan_json -> 'itinerary' FROM trips_trip"))
        return {
            "acknowledged edits lost": sum(key not in made for key in set(traffic.acknowledged)),
            "edits made twice": sum(times > 1 for times in made.values()),
            "trips unlike their last answer": sum(stored[id] != seen for id, seen in traffic.last_seen.items()),
            "accepted requests lost": sum(id not in stored for id in traffic.asked_for),
            "jobs that never ended": self.pending(),
            "jobs that ended twice": len(self.rows("SELECT FROM endings GROUP BY kind, id HAVING count(*) > 1")),
            "failures with no reason": len(self.rows("SELECT FROM endings WHERE state = 'failed' AND why = ''")),
            "trips whose plans and finished jobs differ in number": self.one(
                """SELECT count(*) FROM trips_trip trip
                WHERE (SELECT count(*) FROM trips_job WHERE trip_id = trip.id AND state = 'done')
                <> (SELECT count(*) FROM trips_revision WHERE trip_id = trip.id AND edit ->> 'op' = 'planned')"""
            ),
        }
