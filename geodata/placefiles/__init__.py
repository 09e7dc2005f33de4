"""Files of places as people keep them: CSV, XLSX, GeoJSON and GeoPackage."""

from geodata.placefiles.entries import Entry, PlaceFile, as_stated, read_places_file
from geodata.placefiles.points import Surroundings
from geodata.placefiles.writing import FORMATS, write_places_file

__all__ = ["FORMATS", "Entry", "PlaceFile", "Surroundings", "as_stated", "read_places_file", "write_places_file"]
