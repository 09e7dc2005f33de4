"""From a name to a stored city. All is downloaded and read before the transaction opens, so a fault stores nothing."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.db import transaction

from backend.fetching import finding, models
from backend.fetching.wanting import NotFetched, Wanted
from backend.knowledge.linking import store_from_wikidata
from backend.places.models import City
from backend.places.naming import MAX_NAME
from backend.places.services import Outcome, import_city
from backend.places.services.storing import OSM
from backend.runtime.locks import locked
from backend.web_access import web
from geodata.cities import city_facts
from geodata.fetching import articles, enriching, nominatim, overpass
from geodata.fetching.nominatim import Settlement
from geodata.records import BadInput, CityData
from geodata.web import Unavailable, Web
from planner.places import Place


class Watcher:
    """Hears how a fetch goes. `downloading` may stop it by raising `NotFetched`."""

    def __init__(self, stage: Callable[[str], None] = lambda stage: None) -> None:
        self.stage = stage

    def found(self, place: Settlement) -> None:
        pass

    def downloading(self) -> None:
        pass


def is_on() -> bool:
    """Whether naming an unknown city fetches it."""
    services = nominatim.remote(settings.NOMINATIM_URL), overpass.remote(settings.OVERPASS_URL)
    return bool(settings.FETCHES_A_DAY) and all(map(web().may_call, services))


def load(*, wanted: Wanted, watcher: Watcher, again: bool = False) -> Outcome:
    """Raises `NotFetched`. A city that is loaded is left as it is, unless `again`."""
    client = web()
    try:
        watcher.stage("finding")
        place = wanted.chosen or finding.find(client, wanted)
        watcher.found(place)
        if not again and (outcome := _already(place, whole=wanted.whole)):
            return outcome
        if not wanted.whole:
            return _store(place, _outline(place), articles.Findings())
        overpass.probe(client, overpass.remote(settings.OVERPASS_URL))
        watcher.stage("waiting")
        # One city at a time, as Overpass asks. Whoever waited for the same city then finds it loaded.
        with locked("fetch.download"):
            if not again and (outcome := _already(place, whole=True)):
                return outcome
            watcher.downloading()
            return _download(client, wanted.name, place, watcher)
    except Unavailable as error:
        raise NotFetched("unavailable", wanted.name, service=error.service, why=error.cause) from error


def _already(place: Settlement, *, whole: bool) -> Outcome | None:
    city = finding.loaded_as(place)
    return Outcome(city.id, str(city)) if city and (not whole or city.places.exists()) else None


def _outline(place: Settlement) -> CityData:
    from geodata.osm.reader import ATTRIBUTION

    middle = Place(id=place.id, name=place.name, kind="sight", lat=place.lat, lon=place.lon)
    return CityData(facts=city_facts([middle]), places=(), attribution=ATTRIBUTION)


def _download(client: Web, typed: str, place: Settlement, watcher: Watcher) -> Outcome:
    from geodata.osm import read_osm

    with tempfile.TemporaryDirectory(prefix="tripwright-city-") as folder:
        path = Path(folder) / "city.osm"
        gaps = overpass.download(client, overpass.remote(settings.OVERPASS_URL), place, path, watcher.stage)
        watcher.stage("reading")
        try:
            data = read_osm(path)
        except BadInput as error:
            if "damaged" in str(error):
                raise overpass.remote(settings.OVERPASS_URL).blamed(Unavailable("garbled")) from error
            raise NotFetched("empty", typed) from error
    if not any(each.kind == "sight" for each in data.places):
        raise NotFetched("empty", typed)
    watcher.stage("articles")
    kept = enriching.most_prominent(data.places)
    wikis = articles.Wikis(settings.WIKIDATA_URL, settings.WIKIPEDIA_URL, settings.COMMONS_URL)
    found = articles.look_up(client, wikis, enriching.items_of(kept))
    watcher.stage("storing")
    outcome = _store(place, replace(data, places=tuple(enriching.enriched(kept, found.articles))), found)
    outcome.notes += tuple(f"{fault} The base map lacks some detail." for fault in gaps)
    outcome.notes += tuple(dict.fromkeys(f"{fault} Some places lack what it would add." for fault in found.faults))
    return outcome


@transaction.atomic
def _store(place: Settlement, data: CityData, found: articles.Findings) -> Outcome:
    known: City | None = finding.loaded_as(place)
    data = replace(data, facts=replace(data.facts, names=place.names))
    outcome = import_city(data=data, city_name=known.name if known else place.name[:MAX_NAME], feed=OSM)
    store_from_wikidata(city=City.objects.get(id=outcome.city_id), stated=enriching.linked(data.places, found))
    models.FetchedCity.objects.update_or_create(
        city_id=outcome.city_id, defaults={"osm_id": place.id, "settlement": place.model_dump(mode="json")}
    )
    rows = [
        models.Article(
            item=item,
            summaries={language: summary.model_dump() for language, summary in article.summaries.items()},
            picture_url=article.picture[0] if article.picture else "",
            credit=article.picture[1].model_dump() if article.picture else None,
        )
        for item, article in found.articles.items()
    ]
    columns = ["summaries", "picture_url", "credit", "picture"]
    models.Article.objects.bulk_create(rows, update_conflicts=True, unique_fields=["item"], update_fields=columns)
    return outcome
