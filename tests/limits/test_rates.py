import os
from unittest import mock

import pytest
from django.conf import settings as current
from django.test import RequestFactory
from redis import RedisError

from backend.api import gate, throttles
from tests.support.company import call, ok, public_token
from tests.support.trips import Visitor, refusal


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "counted"),
    [
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "10.0.0.1", "198.51.100.7, 192.0.2.1", "192.0.2.1"),
        (2, "10.0.0.1", "198.51.100.7, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        (1, "10.0.0.1", "192.0.2.1:50123", "192.0.2.1"),
        (1, "10.0.0.1", "unknown", "10.0.0.1"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
        (0, "2001:db8:1:2:aaaa::1", "", "2001:db8:1:2::/64"),
        (1, "10.0.0.1", "[2001:DB8:1:2::ffff]:443", "2001:db8:1:2::/64"),
    ],
)
def test_an_address_is_counted_as_its_network_whatever_it_claims(settings, proxies, peer, forwarded, counted):
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": proxies}
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert throttles.address_of(request) == counted


LIMITS = {
    "sign-in": (lambda request: throttles.limit_sign_in(request, "ada"), lambda: current.SIGN_INS_A_MINUTE),
    "planning": (throttles.limit_planning, lambda: current.PLANS_A_MINUTE),
    "files": (throttles.limit_files, lambda: current.PLANS_A_MINUTE),
    "pictures": (throttles.limit_pictures, lambda: current.PLANS_A_MINUTE // 4),
}


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("kind", LIMITS)
def test_two_processes_that_race_share_one_allowance(db, kind):
    limit, allowance = LIMITS[kind][0], LIMITS[kind][1]()

    def let_in():
        try:
            limit(RequestFactory().post("/"))
        except throttles.TooMany:
            return False
        return True

    def fork():
        if not (child := os.fork()):
            try:
                os._exit(sum(let_in() for _ in range(allowance)))
            finally:
                os._exit(255)
        return child

    children = [fork(), fork()]
    assert sum(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) for child in children) == allowance


def test_links_feeds_and_guesses_at_them_share_a_limit_that_spares_other_addresses(owner, trip, settings):
    token, feed = public_token(owner, trip), ok(call(owner, "POST", trip, "subscription/"))["url"]
    settings.READS_A_MINUTE = 3
    reader, page = Visitor(REMOTE_ADDR="2001:db8::1"), f"/s/{token}/"
    assert [reader.get(path).status_code for path in (page, feed, "/s/guess/")] == [200, 200, 404]
    refused = reader.get(page, REMOTE_ADDR="2001:db8::2", HTTP_X_FORWARDED_FOR="192.0.2.9")
    assert (refused.status_code, f"in {refused['Retry-After']} second" in refused.text) == (429, True)
    assert refusal(reader.get(feed)) == refusal(reader.api("GET", f"shared/{token}/")) == (429, "throttled")
    assert reader.api("GET", "cities/").status_code == Visitor().get(page).status_code == 200
    with mock.patch.object(gate, "count", side_effect=RedisError):
        assert reader.get(page).status_code == 200


def test_costly_reading_is_limited_and_editing_is_not(owner, trip, settings):
    settings.READS_A_MINUTE = 1
    assert [call(owner, "GET", trip, "traffic/").status_code for _ in range(2)] == [200, 429]
    searches = [owner.api("GET", "cities/alderby/places/").status_code for _ in range(gate.LOOKUPS_FOR_A_READ + 1)]
    assert searches[-2:] == [200, 429]
    owner.edit(owner.reread(trip), op="remove", stop="art")


def test_a_body_that_is_too_long_or_of_no_stated_length_is_refused_unread(stranger):
    long = stranger.generic("POST", "/admin/login/", b"x", CONTENT_LENGTH=str(gate.MAX_FORM_BYTES + 1))
    assert (long.status_code, "over 20 MB" in long.text) == (413, True)
    for path in ("trips/", "trips/import/", "pictures/"):
        chunked = stranger.generic("POST", f"/api/v1/{path}", headers={"Transfer-Encoding": "chunked"})
        assert refusal(chunked) == (411, "length_required")
