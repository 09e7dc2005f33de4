"""OpenStreetMap files as they are really saved, and files that are no use."""

import bz2
import gzip
import re

import osmium
import pytest

from geodata.osm import read_osm
from geodata.records import BadInput
from tests.support.osm import Drawing, box


@pytest.fixture
def town(tmp_path):
    osm = Drawing(tmp_path / "town.osm")
    osm.node(0, 50, place="city", name="Helsinki", name__sv="Helsingfors", name__zh="赫尔辛基", name__ru="Хельсинки")
    osm.node(200, 10, amenity="cafe", name="Kahvila Ääni")
    osm.relation([osm.way(box(0, 10, 40))], tourism="museum", name="Museo")
    osm.way([(0, 0), (100, 0), (200, 0)], highway="residential")
    return osm


def as_pbf(osm):
    osm.read()
    with osmium.SimpleWriter(osm.path.with_suffix(".pbf")) as writer:
        for element in osmium.FileProcessor(osm.path):
            writer.add(element)
    return osm.path.with_suffix(".pbf").read_bytes()


def with_skeletons(osm):
    """Overpass's `out body; >; out skel;` puts nodes last, and repeats elements without their tags."""
    again = "".join(re.sub("<tag [^>]*>", "", text) for text in osm.elements.values())
    return osm.xml(("relation", "way", "node")).replace("</osm>", f"{again}</osm>").encode()


def with_deleted(osm, mark):
    gone = f'<node id="99" {mark} lat="60.17" lon="24.95"><tag k="tourism" v="zoo"/><tag k="name" v="Gone"/></node>'
    return osm.xml().replace("</osm>", f"{gone}</osm>").encode()


FORMS = {
    "pbf": as_pbf,
    "gzip": lambda osm: gzip.compress(osm.xml().encode()),
    "bzip2": lambda osm: bz2.compress(osm.xml().encode()),
    "byte order mark": lambda osm: osm.xml().replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda osm: osm.xml().replace("UTF-8", "UTF-16").encode("utf-16"),
    "overpass": with_skeletons,
    "deleted": lambda osm: with_deleted(osm, 'visible="false"'),
    "deleted in JOSM": lambda osm: with_deleted(osm, "action='delete'"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_city_whatever_the_file_is_called(town, tmp_path, form):
    (tmp_path / "download").write_bytes(FORMS[form](town))
    assert read_osm(tmp_path / "download") == town.read()


def test_an_editors_new_elements_have_negative_ids(town, tmp_path):
    (tmp_path / "new.osm").write_text(re.sub(r'\b(id|ref)="', r'\1="-', town.xml()), encoding="utf-8")
    city = read_osm(tmp_path / "new.osm")
    assert {place.name for place in city.places} == {"Museo", "Kahvila Ääni"}
    assert city.streets is not None


def test_city_facts(town):
    city = town.read("helsingfors")
    assert (city.facts.timezone, city.facts.country, city.facts.currency) == ("Europe/Helsinki", "FI", "EUR")
    assert city.facts.names == {"fi": "Helsinki", "sv": "Helsingfors", "zh": "赫尔辛基"}
    west, south, east, north = city.facts.bbox
    assert all(west < place.lon < east and south < place.lat < north for place in city.places)
    assert town.read("Espoo").facts.names == {}


BAD = {
    "is empty": lambda osm: b"",
    "not an OpenStreetMap file": lambda osm: b"<!DOCTYPE html><html>429 Too Many Requests</html>",
    "is JSON": lambda osm: b'{"elements": []}',
    "zip archive": lambda osm: b"PK\x03\x04....",
    "cut short.*XML": lambda osm: osm.xml().encode()[:-40],
    "cut short.*PBF": lambda osm: as_pbf(osm)[:-20],
    "cut short.*gzip": lambda osm: gzip.compress(osm.xml().encode())[:-30],
    "Overpass": lambda osm: osm.xml().replace("</osm>", "<remark> runtime error: timed out </remark></osm>").encode(),
    "damaged.*coordinate": lambda osm: osm.xml().replace('lat="60.', 'lat="60,').encode(),
    "no coordinates": lambda osm: osm.xml(("way",)).encode(),
    "no named sight": lambda osm: osm.xml().replace('k="name"', 'k="note"').encode(),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(town, tmp_path, cause):
    (tmp_path / "bad.osm").write_bytes(BAD[cause](town))
    with pytest.raises(BadInput, match=f"bad.osm.*{cause}"):
        read_osm(tmp_path / "bad.osm")


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        read_osm(tmp_path / "missing.osm")
