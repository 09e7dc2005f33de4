"""Could a provider's answer be true of the distance?"""

from geodata.datums import metres_between
from geodata.plane import LonLat
from geodata.routers.protocol import Quote
from geodata.tables import table
from planner.travel import Mode


def is_plausible(quote: Quote, start: LonLat, end: LonLat, mode: Mode) -> bool:
    """The distances are measured here, since one who gets the time wrong may get the length wrong too."""
    bounds = table("transit")["plausible"]
    slowest, fastest = (speed / 3.6 for speed in bounds["km_an_hour"][mode])
    straight, slack = float(metres_between(start[1], start[0], end[1], end[0])), bounds["snapping_metres"]
    shortest, longest = max(straight - slack, 0), straight * bounds["detour"] + bounds["detour_metres"][mode]
    if not shortest * 0.9 <= quote.metres <= longest:
        return False
    return bool(quote.metres / fastest <= quote.seconds <= quote.metres / slowest + bounds["waiting_seconds"][mode])
