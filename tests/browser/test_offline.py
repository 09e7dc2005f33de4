"""Installing, reading and editing with no connection, and the online base map."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.conftest import BLANK_COMPONENT
from tests.browser.editor import Editor
from tests.browser.posting import post
from tests.browser.relay import TILE_COLOUR, line_to, tile_server
from tests.support.stack import wait_for
from tests.support.trips import PASSWORD

KEPT = "async () => (await (await caches.open('tripwright-kept')).keys()).map(({url}) => new URL(url).pathname)"
SMALL = {"width": 860, "height": 600}


@pytest.fixture
def line(stack):
    with line_to(stack) as line:
        yield line


def test_an_opened_trip_is_read_and_edited_offline_and_forgotten_on_signing_out(
    line, new_page, open_trip, real_map, provoked
):
    provoked.append("net::ERR_")
    first_tab = new_page(base_url=line.url, service_workers="allow", viewport=SMALL)
    context = first_tab.context
    first_tab.route("**/assets/TripMap-*.js", lambda route: route.fulfill(**BLANK_COMPONENT))
    post(context, "account/signup/", {"email": "on-the-road@example.org", "password": PASSWORD})
    editor = open_trip(first_tab)
    address, (dropped, *rest) = first_tab.url, editor.names(1)
    manifest = context.new_cdp_session(first_tab).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], f"{line.url}/")
    assert all(context.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])
    wait_for(
        lambda: {"/api/v1/cities/helsinki/basemap/", "/api/v1/cities/"} <= set(first_tab.evaluate(KEPT)),
        "the map to be kept",
    )

    line.cut = True
    editor.open(dropped).get_by_role("button", name="Remove").click()
    expect(first_tab.locator(".offline-bar")).to_contain_text("1 change will be saved and checked")
    first_tab.close()

    page = context.new_page()
    editor = Editor(page)
    with page.expect_response("**/basemap/") as streets:
        page.goto(address)
    assert streets.value.ok
    expect(editor.titles(1)).to_have_text(rest)
    expect(page.locator(".save-status")).to_have_text("Not saved yet")
    editor.map_at_rest()
    expect(editor.map.locator(".attribution")).to_have_text(re.compile("^© OpenStreetMap"))
    editor.tab("Checklist").click()
    expect(page.get_by_role("tabpanel").get_by_role("textbox").first).to_be_visible()
    editor.tab("Days").click()

    line.cut = False
    assert editor.saved_names(1) == rest
    expect(page.locator(".offline-bar")).to_be_empty()

    # A new version, to which this page's script no longer belongs.
    line.rewrite = lambda path, body: (
        re.sub(rb"assets/index-[\w-]+\.js", b"icon-192.png", body) if path == "/sw.js" else body
    )
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".offline-bar")).to_contain_text("A new version")

    editor.button("Account").click()
    editor.button("Sign out").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    wait_for(lambda: not [path for path in page.evaluate(KEPT) if path.count("/") > 4], "the trip to be forgotten")
    line.cut = True
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")


def test_an_online_base_map_is_credited_can_be_switched_off_and_may_fail(
    new_page, open_trip, stack, real_map, provoked
):
    # The shared server's settings name no provider, so its policy admits none.
    page = new_page(viewport=SMALL, bypass_csp=True)

    def tiled():
        picture = Image.open(io.BytesIO(editor.map.screenshot())).convert("RGB")
        return max(picture.getcolors(picture.width * picture.height))[1] == TILE_COLOUR

    def choose(base_map):
        editor.button("More").click()
        editor.button("Preferences").click()
        page.get_by_role("radio", name=base_map).check()
        assert_accessible(page, "dialog")
        page.keyboard.press("Escape")

    with tile_server() as provider:
        provoked.append(re.escape(provider.url))
        online = {"tiles": provider.url + "/{z}/{x}/{y}.png", "max_zoom": 19, "attribution": "© <b>Tiles</b> Ltd"}
        page.route("**/api/v1/map/", lambda route: route.fulfill(json={"online": online}))
        editor = open_trip(page)
        credit = editor.map.locator(".attribution")
        expect(credit).to_contain_text("© <b>Tiles</b> Ltd")
        wait_for(tiled, "the tiles")
        assert {referer for _, referer in provider.asked} == {f"{stack.url}/"}
        assert len(provider.asked) < 40

        choose("Built-in")
        expect(credit).not_to_contain_text("Tiles")
        provider.cut = True
        choose("Online")
        expect(credit).to_contain_text("The online map cannot be reached")
        expect(editor.pin(1, 1)).to_be_visible()
        assert not tiled()
