from tests.trips.conftest import owner, stranger, trip

__all__ = ["owner", "stranger", "trip"]
