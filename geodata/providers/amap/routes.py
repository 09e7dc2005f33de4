"""Amap's routes, and the traffic. A taxi's time is in the traffic of the moment when it is asked for."""

import datetime as dt
import re
from collections.abc import Iterable

from geodata.plane import LonLat
from geodata.providers.amap.client import RULES, Amap, Answer, number, point, text, written
from geodata.providers.protocols import Traffic
from geodata.routers.protocol import Quote
from planner.money import Money
from planner.places import City
from planner.travel import Mode, Stage

_AVOIDING_JAMS = 10
_TRAFFIC_METRES = 1500
_LINE = re.compile(r"(.*)\([^()]*--([^()]*)\)")


class AmapRoutes(Amap):
    def serves(self, city: City, mode: Mode, step_free: bool) -> bool:
        return self.covers(city) and (mode == "taxi" or not step_free)

    def route(self, city: City, start: LonLat, end: LonLat, mode: Mode, step_free: bool) -> Quote | None:
        params: dict[str, str | int] = {"origin": written(*start), "destination": written(*end)}
        if mode == "metro":
            params |= {"city": self._codes(city)[1], "extensions": "all"}
            return self._get("v3/direction/transit/integrated", params, _transit)
        if mode == "taxi":
            return self._get("v3/direction/driving", params | {"strategy": _AVOIDING_JAMS, "extensions": "all"}, _path)
        return self._get("v3/direction/walking" if mode == "walk" else "v4/direction/bicycling", params, _path)

    def traffic(self, lat: float, lon: float, now: dt.datetime) -> Traffic | None:
        def read(answer: Answer) -> Traffic | None:
            evaluation = (answer.get("trafficinfo") or {}).get("evaluation") or {}
            level = RULES["traffic"].get(text(evaluation.get("status")))
            return Traffic(level=level, provider=self.name, fetched=now) if level else None

        return self._get("v3/traffic/status/circle", {"location": written(lon, lat), "radius": _TRAFFIC_METRES}, read)


def _path(answer: Answer) -> Quote | None:
    route = answer.get("route") or answer.get("data") or {}
    if not route.get("paths"):
        return None
    path = route["paths"][0]
    shape, fare = _shape(path.get("steps", ())), _yuan(route.get("taxi_cost"))
    return Quote(seconds=float(path["duration"]), metres=float(path["distance"]), shape=shape, fare=fare)


def _transit(answer: Answer) -> Quote | None:
    """The first of its plans that needs neither a taxi nor a railway ticket."""
    for plan in (answer.get("route") or {}).get("transits") or ():
        others = (segment.get(kind) or {} for segment in plan["segments"] for kind in ("railway", "taxi"))
        if any(text(other.get("name")) or number(other.get("distance")) for other in others):
            continue
        stages: list[Stage] = []
        drawn: list[Answer] = []
        for segment in plan["segments"]:
            # The other lines are alternatives to the first.
            rides = ((segment.get("bus") or {}).get("buslines") or [])[:1]
            if (walk := segment.get("walking")) and number(walk.get("distance")):
                start, end = stages[-1].end if stages else "", text(rides[0]["departure_stop"]["name"]) if rides else ""
                stages.append(_stage("walk", start, end, walk))
                drawn += walk.get("steps") or ()
            stages += map(_ride, rides)
            drawn += rides
        if any(stage.mode == "metro" for stage in stages):
            return Quote(
                seconds=float(plan["duration"]),
                metres=sum(stage.metres for stage in stages),
                shape=_shape(drawn),
                stages=tuple(stages),
                fare=_yuan(plan.get("cost")),
            )
    return None


def _stage(mode: Mode, start: str, end: str, part: Answer) -> Stage:
    minutes, metres = round(number(part["duration"]) / 60), round(number(part["distance"]))
    return Stage(mode=mode, start=start, end=end, minutes=max(minutes, 1), metres=metres)


def _ride(bus: Answer) -> Stage:
    name, kind = text(bus["name"]), text(bus.get("type"))
    line, towards = match.groups() if (match := _LINE.fullmatch(name)) else (name, "")
    vehicle = next((vehicle for word, vehicle in RULES["vehicles"].items() if word in kind), "bus")
    stage = _stage("metro", text(bus["departure_stop"]["name"]), text(bus["arrival_stop"]["name"]), bus)
    return stage.replace(vehicle=vehicle, line=line, towards=towards, stops=int(number(bus.get("via_num"))) + 1)


def _shape(parts: Iterable[Answer]) -> tuple[LonLat, ...]:
    return tuple(point(each) for part in parts for each in (part.get("polyline") or "").split(";") if each)


def _yuan(value: object) -> Money | None:
    return Money.of(amount, "CNY") if (amount := number(value)) > 0 else None
