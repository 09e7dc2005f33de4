"""The names in free text, each linked to a city's place or left as it was written."""

from planner.spotting.cities import city_of
from planner.spotting.finding import Spotted, effort, spot
from planner.spotting.linking import link

__all__ = ["Spotted", "city_of", "effort", "link", "spot"]
