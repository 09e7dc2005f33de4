"""The places of an extract."""

import re
from typing import Literal

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import polylabel

from geodata.cities import city_facts
from geodata.osm.candidates import Candidate, Classifier
from geodata.osm.charges import entry
from geodata.osm.extract import Extract
from geodata.osm.house_rules import house_rules
from geodata.osm.merging import merged
from geodata.osm.names import OTHER_NAMES, names_by_language, own_name
from geodata.osm.nesting import outermost
from geodata.osm.prominence import rank, visit_minutes
from geodata.osm.selectors import Tags, matches
from geodata.osm.surroundings import Surroundings
from planner.categories import rows
from planner.hours import hours_problem
from planner.places import Place, Source

KEPT_TAGS = (
    *("wikidata", "wikipedia", "architect", "artist_name", "start_date", "building:architecture", "heritage"),
    *("description", "description:en", "description:zh", "religion", "denomination", "stars", "cuisine", "brand"),
    *("charge", "wheelchair:description", "outdoor_seating", "reservation", "iata"),
    *("artist", "sculptor", "subject", "memorial:subject", "name:etymology", "inscription", "architecture"),
    *("year_of_construction", "construction_date", "artwork_type", "memorial", "historic", "museum", "material"),
    *("rooftop", "location", "level", "roof_terrace", "live_music", "microbrewery", "brewery", "cocktails"),
    *("drink:wine", "second_hand", "books", "shop", "beer_garden", "internet_access", "lgbtq", "gay", "organic"),
    *("tower:type", "garden:type", "bridge:structure"),
)
# The best way in comes first.
DOORS = ("entrance=main !access=private|no", "entrance=yes|entrance !access=private|no")
MAX_INCLUDED = 20
_WHEELCHAIR: dict[str, Literal["yes", "limited", "no"]] = {
    "yes": "yes",
    "designated": "yes",
    "limited": "limited",
    "no": "no",
}


def places_in(extract: Extract) -> list[Place]:
    """Most prominent first."""
    classifier = Classifier(extract.features)
    candidates = [candidate for feature in extract.features if (candidate := classifier.candidate(feature))]
    if not candidates:
        return []
    doors = {
        feature.number: feature.tags
        for feature in extract.features
        if feature.type == "node" and "entrance" in feature.tags
    }
    located = {candidate: _located(candidate, doors, extract) for candidate in merged(candidates, classifier)}
    city = city_facts(list(located.values()))
    rank(list(located), classifier, city.country)
    around = Surroundings(extract.features)
    places = [_described(located[each], each, around.tags_of(each), city.currency) for each in outermost(list(located))]
    return sorted(places, key=lambda place: (-place.prominence, place.id))


def _located(candidate: Candidate, doors: dict[int, Tags], extract: Extract) -> Place:
    lon, lat = extract.plane.degrees(shapely.get_coordinates(_point(candidate, doors))[0]).round(7).tolist()
    return Place(
        id=candidate.lead.id,
        kind=candidate.kind,
        name=own_name(candidate.tags),
        lat=lat,
        lon=lon,
        source=Source(name="OpenStreetMap", date=extract.date),
    )


def _described(place: Place, candidate: Candidate, around: Tags, currency: str) -> Place:
    tags = candidate.tags
    fee, price = entry(tags, currency) if place.kind == "sight" else (None, None)
    kept = around | _kept_tags(tags)
    if place.kind == "hotel":
        kept |= house_rules(tags)
    hours = tags.get("opening_hours")
    if hours and (hours_problem(hours) or place.kind == "hotel"):  # a hotel's hours are those of its desk
        kept["opening_hours"], hours = hours, None
    if candidate.includes:
        kept["includes"] = ";".join(list(dict.fromkeys(candidate.includes))[:MAX_INCLUDED])
    facts = {
        "names": names_by_language(tags),
        "categories": candidate.categories,
        "hours": hours,
        "fee": fee,
        "price": price,
        "visit_minutes": visit_minutes(candidate),
        "prominence": candidate.prominence,
        "wheelchair": _WHEELCHAIR.get(tags.get("wheelchair", "")),
        "tags": kept,
    }
    return Place.model_validate(dict(place) | facts)


def _kept_tags(tags: Tags) -> Tags:
    kept = {
        key: value
        for key, value in sorted(tags.items())
        if key in KEPT_TAGS or key.startswith("diet:") or key.removesuffix(":en").removesuffix(":zh") in OTHER_NAMES
    }
    if website := _website(tags):
        kept["website"] = website
    if phone := tags.get("phone", tags.get("contact:phone")):
        kept["phone"] = phone
    if "addr:street" in tags:
        kept["address"] = f"{tags['addr:street']} {tags.get('addr:housenumber', '')}".strip()
    return kept


def _website(tags: Tags) -> str | None:
    """Only a web address, since pages make a link of it."""
    for key in ("website", "contact:website", "url"):
        address = tags.get(key, "").split(";")[0].strip()
        if re.fullmatch(r"https?://\S+", address, re.IGNORECASE):
            return address
        if re.fullmatch(r"[\w-]+(\.[\w-]+)+(/\S*)?", address):
            return f"http://{address}"
    return None


def _point(candidate: Candidate, doors: dict[int, Tags]) -> Geometry:
    """Its door, if it has one that is mapped; else the point that a mapper chose; else its middle."""
    if not rows(candidate.categories)[0].open_air:
        runs = [run for part in candidate.parts for run in part.runs]
        for selector in DOORS:
            for run in runs:
                for index, node in enumerate(run.nodes.tolist()):
                    if node in doors and matches(doors[node], selector):
                        return shapely.points(run.points[index])
    shape = candidate.lead.shape if candidate.lead.type == "node" else candidate.shape
    if shape.area:
        largest = max(shapely.get_parts(shape), key=shapely.area)
        if matches(candidate.tags, "natural=water"):  # a lake is seen from its shore
            return largest.exterior.interpolate(largest.exterior.project(largest.centroid))
        return (
            largest.centroid if largest.contains(largest.centroid) else polylabel(largest, np.sqrt(largest.area) / 50)
        )
    if shape.length:
        return max(shapely.get_parts(shapely.line_merge(shape)), key=shapely.length).interpolate(0.5, normalized=True)
    return shape
