"""Where a flight or a train goes from and to, by the words of its event."""

import re
from dataclasses import dataclass

from geodata.atlas import airports
from geodata.calendars.events import Event
from geodata.datums import Point

FLIGHT_NUMBER = re.compile(r"(?<![A-Za-z0-9])(?:[A-Z][A-Z0-9]|[0-9][A-Z]) ?\d{1,4}(?![A-Za-z0-9])")
TRAIN_NUMBER = re.compile(
    r"(?<![A-Za-z0-9])(?:(?:ICE|IC|EC|RE|RJX?|TGV|AVE) ?\d{1,5}|[GDCZTK]\d{1,4}(?=次|\s*[一-鿿]))"
)
_ARROW = r"\s*(?:→|➔|➞|⇒|-+>|✈️?|>)\s*|\s+(?:to|nach|[-–—])\s+|(?<=[一-鿿])\s*(?:[-–—]+|至|到|飞往|开往)\s*"
_CODE_PAIR = re.compile(rf"(?<![A-Za-z])([A-Z]{{3}})(?:{_ARROW}|[-–—])([A-Z]{{3}})(?![A-Za-z])")
_BRACKETED = re.compile(r"[(（]([A-Z]{3})[)）]")
_LAST_CODE = re.compile(r"(?<![A-Za-z])([A-Z]{3})\)?$")
_FILLER = re.compile(
    r"^.*\b(?:from|von)\s+|^[^:：]*[:：]|^\s*(?:your\s+)?(?:train|flight|zug|flug)\b|^\s*(?:次?列车|次|火车|高铁|航班)|[(（][^()（）]*[)）]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class End:
    name: str = ""
    airport: str = ""
    """Its full name, where it is a known airport. Its point and zone are then known too."""
    point: Point | None = None
    zone: str | None = None


def airports_of(event: Event) -> tuple[End, End]:
    """Those whose codes the title gives, or else the location and the description."""
    for text in (event.title, f"{event.location}\n{event.description[:2000]}"):
        pair = _CODE_PAIR.search(text)
        for codes in (pair.groups() if pair else (), list(dict.fromkeys(_BRACKETED.findall(text)))):
            if len(known := [end for code in codes if (end := _airport(code))]) >= 2:
                return known[0], known[1]
    named = ends_of(event)
    leaves, lands = _LAST_CODE.search(event.location), _BRACKETED.search(event.title)
    origin = (leaves and _airport(leaves[1])) or named[0]
    destination = lands and _airport(lands[1])
    return origin, destination if destination and destination != origin else named[1]


def ends_of(event: Event) -> tuple[End, End]:
    """From "ICE 123: Berlin Hbf → München Hbf". Where the title has only "to Paris", the location is the start."""
    title = FLIGHT_NUMBER.sub("", TRAIN_NUMBER.sub("", event.title))
    *before, last = re.split(_ARROW, title, maxsplit=2)
    if not before:
        return End(event.location[:200]), End()
    origin, destination = (_FILLER.sub("", part).strip(" ,-–:|")[:200] for part in (before[-1], last))
    return End(origin or event.location[:200]), End(destination)


def _airport(code: str) -> End | None:
    if not (found := airports().get(code)):
        return None
    name = found["name"] if "airport" in found["name"].lower() else f"{found['name']} Airport"
    return End(f"{found['city'] or found['name']} ({code})", name, (found["lat"], found["lon"]), found["tz"])
