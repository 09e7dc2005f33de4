"""The faults. Each proves that it hit, or raises `Missed`, and says which of its forms it took."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

import psutil
import redis

from backend.runtime.private_postgres import PrivatePostgres
from backend.runtime.private_redis import PrivateRedis
from backend.runtime.services import KEEPER, PrivateService
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.outside import Outside
from benchmarks.faults.page import OpenTrip
from benchmarks.faults.traffic import Traffic
from benchmarks.ownsite import GaveUp, Site, wait_for


class Missed(Exception):
    """The moment had passed, so this try does not count."""


@dataclass
class Scene:
    site: Site
    outside: Outside
    ledger: Ledger
    traffic: Traffic
    page: OpenTrip


def worker(scene: Scene, round: int) -> str:
    """The plan is the page's own, or one that nobody waits for. Some rounds also kill a narration or a fetch."""
    forms = []
    if round % 5 == 2:
        scene.page.edit()
        _kill_in_job(scene, "narrate", "narration", whole=True)
        scene.page.recover()
        forms.append("a narrator")
    elif round % 5 == 4:
        scene.traffic.request_city()
        _kill_in_job(scene, "fetch", "fetching", whole=True)
        forms.append("a fetcher")
    watched, whole = round % 2 == 0, round % 4 > 1
    if watched:
        scene.traffic.insist(scene.page.owner, "POST", f"trips/{scene.page.id}/replan/")
    trip_id = scene.page.id if watched else scene.traffic.request_trip()[1]
    _kill_in_job(scene, "plan", "planning", whole=whole, condition=f"trip_id = '{trip_id}'")
    return " and ".join(["the whole planning worker" if whole else "a planning process", *forms])


def redis_emptied(scene: Scene, round: int) -> str:
    """With a plan waiting in it. Meanwhile the page must be able to save an edit."""
    service = PrivateRedis()
    client = redis.Redis.from_url(service.url(), retry=None)
    client.set("canary", 1)
    with _frozen(*scene.site.processes("planning")[:1]):
        for _ in range(2):  # The frozen worker's connection may take one.
            scene.traffic.request_trip()
        if not client.llen("tripwright:planning"):
            raise Missed
        with _down(scene, service, signal.SIGKILL):
            scene.page.edit()
            scene.page.recover()
    if redis.Redis.from_url(service.url()).exists("canary"):
        raise Missed
    wait_for(lambda: scene.page.owner.ask("GET", "/healthz").ok, "the workers to find Redis again", every=0.2)
    return "killed"


def postgres(scene: Scene, round: int) -> str:
    """In the middle of a plan. Meanwhile the page is edited, or opened anew."""
    started, crash = scene.ledger.one("SELECT pg_postmaster_start_time()"), round % 2 == 0
    scene.traffic.request_trip()
    _await_job(scene, "plan")
    with _down(scene, PrivatePostgres(), signal.SIGQUIT if crash else signal.SIGINT):
        for path in (f"/api/v1/trips/{scene.page.id}/", scene.page.share_url.removeprefix(scene.site.url)):
            if (status := scene.page.owner.ask("GET", path).status) != 503:
                scene.traffic.surprises.append(f"Without PostgreSQL, {path[:8]}… was answered with {status}.")
        if round % 4 == 3:
            scene.page.open()
            scene.page.shows("[role=alert]")
        else:
            scene.page.edit()
            scene.page.shows(".save-status[data-status=unsaved]")
    if wait_for(lambda: scene.ledger.one("SELECT pg_postmaster_start_time()"), "PostgreSQL") == started:
        raise Missed
    return "stopped as in a crash" if crash else "shut down"


def web(scene: Scene, round: int) -> str:
    """A lock holds the page's edit just before its commit, or between its commit and its answer."""
    committed, whole = round % 2 == 0, round % 4 > 1
    revision = f"SELECT revision FROM trips_trip WHERE id = '{scene.page.id}'"
    before = scene.ledger.one(revision)
    with closing(Ledger.connect()) as holder:
        holder.execute("BEGIN")
        if committed:  # Only an answer reads this table.
            holder.execute("LOCK sharing_share")
        else:  # The edit has changed its trip's row by the time that it meets this.
            holder.execute(
                "INSERT INTO trips_revision (trip_id, number, edit, key, created_at) VALUES (%s, %s, '{}', '', now())",
                [scene.page.id, before + 1],
            )
        scene.page.edit()
        blocked = "SELECT client_port FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"
        wait_for(lambda: scene.ledger.one(revision) == before + committed, "the edit", 20)
        ports = wait_for(lambda: scene.ledger.rows(blocked, holder.info.backend_pid), "the edit", 20)
        servers = scene.site.processes("gunicorn")
        # After a commit, any of the requests that are held may be the edit.
        victims = servers if whole else servers[1:] if committed else [_connected_from(ports[0][0], servers)]
        _kill(*victims)
    return f"{'the whole server' if whole else 'its workers'}, {'after' if committed else 'before'} the commit"


def model(scene: Scene, round: int) -> str:
    """Until a narration has run out of time. Meanwhile the page is edited and a plan is made."""
    timeouts = "SELECT count(*) FROM trips_narration WHERE cause = 'timeout'"
    held = scene.outside.held
    before = scene.ledger.one(timeouts)
    scene.outside.model_answers.clear()
    try:
        scene.traffic.planned_trip()
        scene.page.recover()
        wait_for(
            lambda: scene.outside.held > held and scene.ledger.one(timeouts) > before, "a narration to run out of time"
        )
    finally:
        scene.outside.model_answers.set()
    return "stalled"


FAULTS = {"worker": worker, "redis": redis_emptied, "postgres": postgres, "web": web, "model": model}


def _await_job(scene: Scene, kind: str, condition: str = "true") -> tuple[str, int]:
    try:
        return wait_for(lambda: scene.ledger.running(kind, condition), "a job", 15, every=0.02)[0]
    except GaveUp:
        raise Missed from None


def _kill_in_job(scene: Scene, kind: str, queue: str, *, whole: bool, condition: str = "true") -> None:
    job = _await_job(scene, kind, condition)
    workers = scene.site.processes(queue)
    with _frozen(victim := _connected_from(job[1], workers)):
        if job not in scene.ledger.running(kind, condition):
            raise Missed
        _kill(*workers if whole else [victim])


def _connected_from(port: int, processes: list[psutil.Process]) -> psutil.Process:
    for process in processes:
        with suppress(psutil.Error):
            if any(connection.laddr.port == port for connection in process.net_connections("tcp")):
                return process
    raise Missed


def _kill(*processes: psutil.Process) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_for(lambda: not any(map(_lives, processes)), "a killed process to end")


def _lives(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def _frozen(*processes: psutil.Process) -> Iterator[None]:
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


@contextmanager
def _down(scene: Scene, service: PrivateService, how: signal.Signals) -> Iterator[None]:
    """Its keeper, which starts it again, is held back meanwhile."""
    (keeper,) = (each for each in scene.site.processes(KEEPER) if str(service.folder) in each.cmdline())
    with _frozen(keeper):
        (server,) = keeper.children()
        server.send_signal(how)
        wait_for(lambda: not _lives(server), f"{service.title} to end")
        yield
    wait_for(service.answers, f"{service.title} to start")
