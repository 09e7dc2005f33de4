import runpy
from unittest import mock

from django.db import OperationalError

from backend.config.settings import outside, site
from backend.web.policies import INERT
from backend.web.tiles import OnlineMap
from tests.support.company import public_token
from tests.support.trips import Visitor


def policy_of(response):
    return {name: sources for name, *sources in map(str.split, response["Content-Security-Policy"].split(";"))}


def test_every_page_runs_only_our_scripts_and_loads_from_nowhere_else(owner, trip):
    pages = ("/", "/sw.js", "/admin/login/", "/api/v1/docs/", "/nothing/", "/s/gone/", "/static/web/error.css")
    responses = [owner.get(path) for path in (*pages, f"/s/{public_token(owner, trip)}/")]
    with mock.patch("backend.sharing.models.Share.objects.select_related", side_effect=OperationalError):
        responses.append(Visitor().get("/s/during-an-outage/"))
    assert responses[-1].status_code == 503
    for response in responses:
        policy = policy_of(response)
        assert {source.partition("-")[0] for source in policy["script-src"]} <= {"'self'", "'nonce"}
        for closed in ("default-src", "object-src", "base-uri", "frame-ancestors"):
            assert policy[closed] == ["'none'"]
        assert policy["form-action"] == policy["connect-src"] == policy["style-src"] == ["'self'"]
        assert "camera=()" in response["Permissions-Policy"]
        assert response["Referrer-Policy"] in ("same-origin", "no-referrer")
        assert response.streaming or "<style" not in response.text


def test_no_download_or_answer_of_the_api_can_run_as_a_page(owner, trip, admin_client):
    paths = (f"trips/{trip['id']}/export/kml/", f"trips/{trip['id']}/pictures/1/", "account/export/", "trips/")
    responses = [owner.get(f"/api/v1/{path}") for path in paths]
    for response in (*responses, admin_client.get("/admin/places/place/export.csv")):
        assert (response["Content-Security-Policy"], response["X-Content-Type-Options"]) == (INERT, "nosniff")


def test_the_hosts_of_tiles_are_admitted_only_when_they_are_in_use(monkeypatch):
    def admitted(offline):
        monkeypatch.setattr(site, "OFFLINE", offline)
        return runpy.run_path(site.__file__.replace("site.py", "pages.py"))["CONTENT_SECURITY_POLICY"]["DIRECTIVES"]

    light, dark = "https://a.example.org:8443", "https://b.example.org"
    tiles = {"tiles": light + "/{z}/{x}/{y}.png?key=1", "dark_tiles": dark + "/dark/{z}/{x}/{y}.png"}
    monkeypatch.setattr(outside, "ONLINE_MAP", OnlineMap(**tiles, max_zoom=19, attribution="©", attribution_url=None))
    assert admitted(offline=False)["connect-src"] == ["'self'", light, dark]
    assert admitted(offline=True)["connect-src"] == ["'self'"]
