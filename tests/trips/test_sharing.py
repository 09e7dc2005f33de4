import io
import re
from html import unescape
from urllib.parse import urlsplit

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect, sync_playwright

from geodata.maps.drawing import day_colour
from tests.support import town
from tests.support.trips import Visitor, refusal


def share(owner, trip):
    return urlsplit(owner.api("POST", f"trips/{trip['id']}/share/").json()["url"]).path


@pytest.fixture
def link(owner, trip):
    return share(owner, trip)


def addresses(link):
    return link, f"{link}preview.png", link.replace("/s/", "/api/v1/shared/")


def test_a_link_shows_the_same_plan_as_the_editor_as_it_is_now(owner, trip, link, stranger):
    plan = owner.edit(trip, op="move", stop="art", day=0)["plan"]
    assert stranger.get(addresses(link)[2]).json()["plan"] == plan
    page = unescape(stranger.get(link).content.decode())
    visits = [visit for day in plan["days"] for visit in day["stops"]]
    assert re.findall(r'class="when"><b>(.*?)</b>', page) == [visit["start"] for visit in visits]
    assert re.findall(r'data-show="(.*?)">(.*?)<', page) == [(v["id"], v["name"]) for v in visits if v["number"]]
    assert all(finding["message"] in page for finding in plan["findings"])
    assert all(day["narration"]["text"] in page for day in plan["days"])
    assert "© Alderby survey" in page


def test_a_link_is_in_the_trips_language(owner, stranger):
    page = stranger.get(share(owner, owner.planned_trip("桤木镇两日游"))).content.decode()
    assert all(words in page for words in ('lang="zh-Hans"', "第1天", "桤木镇美术馆", "午餐"))


def test_a_link_tells_nothing_of_the_owner_and_leaks_nowhere(owner, stranger):
    trip = owner.planned_trip("2 days in Alderby. Private note")
    owner.sign("signup")
    for address in addresses(share(owner, trip)):
        response = stranger.get(address)
        assert not any(secret.encode() in response.content for secret in (trip["id"], "ada@", "Private note"))
        assert (response["Referrer-Policy"], response["X-Robots-Tag"]) == ("no-referrer", "noindex, nofollow")
        assert not response.cookies


def test_a_link_grants_no_writing(link, stranger):
    for address in addresses(link):
        assert {stranger.generic(method, address).status_code for method in ("POST", "DELETE")} <= {403, 405}


def test_a_revoked_link_is_dead_and_the_next_is_another(owner, trip, link, stranger):
    assert share(owner, trip) == link == urlsplit(owner.reread(trip)["share"]["url"]).path
    assert len(link.split("/")[2]) >= 32
    assert [stranger.get(address).status_code for address in addresses(link)] == [200] * 3
    assert owner.api("DELETE", f"trips/{trip['id']}/share/").status_code == 204
    assert owner.reread(trip)["share"] is None
    assert share(owner, trip) != link
    assert [stranger.get(address).status_code for address in addresses(link)] == [404] * 3


def test_a_trip_with_no_plan_cannot_be_shared(owner):
    assert refusal(owner.api("POST", f"trips/{owner.request_trip()['id']}/share/")) == (409, "no_plan")


def test_the_preview_is_a_picture_of_each_days_route(link, stranger):
    page = stranger.get(link).content.decode()
    address = re.search(r'property="og:image" content="http://[^/]+(.*?)"', page)[1]
    picture = Image.open(io.BytesIO(stranger.get(address).content))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    colours = {colour for _, colour in picture.getcolors(2**24)}
    assert [ImageColor.getrgb(day_colour(day)) in colours for day in range(3)] == [True, True, False]


def test_every_script_and_style_is_ours(link, stranger):
    links = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(.*?)"', stranger.get(link).content.decode())
    assert any("leaflet.js" in each for each in links)
    assert all(each.startswith("/static/") for each in links)


def test_markup_in_names_stays_text_in_a_browser(transactional_db, live_server, chromium_path):
    name = "<b>Art</b> </script> `${x}` {{7*7}} {% x %} \\ \"' &amp;"
    town.import_town([place.replace(name=name) if place.id == "way/2" else place for place in town.PLACES])
    owner = Visitor()
    trip = owner.planned_trip()
    owner.api("PATCH", f"trips/{trip['id']}/", {"title": name})
    link = share(owner, trip)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path).new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(live_server.url + link)
        expect(page.locator("[data-basemap=drawn] .stop")).to_have_count(8)
        page.locator("[data-show=art]").click()
        expect(page.locator(".leaflet-popup strong")).to_have_text(name)
        expect(page.locator("h1")).to_have_text(name)
        expect(page.locator("meta[property='og:title']")).to_have_attribute("content", name)
        assert faults == []
