"""Each trip's checklist, as part of a traveller's export."""

from backend.accounts.belongings import Files
from backend.accounts.travellers import Traveller
from backend.trips.personal import trips_in_folders


def export(*, traveller: Traveller) -> Files:
    for folder, trip in trips_in_folders(traveller):
        if items := trip.checklist.filter(dismissed=False).order_by("id").values("group", "text", "done", "done_by"):
            yield f"{folder}/checklist.json", list(items)
