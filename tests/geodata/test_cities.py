"""A city's facts, from its places."""

import pytest

from geodata.cities import city_facts
from planner.places import Place
from tests.support.osm import place_at


@pytest.mark.parametrize(
    ("lat", "lon", "expected"),
    [
        (30.25, 120.16, ("Asia/Shanghai", "CN", "CNY")),
        (43.735, 7.42, ("Europe/Monaco", "MC", "EUR")),
        (59.91, 10.75, ("Europe/Oslo", "NO", "NOK")),
        (-33.45, -70.66, ("America/Santiago", "CL", "CLP")),
        (0, -30, ("Etc/GMT+2", None, "USD")),
    ],
)
def test_zone_country_and_currency(lat, lon, expected):
    facts = city_facts([Place(id="1", name="It", kind="sight", lat=lat, lon=lon)])
    assert (facts.timezone, facts.country, facts.currency) == expected


def test_one_stray_place_does_not_stretch_the_frame():
    places = [place_at(x * 100, x * 50) for x in range(20)]
    assert city_facts([*places, place_at(90_000, 0)]).bbox == pytest.approx(city_facts(places).bbox, abs=1e-4)
