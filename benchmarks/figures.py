"""How the benchmarks sum up their measurements, and print them."""

import json
from collections.abc import Collection, Mapping
from statistics import median
from typing import Any

import click


def percentile_95(values: Collection[float]) -> float:
    """One of the values, and never one between two: over 95% of them are at most this."""
    return sorted(values)[len(values) * 95 // 100]


def waits(milliseconds: Collection[float]) -> dict[str, float]:
    return {
        "requests": len(milliseconds),
        "median ms": round(median(milliseconds), 1),
        "95th percentile ms": round(percentile_95(milliseconds), 1),
        "most ms": round(max(milliseconds), 1),
    }


def report(figures: Mapping[str, Any]) -> None:
    click.echo(json.dumps(figures, ensure_ascii=False, indent=1))
