"""The page behind a share link, and its preview picture."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from redis import RedisError

from backend.api.language import LANGUAGES
from backend.places.selectors import basemap, steady
from backend.sharing.outline import outline
from backend.sharing.payloads import SharedTrip
from backend.sharing.selectors import shared_trip
from backend.sharing.views.links import PRIVATE
from geodata.maps import picture
from geodata.maps.drawing import Drawing, Mark, drawing_of
from geodata.maps.interactive import folium_map
from planner.places import City
from planner.showing import Wording, dotted

PREVIEW_KEPT_SECONDS = 3600


@require_safe
@steady()
def page(request: HttpRequest, token: str) -> HttpResponse:
    asked = next((language for language in LANGUAGES if language == request.GET.get("language")), None)
    try:
        trip = shared_trip(token=token, language=asked)
    except Http404:
        return _private(render(request, "sharing/gone.html", status=404))
    say = Wording(trip.language)

    def caption(mark: Mark) -> str:
        visit = mark.visit
        return dotted(say("day", n=mark.day + 1), say.span(visit), say.role(visit)) if visit.number else ""

    chart = folium_map(
        replace(_drawing(trip), bbox=_drawing(trip, trip.cities[0]).bbox),
        basemap_urls=[reverse("city-basemap", args=[city.id]) for city in trip.cities if basemap(city.id)],
        language=trip.language,
        credit=trip.attribution,
        caption=caption,
    )
    nonce = str(request.csp_nonce)  # type: ignore[attr-defined]
    preview = {"url": _absolute("shared-preview", token), "width": picture.WIDTH, "height": picture.HEIGHT}
    context = {"map": chart, "nonce": nonce, "url": _absolute("shared-page", token), "preview": preview}
    response = render(request, "sharing/trip.html", outline(trip) | context | {"copy_url": f"/trips/copy/{token}/"})
    return _private(response)


@require_safe
@steady()
def preview(request: HttpRequest, token: str) -> HttpResponse:
    trip = shared_trip(token=token)
    first = trip.cities[0]
    drawing, base = _drawing(trip, first), basemap(first.id)
    key = "preview:" + hashlib.sha256(repr((drawing, base and base.digest, trip.attribution)).encode()).hexdigest()
    png = None
    with suppress(RedisError):
        png = cache.get(key)
    if png is None:
        png = picture.picture(drawing, basemap=base.gzipped if base else None, credit=trip.attribution)
        with suppress(RedisError):
            cache.set(key, png, PREVIEW_KEPT_SECONDS)
    return _private(HttpResponse(png, content_type="image/png"))


def _drawing(trip: SharedTrip, city: City | None = None) -> Drawing:
    nowhere = {id for id, place in trip.plan.places.items() if not place.located}
    return drawing_of(trip.plan.days, city or trip.city, nowhere=nowhere, in_city=city is not None)


def _absolute(route: str, token: str) -> str:
    return settings.SITE_URL + reverse(route, args=[token])


def _private(response: HttpResponse) -> HttpResponse:
    for header, value in PRIVATE.items():
        response[header] = value
    return response
