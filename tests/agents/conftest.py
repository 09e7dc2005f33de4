from tests.live.conftest import market, sky, web
from tests.support.mcp import no_event_loop
from tests.trips.conftest import owner, stranger, trip

__all__ = ["market", "no_event_loop", "owner", "sky", "stranger", "trip", "web"]
