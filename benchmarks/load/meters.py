"""Processor time and memory, as the load benchmark counts them."""

from collections import Counter
from contextlib import suppress

import psutil

from benchmarks.ownsite import Site

_GROUPS = {"postgres": "PostgreSQL", "redis": "Redis", "gunicorn": "web", "planning": "planning"}


def cpu_seconds(site: Site) -> Counter[str]:
    """So far, by part. That of ended processes is with their parents'."""
    spent = Counter[str]()
    for process in site.processes():
        with suppress(psutil.Error):
            spent[_group(process)] += sum(process.cpu_times()[:4])
    spent["load generator"] = sum(psutil.Process().cpu_times()[:2])
    return spent


def megabytes(site: Site) -> dict[str, int]:
    """Proportional set size, which counts a shared page once."""
    held = Counter[str]()
    for process in site.processes():
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            held[_group(process)] += getattr(memory, "pss", memory.uss)
    return {"in all": held.total() // 10**6} | {part: size // 10**6 for part, size in sorted(held.items())}


def _group(process: psutil.Process) -> str:
    title = " ".join(process.cmdline()[:3])
    return next((group for word, group in _GROUPS.items() if word in title), "the rest")
