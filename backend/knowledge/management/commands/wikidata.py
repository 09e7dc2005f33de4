from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from backend.knowledge.linking import store_from_wikidata
from backend.places.models import City
from backend.places.selectors import city_places
from backend.web_access import web
from geodata.fetching import articles, enriching


class Command(BaseCommand):
    help = "Add Wikidata's architects, styles and dates to a city that was imported from a file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("city", help="A loaded city's id, such as helsinki.")

    def handle(self, *args: Any, **options: Any) -> None:
        if (city := City.objects.filter(id=options["city"].strip().lower()).first()) is None:
            loaded = ", ".join(City.objects.values_list("id", flat=True)) or "none"
            raise CommandError(f"No city has the id {options['city']!r}. Loaded: {loaded}.")
        places = city_places(city.id)
        wikis = articles.Wikis(settings.WIKIDATA_URL, settings.WIKIPEDIA_URL, settings.COMMONS_URL)
        found = articles.look_up(web(), wikis, enriching.items_of(places), only_links=True)
        stated = enriching.linked(places, found)
        store_from_wikidata(city=city, stated=stated)
        self.stdout.write(f"{city}: {sum(map(len, stated.values()))} links from Wikidata for {len(stated)} places.")
        if found.faults:
            raise CommandError(f"{found.faults[0]} The links of the other places are as they were.")
