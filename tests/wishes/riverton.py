"""A small town with things that wishes describe."""

import datetime as dt
from dataclasses import replace

from planner.chips import chips
from planner.matching.leaning import wished_for
from planner.matching.rules import matched
from planner.reading import read
from planner.solving import MaxIterations
from planner.solving.solver import solve_task
from planner.solving.task import Task
from tests.support.town import place
from tests.support.trips import CITY as ALDERBY
from tests.support.trips import TRAVEL, TUESDAY
from tests.words.atlas import Atlas

CITY = ALDERBY.replace(id="riverton", name="Riverton", names={"zh": "河湾镇"})
_BASE = place("base", "Base", "sight", "square", 0, 0)


def at(id, name, kind, category, north, east, fame=0.2, **facts):
    """Metres from the middle."""
    point = {"lat": _BASE.lat + north / 111_000, "lon": _BASE.lon + east / 55_000}
    fields = {"id": id, "name": name, "kind": kind, "categories": (category,), "prominence": fame, **point, **facts}
    return type(_BASE)(**fields)


PLACES = (
    at("minster", "Great Minster", "sight", "cathedral", 0, 0, 0.95),
    at("palace", "Winter Palace", "sight", "palace", 300, 500, 0.85),
    at("square", "Corn Square", "sight", "square", 100, -300, 0.7),
    at("museum", "Town Museum", "sight", "museum", -200, 200, 0.6),
    at("toys", "Marzipan Museum", "sight", "museum", -250, -100),
    at("chapel", "Ferry Chapel", "sight", "church", -400, 0, 0.4),
    at("stone", "Monks Crossing", "sight", "bridge", -500, 300, tags={"start_date": "1640"}),
    at("steel", "Ring Crossing", "sight", "bridge", -500, 900, 0.3, tags={"start_date": "1998"}),
    at("books", "Quill", "sight", "bookshop", 150, 100, 0.01),
    at("more_books", "Folio", "sight", "bookshop", -100, 400, 0.01),
    at("park", "Elm Meadows", "sight", "park", 500, -200),
    at("roof", "Altitude", "food", "bar", 200, 250, tags={"location": "rooftop"}),
    at("cellar", "Vault", "food", "bar", 20, 20, 0.6),
    at("inn", "Wheatsheaf", "food", "restaurant", 50, -100, 0.5),
    at("hotel", "Hotel Crown", "hotel", "hotel", 0, 100),
)


def town(places=PLACES):
    return Atlas((CITY, CITY.replace(id="birchley", name="Birchley", names={}, lat=63)), {CITY.id: places})


TOWN = town()


def brief_of(text, gazetteer=TOWN):
    return read(text, gazetteer=gazetteer, today=dt.date(2027, 1, 6), start=TUESDAY)


def worded(brief):
    """Each open-ended wish's chip, with what it was matched to."""
    labels = {chip.id: chip.label for chip in chips(brief, cities=TOWN.cities(), places=PLACES)}
    selects = {labels[f"wish:{wish.id}"]: matched(wish) for wish in brief.constraints if wish.worded}
    return {label: [*select.places, *select.categories] for label, select in selects.items()}


def plan(text):
    task = Task(CITY, brief_of(text), PLACES, TRAVEL)
    return solve_task(replace(task, leanings=wished_for(task)), stop=MaxIterations(500), make_do=True).trip
