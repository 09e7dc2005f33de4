"""Each trip's expenses, as part of a traveller's export."""

from backend.accounts.belongings import Files
from backend.accounts.travellers import Traveller
from backend.expenses.selectors import ledger_of
from backend.trips.personal import trips_in_folders


def export(*, traveller: Traveller) -> Files:
    for folder, trip in trips_in_folders(traveller):
        if (ledger := ledger_of(trip)).expenses:
            yield f"{folder}/expenses.json", ledger
