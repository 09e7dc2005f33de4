"""Small towns, timetables, trips and wishes, invented from a seed."""

import datetime as dt

from geodata.streets import StreetTravel
from planner.algebra import AllOf, AnyOf, Before, Compare, Not, Select
from planner.brief import Brief, Constraint, Party
from planner.checking import check
from planner.itinerary import Day, Itinerary, Stop, Trip
from planner.money import Money
from planner.places import City, Place, Service
from planner.scheduling import arrival_day, schedule
from planner.solving.task import Task
from planner.wishes import want_place

CITY = City(id="elm", name="Elm", timezone="Europe/Helsinki", country="FI", currency="EUR", lat=60, lon=25)
TRAVEL = StreetTravel(CITY, None)
MONDAY = dt.date(2027, 3, 1)
HOURS = (None, "10:00-17:00", "Tu-Su 09:00-18:00", "09:00-12:00,14:00-19:00", "24/7")
SIGHTS, CUISINES = ("museum", "park", "church"), ("pizza", "sushi")


def euros(amount):
    return Money.of(amount, "EUR")


def place(id, kind, *categories, price=0, east=0.0, north=0.0, **facts):
    """`east` and `north` are kilometres from the centre."""
    point = {"lat": CITY.lat + north / 111, "lon": CITY.lon + east / 55.6}
    price = None if price is None else euros(price)
    return Place(id=id, name=id.title(), kind=kind, categories=categories, price=price, **point, **facts)


STATION, HOME = place("station", "station", east=-1), place("home", "station", east=-200)


def service(direction, departs, minutes, fare, mode="train"):
    ends = (HOME, STATION) if direction == "out" else (STATION, HOME)
    code = f"{direction[0].upper()}{departs}"
    return Service(
        id=f"{code}/{minutes}/{mode}",
        mode=mode,
        code=code,
        origin=ends[0],
        destination=ends[1],
        departs=departs,
        arrives=departs + minutes,
        fare=None if fare is None else euros(fare),
        tags={"direction": direction},
    )


def with_wishes(brief, rules):
    return brief.replace(constraints=tuple(Constraint(id=f"w{n}", rule=rule) for n, rule in enumerate(rules)))


def task_for(places, rules=(), services=(), **fields):
    brief = Brief(city=CITY.id, home="home" if services else None, **fields)
    return Task(CITY, with_wishes(brief, rules), places, TRAVEL, services)


def timed(id, op, time, measure="start"):
    bound = Compare(select=Select(places=(id,)), measure=measure, per="item", op=op, bound=time)
    return AllOf(rules=(want_place(id), bound))


def errors_in(trip):
    return [finding for finding in check(trip, schedule(trip, TRAVEL)) if finding.severity == "error"]


def random_task(rng, *, sights=5, food=4, hotels=3):
    def some(count, kind, categories, prices, hours):
        return [
            place(
                f"{kind}{number}",
                kind,
                *categories(),
                price=rng.choice(prices),
                east=rng.uniform(-2, 2),
                north=rng.uniform(-2, 2),
                hours=rng.choice(hours),
                prominence=rng.uniform(0.2, 1),
                beds=rng.choice((None, 1, 2)) if kind == "hotel" else None,
            )
            for number in range(count)
        ]

    places = [
        *some(sights, "sight", lambda: [rng.choice(SIGHTS)], (None, 0, 5, 12, 30), HOURS),
        *some(food, "food", lambda: [rng.choice(CUISINES), "restaurant"], (8, 15, 40), (None, "11:00-22:00")),
        *some(hotels, "hotel", lambda: ["hotel"], (40, 70, 150), (None,)),
    ]
    services = []
    if rng.random() < 0.5:
        services = [service("out", 420, 90, 50), service("back", 1200, 90, 45)]
        for direction in ("out", "back"):
            mode, fare = rng.choice(("train", "flight")), rng.choice((20, 90))
            services.append(service(direction, rng.randrange(360, 1380, 30), rng.choice((60, 600)), fare, mode))
    start = rng.choice((None, MONDAY))
    return task_for(places, (), services, days=rng.randint(1, 3), start=start, party=Party(adults=rng.randint(1, 3)))


