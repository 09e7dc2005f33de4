"""Reading a city from an OpenStreetMap extract."""

from geodata.osm.reader import read_osm

__all__ = ["read_osm"]
