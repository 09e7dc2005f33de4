from tests.trips.conftest import owner, stranger

__all__ = ["owner", "stranger"]
