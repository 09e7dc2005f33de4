"""Each trip's pictures, as part of a traveller's export."""

from backend.accounts.belongings import Files
from backend.accounts.travellers import Traveller
from backend.trips.personal import trips_in_folders


def export(*, traveller: Traveller) -> Files:
    for folder, trip in trips_in_folders(traveller):
        for number, jpeg in enumerate(trip.pictures.values_list("jpeg", flat=True).iterator(chunk_size=1), 1):
            yield f"{folder}/pictures/{number}.jpg", bytes(jpeg)