def trip_of(task, days, *, rooms=1, out=None, back=None):
    itinerary = Itinerary(days=tuple(days), rooms=rooms, out=out, back=back)
    return Trip(city=CITY, brief=task.brief, itinerary=itinerary, places=dict(task.by_id))


def random_trip(rng, task):
    """Keeps to what proofs assume, and to nothing else: it may have errors, odd hours and repeats."""
    of = {kind: [p.id for p in task.places if p.kind == kind] for kind in ("sight", "food", "hotel")}
    out, back = (
        rng.choice([s for s in task.services if s.tags["direction"] == way] or [None]) for way in ("out", "back")
    )
    days, last = [], task.brief.days - 1
    for day in range(last + 1):
        visits = [(rng.choice(of["sight"]), None) for _ in range(rng.randint(0, 3))]
        visits += [(rng.choice(of["food"]), meal) for meal in ("breakfast", "lunch", "dinner") if rng.random() < 0.4]
        rng.shuffle(visits)
        stops = tuple(
            Stop(
                id=f"{day}.{n}",
                place=id,
                meal=meal,
                minutes=rng.choice((1, 30, 120)),
                mode=rng.choice(("walk", "taxi")),
            )
            for n, (id, meal) in enumerate(visits)
        )
        hotel = None if back and day == last else rng.choice(of["hotel"])
        days.append(
            Day(start=rng.choice((300, 540, 780)), stops=stops, hotel=hotel, mode="walk")
            if day >= arrival_day(out)
            else Day()
        )
    if arrival_day(out) > last:
        return None
    return trip_of(task, days, rooms=rng.randint(1, 3), out=out, back=back)


def random_select(rng, task):
    ids = [place.id for place in task.places]
    select = rng.choice(
        (
            Select(),
            Select(places=(rng.choice(ids),)),
            Select(places=(rng.choice(ids),)),
            Select(places=tuple(rng.sample(ids, 2))),
            Select(categories=(rng.choice(SIGHTS + CUISINES),)),
            Select(kinds=(rng.choice(("sight", "meal", "night", "leg", "service")),)),
            Select(kinds=("sight",), max_price=500),
            Select(meals=(rng.choice(("lunch", "dinner")),)),
            Select(modes=(rng.choice(("train", "flight", "walk")),)),
            Select(direction=rng.choice(("out", "back"))),
        )
    )
    if rng.random() < 0.1:
        select = select.replace(unless=random_select(rng, task))
    return select.replace(days=(rng.randint(1, 3),)) if rng.random() < 0.2 else select


_BOUNDS = {
    "count": (0, 1, 1, 2, 3),
    "distinct": (1, 2, 4),
    "cost": (1000, 6000, 20000),
    "minutes": (30, 120, 400),
    "price": (500, 1500, 6000),
    "start": (480, 600, 900),
    "end": (600, 840, 1100),
    "distance": (500, 2000),
    "rooms": (1, 2),
    "beds": (1, 2),
}


def random_compare(rng, task):
    measure = rng.choice(("count", "count", "count", "cost", "start", *_BOUNDS))
    summed = measure in ("count", "distinct", "cost", "minutes")
    return Compare(
        select=random_select(rng, task),
        measure=measure,
        per=rng.choice(("trip", "trip", "trip", "day", "person", "item")) if summed else "item",
        op=rng.choice(("<=", "<=", ">=", ">=", "==")),
        bound=rng.choice(_BOUNDS[measure]),
        currency="EUR" if measure in ("cost", "price") else None,
        to=rng.choice(task.places).id if measure == "distance" else None,
    )


def random_rule(rng, task, leaf=None, depth=2):
    roll = rng.random() if depth else 1
    if roll < 0.2:
        parts = tuple(random_rule(rng, task, leaf, depth - 1) for _ in range(2))
        return AllOf(rules=parts) if roll < 0.1 else AnyOf(rules=parts)
    if roll < 0.3:
        return Not(rule=random_rule(rng, task, leaf, depth - 1))
    if roll < 0.4:
        return Before(first=random_select(rng, task), then=random_select(rng, task))
    return leaf() if leaf else random_compare(rng, task)
