"""The trains and flights between the sandbox's cities."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from geodata.chinatravel.files import json_records, reading, time_of_day, yuan
from planner.base import DAY, clock
from planner.places import Place, Service


def read_services(root: Path, stations: Mapping[str, Place]) -> tuple[list[Service], Counter[str]]:
    """The services between known stations, and how many were left out for each unknown one."""
    folder = root / "intercity_transport"
    services: dict[str, Service] = {}
    unknown = Counter[str]()
    for path in [*sorted(folder.glob("train/[!.]*.json")), *folder.glob("airplane.jsonl")]:
        for where, row in json_records(path):
            with reading(path, where):
                if missing := [name for name in (row["From"], row["To"]) if name not in stations]:
                    unknown[missing[0]] += 1
                    continue
                service = _service(row, stations[row["From"]], stations[row["To"]])
                services.setdefault(service.id, service)
    return list(services.values()), unknown


def _service(row: Mapping[str, Any], origin: Place, destination: Place) -> Service:
    mode: Literal["train", "flight"] = "flight" if "FlightID" in row else "train"
    code = str(row["FlightID" if mode == "flight" else "TrainID"])
    departs, end = time_of_day(row["BeginTime"]) % DAY, time_of_day(row["EndTime"])
    # The clock times are trusted. Durations are often minutes out and sometimes negative, so they just count nights.
    nights = max(int(end <= departs), round((departs + float(row.get("Duration") or 0) * 60 - end) / DAY))
    return Service(
        id=f"{code}/{origin.name}/{destination.name}/{clock(departs)}",
        mode=mode,
        code=code,
        origin=origin,
        destination=destination,
        departs=departs,
        arrives=end + min(nights, 7) * DAY,
        fare=yuan(row.get("Cost")),
        tags={"chinatravel:type": str(row["TrainType"])} if row.get("TrainType") else {},
    )
