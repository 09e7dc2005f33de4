"""Cities known by their metro lines."""

from geodata.metro.basemap import metro_basemap
from geodata.metro.travel import MetroTravel

__all__ = ["MetroTravel", "metro_basemap"]
