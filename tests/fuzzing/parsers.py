"""atheris on our parsers: `python -m tests.fuzzing.parsers [TARGET…]`. The status is 1 where anything is found."""

import json
import logging
import os
import random
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

import atheris
import click

CHECKOUT = str(Path(__file__).parents[2])
HANG_SECONDS = 10
"""Of CPU time, with the instrumentation's own cost."""
MAX_BYTES = 100_000
# The compiled search cannot be instrumented, and the others hold no parser.
_UNWATCHED = ("planner/solving", "planner/advice", "geodata/maps", "geodata/streets", "geodata/exports")


class Hang(BaseException):
    pass


class Run(logging.Handler):
    """Keeps the first input for each place that fails, and goes on. The API logs what it does not raise."""

    def __init__(self, name, target, scene, out):
        super().__init__(logging.ERROR)
        self.label, self.target, self.scene, self.out = name, target, scene, out
        self.executions, self.accepted, self.slowest, self.finds, self.logged = 0, 0, 0.0, {}, []

    def emit(self, record):
        self.logged += [record.exc_info[1]] if record.exc_info else []

    def execute(self, data):
        from django.core.cache import cache
        from django.db import transaction

        self.logged.clear()
        cache.clear()  # It holds the rate limits' counts.
        started = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            with transaction.atomic():
                self.accepted += self.target.accepts(self.scene, data)
                transaction.set_rollback(True)
        except (Exception, Hang) as error:
            self.logged.append(error)
        signal.setitimer(signal.ITIMER_PROF, 0)
        self.executions += 1
        self.slowest = max(self.slowest, time.process_time() - started)
        if self.logged:
            self._keep(self.logged[0], data)

    def _keep(self, error, data):
        ours = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(CHECKOUT)]
        frame = [frame for frame in ours if frame.filename != __file__][-1:] or ours[-1:]
        where = f"{type(error).__name__} at {os.path.relpath(frame[0].filename, CHECKOUT)}:{frame[0].lineno}"
        if where not in self.finds:
            self.finds[where] = path = str(self.out / f"{self.label}-{len(self.finds)}")
            Path(path).write_bytes(data)
            Path(f"{path}.txt").write_text("".join(traceback.format_exception(error)), errors="replace")

    def figures(self):
        counts = {"executions": self.executions, "accepted": self.accepted, "slowest_cpu_s": round(self.slowest, 2)}
        return {"target": self.label, **counts, "finds": self.finds}


def _hang(*_):
    raise Hang(f"over {HANG_SECONDS} s of CPU time")


def _fuzz(run, executions, seed):
    """libFuzzer never returns, so this is the whole life of a child process."""
    from tests.fuzzing.mutating import mutated

    samples = run.target.samples()
    logging.getLogger().handlers = [run]
    signal.signal(signal.SIGPROF, _hang)
    corpus = Path(tempfile.mkdtemp(dir=os.environ["TRIPWRIGHT_DATA"]))
    earlier = [path.read_bytes() for path in run.out.glob(f"{run.label}-*[0-9]")]
    for number, sample in enumerate((*samples, *earlier)):
        (corpus / str(number)).write_bytes(sample)

    def mutate(data, most, seed):
        chance = random.Random(seed)
        return (atheris.Mutate(data, most) if chance.random() < 0.2 else mutated(data, samples, chance))[:most]

    def execute(data):
        run.execute(data)
        if run.executions >= executions:
            print(json.dumps(run.figures()), flush=True)
            os._exit(bool(run.finds))

    os.dup2(os.open(run.out / f"{run.label}.log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    flags = [f"-seed={seed}", f"-max_len={MAX_BYTES}", "-len_control=0", f"-artifact_prefix={run.out}/"]
    atheris.Setup([sys.argv[0], str(corpus), *flags, "-report_slow_units=600"], execute, custom_mutator=mutate)
    atheris.Fuzz()


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--executions", default=4000, show_default=True, help="Of each target; a slow one gets a half or less.")
@click.option("--seed", default=1, show_default=True)
@click.option("--out", type=Path, required=True, help="The folder for finds. Those already there are tried again.")
def main(names, executions, seed, out):
    out.mkdir(parents=True, exist_ok=True)
    files = [path.relative_to(CHECKOUT) for folder in _UNWATCHED for path in Path(CHECKOUT, folder).rglob("*.py")]
    unwatched = [".".join(path.with_suffix("").parts) for path in files]
    with atheris.instrument_imports(include=["planner", "geodata"], exclude=unwatched):
        from tests.support.scratch import scratch_installation

        with scratch_installation():
            from django.db import connections

            from tests.fuzzing.targets import TARGETS, Scene

            if unknown := set(names) - set(TARGETS):
                raise click.UsageError(f"There is no {', '.join(unknown)}. The targets are {', '.join(TARGETS)}.")
            scene, failed = Scene(), False
            for name in names or TARGETS:
                target = TARGETS[name]
                for sample in target.samples():  # What is loaded on first use is no hang.
                    _rehearse(target, scene, sample)
                connections.close_all()
                if not (child := os.fork()):
                    try:
                        _fuzz(Run(name, target, scene, out), executions // target.cost, seed)
                    finally:
                        os._exit(2)
                if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) not in (0, 1):
                    print(json.dumps({"target": name, "crashed": status, "log": str(out / f"{name}.log")}), flush=True)
                failed |= bool(status)
    sys.exit(failed)


def _rehearse(target, scene, sample):
    from django.db import transaction

    with transaction.atomic():
        target.accepts(scene, sample)
        transaction.set_rollback(True)


if __name__ == "__main__":
    main()
