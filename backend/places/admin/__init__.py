"""The curator's pages in the Django admin."""

from backend.places.admin.cities import CityAdmin
from backend.places.admin.places import PlaceAdmin

__all__ = ["CityAdmin", "PlaceAdmin"]
