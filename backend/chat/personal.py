"""Each trip's conversation, as part of a traveller's export."""

from django.db.models import F

from backend.accounts.belongings import Files
from backend.accounts.travellers import Traveller
from backend.trips.personal import trips_in_folders


def export(*, traveller: Traveller) -> Files:
    for folder, trip in trips_in_folders(traveller):
        turns = trip.turns.order_by("number").values(
            "created_at", "text", "chosen", by=F("author__name"), reply=F("lines")
        )
        if turns:
            yield f"{folder}/chat.json", list(turns)
