"""Files of places as people keep them: CSV, XLSX, GeoJSON and GeoPackage.

geopandas and openpyxl take a second to load, so they are imported only when a file needs them.
"""

from geodata.placefiles.cells import BadCell
from geodata.placefiles.cells import price as typed_price
from geodata.placefiles.entries import Entry, PlaceFile, as_stated, read_places_file
from geodata.placefiles.hours import typed_hours
from geodata.placefiles.points import Surroundings
from geodata.placefiles.sheets import MAX_BYTES
from geodata.placefiles.writing import write_places_file

__all__ = [
    "MAX_BYTES",
    "BadCell",
    "Entry",
    "PlaceFile",
    "Surroundings",
    "as_stated",
    "read_places_file",
    "typed_hours",
    "typed_price",
    "write_places_file",
]
