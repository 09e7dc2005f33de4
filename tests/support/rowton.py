"""A few places in a row, a travel model with round numbers, and trips made of them. No database."""

import datetime as dt

import numpy as np

from planner.brief import Brief, Constraint, Party
from planner.checking import check
from planner.itinerary import Day, Itinerary, Stop, Trip
from planner.money import Money
from planner.places import City, Place, Service
from planner.scheduling import schedule
from planner.travel import Matrix, Route

CITY = City(id="rowton", name="Rowton", timezone="Europe/Helsinki", country="FI", currency="EUR", lat=60, lon=25)
MONDAY = dt.date(2027, 3, 1)
TUESDAY = dt.date(2027, 3, 2)


def euros(amount):
    return Money.of(amount, "EUR")


def at(time):
    hours, minutes = time.split(":")
    return int(hours) * 60 + int(minutes)


def place(name, kind, metres, *categories, price=0, **facts):
    """A place so many metres along the row."""
    return Place(
        id=name.lower(),
        name=name,
        kind=kind,
        categories=categories,
        lat=60 + metres / 111_412,
        lon=25,
        price=None if price is None else euros(price),
        tags={"metres": str(metres)},
        **{"prominence": 0.7} | facts,
    )


PLACES = {
    found.id: found
    for found in (
        place("Inn", "hotel", 0, "hotel", price=100, beds=2),
        place("Hostel", "hotel", 3000, "hostel", price=30, beds=1, prominence=0.2),
        place("Museum", "sight", 500, "art_museum", price=15, hours="Tu-Su 10:00-17:00", names={"zh": "美术馆"}),
        place("Cathedral", "sight", 1000, "cathedral", hours="09:00-12:00,13:00-18:00", prominence=1),
        place("Park", "sight", 1500, "park", hours="24/7"),
        place("Tower", "sight", 2000, "tower", price=None, wheelchair="no"),
        place("Castle", "sight", 8000, "castle", price=20, hours="10:00-18:00"),
        place("Bistro", "food", 700, "finnish", "restaurant", price=25, hours="11:00-22:00"),
        place("Grill", "food", 1200, "barbecue", "restaurant", price=15, hours="11:00-02:00"),
        place("Diner", "food", 200, "restaurant", price=10, hours="07:00-22:00"),
        place("Trattoria", "food", 1800, "restaurant", price=20, hours="11:00-22:00"),
        place("Station", "station", 1000, "railway_station", price=None),
    )
}
HOME_STATION = place("Home", "station", 0, "railway_station", price=None)


class RowTravel:
    """100 m a minute on foot. A taxi takes 5 minutes more than a minute a kilometre, and costs €5 and €1 a km."""

    modes = ("walk", "taxi")

    def route(self, start, end, mode):
        metres = abs(int(start.tags["metres"]) - int(end.tags["metres"]))
        if mode == "walk":
            return Route(mode=mode, minutes=metres // 100, metres=metres, walk_metres=metres, fare=euros(0))
        return Route(mode=mode, minutes=5 + metres // 1000, metres=metres, walk_metres=0, fare=euros(5 + metres / 1000))

    def matrix(self, places, mode):
        routes = [[self.route(start, end, mode) for end in places] for start in places]
        figures = [[(r.minutes, r.metres, r.walk_metres, r.fare.amount) for r in row] for row in routes]
        return Matrix(*np.moveaxis(np.array(figures).reshape(len(places), len(places), 4), 2, 0))


TRAVEL = RowTravel()


def service(direction, departs, arrives, fare=40, mode="train"):
    ends = (HOME_STATION, PLACES["station"])[:: 1 if direction == "out" else -1]
    code = f"{mode[0].upper()}{departs.replace(':', '')}"
    return Service(
        id=f"{direction}/{code}",
        mode=mode,
        code=code,
        origin=ends[0],
        destination=ends[1],
        departs=departs,
        arrives=arrives,
        fare=euros(fare),
        tags={"direction": direction},
    )


def brief(*rules, days=1, start=TUESDAY, people=2, **fields):
    """A rule may come with its priority, as a pair."""
    pairs = [rule if isinstance(rule, tuple) else (rule, None) for rule in rules]
    constraints = tuple(Constraint(id=f"w{n}", rule=rule, priority=rank) for n, (rule, rank) in enumerate(pairs))
    return Brief(city=CITY.id, days=days, start=start, party=Party(adults=people), constraints=constraints, **fields)


def stop(name, minutes=60, **decisions):
    return Stop(id=decisions.pop("id", name), place=name, minutes=minutes, **decisions)


def day(*stops, start="09:00", hotel="inn"):
    return Day(start=start, stops=stops, hotel=hotel)


def trip(*days, wishes=(), out=None, back=None, **fields):
    itinerary = Itinerary(days=days, out=out, back=back)
    return Trip(city=CITY, brief=brief(*wishes, days=len(days), **fields), itinerary=itinerary, places=PLACES)


def findings(planned, topic=None, current=None, travel=TRAVEL):
    found = check(planned, schedule(planned, travel), current)
    return [(finding.severity, finding.message) for finding in found if topic in (None, finding.topic)]


def errors(planned, travel=TRAVEL):
    return [message for severity, message in findings(planned, travel=travel) if severity == "error"]
