"""An address in what someone types or uploads is text. Each one here is that of a server which must hear nothing."""

import io
import json
import zipfile
from contextlib import suppress

import pytest

from backend.fetching.models import Article
from geodata.placefiles.formats import read_sheets
from geodata.records import BadInput
from tests.exchange.files import calendar, send
from tests.support.company import call, ok, public_token
from tests.support.remote import serving


@pytest.fixture
def url():
    with serving(lambda asked: "heard") as server:
        yield f"{server.url}/asked"
        assert server.requests == []


def files_naming(url):
    place = f"<Placemark><name>Alder Castle</name><styleUrl>{url}#a</styleUrl></Placemark>"
    kml = f"<kml><Document><NetworkLink><Link><href>{url}</href></Link></NetworkLink>{place}</Document></kml>"
    with zipfile.ZipFile(kmz := io.BytesIO(), "w") as archive:
        archive.writestr("doc.kml", kml)
    feature = {"type": "Feature", "properties": {"name": "Mill", "website": url, "google_maps_url": url}}
    feature["geometry"] = {"type": "Point", "coordinates": [25.5, 61.5]}
    source = f"<SrcDataSource>{url}</SrcDataSource>"
    layer = f'<OGRVRTDataSource><OGRVRTLayer name="a">{source}</OGRVRTLayer></OGRVRTDataSource>'
    texts = (
        kml,
        f'<!DOCTYPE kml SYSTEM "{url}"><kml>{place}</kml>',
        f'<!DOCTYPE kml [<!ENTITY a SYSTEM "{url}">]><kml><Placemark><name>&a;</name></Placemark></kml>',
        f'<gpx><wpt lat="61.5" lon="25.5"><name>Mill</name><link href="{url}"/></wpt></gpx>',
        json.dumps({"$schema": url, "features": [feature], "crs": {"type": "link", "properties": {"href": url}}}),
        f"Name,Lat,Lon,URL\nMill,61.5,25.5,{url}\n",
        url,
        layer,
        f"SQLite format 3\0{layer}",
    )
    event = f"UID:a|SUMMARY:Hotel|DTSTART:20270302T150000|URL:{url}|ATTACH:{url}|LOCATION:{url}"
    return [*(text.encode() for text in texts), kmz.getvalue(), calendar(event, head=f"SOURCE:{url}")]


def test_no_uploaded_file_makes_the_server_fetch(owner, trip, url):
    previews = [f"trips/{trip['id']}/{kind}/preview/" for kind in ("saved-places", "calendar-bookings")]
    for route in (*previews, "trips/import/", "profile/reviews/", "pictures/"):
        statuses = {send(owner, route, file).status_code for file in files_naming(url)}
        assert statuses <= {200, 400, 415}, route
        assert 200 in statuses or route not in previews


def test_nor_does_a_curators_file(url, tmp_path):
    read, path = [], tmp_path / "places.gpkg"
    for file in files_naming(url):
        path.write_bytes(file)
        with suppress(BadInput):
            read += read_sheets(path, path.name)
    assert read


def test_nor_do_words_when_they_are_read_shown_or_exported(owner, trip, url):
    words = f'{url} <img src="{url}"> #image("{url}") ![a]({url})'
    owner.request_trip(f"2 days in Alderby, like {url}")
    ok(owner.api("POST", "collections/", {"text": f"Alderby {url}\n\nAlder Castle: {words}"}))
    ok(owner.api("POST", "check/", {"text": f"Alderby\n10:00 Alder Castle {url}\n12:00 {url}"}))
    ok(owner.api("GET", f"cities/alderby/knowledge/?place=way/2&q={url}"))
    owner.edit(trip, op="set_note", text=words)
    ok(call(owner, "POST", trip, "chat/", {"text": f"what is {url}"}))
    for form in ("pdf", "html", "kml"):
        assert call(owner, "GET", trip, f"export/{form}/").status_code == 200
    assert owner.get(f"/s/{public_token(owner, trip)}/preview.png").status_code == 200


def test_nor_does_a_picture_that_a_wiki_says_is_elsewhere(stranger, url):
    Article.objects.create(item="Q1", summaries={}, picture_url=url)
    assert stranger.api("GET", "articles/Q1/picture/").status_code == 404
