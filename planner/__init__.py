"""Reading, solving, checking and narrating trips. No Django, database or network.

The names in `__all__` are public and described in docs/python.md. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadFile",
    "Brief",
    "City",
    "Finding",
    "Matrix",
    "Money",
    "NoPlan",
    "Place",
    "Route",
    "Schedule",
    "Travel",
    "Trip",
    "Unreadable",
    "check",
    "read_request",
    "read_trip",
    "schedule_of",
    "solve",
    "write_trip",
]

if TYPE_CHECKING:
    from planner.brief import Brief
    from planner.findings import Finding
    from planner.itinerary import Trip
    from planner.money import Money
    from planner.places import City, Place
    from planner.public import check, read_request, read_trip, schedule_of, solve, write_trip
    from planner.reading import Unreadable
    from planner.schedule import Schedule
    from planner.solving import NoPlan
    from planner.travel import Matrix, Route, Travel
    from planner.tripfile import BadFile
else:
    _MODULES = {
        "brief": ("Brief",),
        "findings": ("Finding",),
        "itinerary": ("Trip",),
        "money": ("Money",),
        "places": ("City", "Place"),
        "public": ("check", "read_request", "read_trip", "schedule_of", "solve", "write_trip"),
        "reading": ("Unreadable",),
        "schedule": ("Schedule",),
        "solving": ("NoPlan",),
        "travel": ("Matrix", "Route", "Travel"),
        "tripfile": ("BadFile",),
    }

    def __getattr__(name: str) -> object:
        """A name is imported when it is first used, so that importing one submodule does not load the solver."""
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"planner.{module}"), name)
        raise AttributeError(f"module 'planner' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
