from typing import Any

from django.core.management.base import BaseCommand, CommandError

from backend.embeddings import services, weights
from backend.embeddings.encoder import BadModel
from backend.runtime.console import Refusal


class Command(BaseCommand):
    help = "Fetch the embedding model and make the places' vectors now. A running server does so by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            weights.encoder(weights.fetch())
            for city in services.stale_cities():
                self.stdout.write(f"{city}: {services.embed_city(city=city)} new vectors.")
        except (Refusal, BadModel) as error:
            raise CommandError(str(error)) from error
        self.stdout.write("Every city has its vectors.")
