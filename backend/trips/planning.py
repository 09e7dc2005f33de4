"""From words to a checked plan, on the places in the database. The jobs and the command line both come this way."""

import datetime as dt
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast

from django.conf import settings

from backend.knowledge.reading import with_theme
from backend.live.market import Market
from backend.llm import Model, client, model_for
from backend.places import selectors as places
from backend.profiles.studying import study_trips
from backend.traces import recording
from backend.transit.quoting import on_providers_times
from backend.trips import journeys
from backend.trips.leanings import NOBODY, Asker, gather
from backend.watching import worlds
from planner import advice, reading, repairing, tours, tripfile
from planner.assisting import ModelError
from planner.assisting.reader import SecondReader, with_destination
from planner.brief import Brief
from planner.checking import check
from planner.findings import Finding
from planner.itinerary import Trip
from planner.leanings import Leanings
from planner.places import Place
from planner.reading import Said, Unreadable
from planner.reviewing import supervise
from planner.schedule import Schedule
from planner.scheduling import schedule
from planner.solving.task import Task
from planner.weather import check_weather

# Mending one finding often mends those after it, and each takes a search of its own.
_FINDINGS_MENDED = 6
_FEW_INTERESTS = 2

Result = TypeVar("Result")


def warm_up() -> None:
    """Load the reader's vocabulary and the routing code, so that a server's first request does not wait for them."""
    reading.prepare(places.Gazetteer())
    for city in places.list_cities()[:1]:
        places.travel_in(city.id)
        for text in (f"2 days in {city.name}, we like museums", f"{city.name}两日游，喜欢博物馆"):
            with suppress(Unreadable):
                reading.read(text, gazetteer=places.Gazetteer(), today=dt.date.today())
    if model_for("reader") or model_for("reviewer"):
        client.load()


def read_request(*, text: str, start: dt.date | None, answers: Mapping[str, str] | None = None) -> Brief:
    """By the rules, and then by the reader's model where they left words unread. Call it outside any transaction."""
    return with_theme(text, partial(_read_request, start=start, answers=answers or {}))


def _read_request(text: str, *, start: dt.date | None, answers: Mapping[str, str]) -> Brief:
    model = model_for("reader")
    by_rules = partial(reading.read, text, gazetteer=places.Gazetteer(), today=dt.date.today(), start=start)
    with recording.current().timing() as begin:
        begin("reading")
        try:
            brief = by_rules(answers=answers)
        except Unreadable as error:
            unnamed = error.code == "no_city" and "city" not in answers
            if not (unnamed and (found := _second(model, answers, lambda reader: reader.destination(text)))):
                raise
            brief = with_destination(by_rules(answers={**answers, "city": found[0]}), found[1])
        return (_second(model, answers, lambda reader: reader.request(brief)) or brief) if brief.unread else brief


def read_turn(*, text: str, brief: Brief, answers: Mapping[str, str] | None = None) -> Said:
    """What a later message says, read in the same way."""
    answers, model = answers or {}, model_for("reader")
    with recording.current().timing() as begin:
        begin("reading")
        said = reading.read_turn(
            text, brief=brief, gazetteer=places.Gazetteer(), today=dt.date.today(), answers=answers
        )
        return (_second(model, answers, lambda reader: reader.turn(said, brief)) or said) if said.unread else said


def _second(model: Model | None, answers: Mapping[str, str], work: Callable[[SecondReader], Result]) -> Result | None:
    if model:
        try:
            return work(SecondReader(model, places.Gazetteer(), dt.date.today(), answers))
        except ModelError as error:
            model.gave_up(error.cause)
    return None


def plan_brief(
    *, brief: Brief, progress: Callable[[str], None], before: Trip | None = None, seed: int = 0, asker: Asker = NOBODY
) -> Trip:
    """Solved, reviewed and perhaps replanned. The stages and the review go to the current record."""
    study_trips(traveller=asker.traveller)
    record, previous = recording.current(), _worth_keeping(before, brief)
    afresh = previous is None or previous is not before
    model = model_for("reviewer") if afresh else None
    market = Market(brief, before, home=journeys.home_of(brief))
    with record.timing() as begin:

        def report(stage: str) -> None:
            begin(cast(recording.StageName, stage))
            if stage != "reviewing":  # To whoever waits, that is more improving.
                progress(stage)

        if brief.tour:
            return on_providers_times(
                worlds.weatherproofed(market.noted(_plan_tour(brief, previous, market, asker, seed, report)))
            )
        task = task_for(brief, previous, asker, market)
        trip, record.review = supervise(
            task,
            rounds=settings.REVIEW_ROUNDS,
            model=model,
            replan=afresh,
            seed=seed,
            progress=report,
        )
    if model and record.review.model_fault:
        model.gave_up(record.review.model_fault)
    return on_providers_times(worlds.weatherproofed(market.noted(_reasoned(trip, task.leanings))))


def _plan_tour(
    brief: Brief, previous: Trip | None, market: Market, asker: Asker, seed: int, progress: Callable[[str], None]
) -> Trip:
    known, gathered = _known(brief, previous), Leanings()

    def lean(task: Task) -> Leanings:
        nonlocal gathered
        gathered |= (found := gather(task, asker))
        return found

    trip = tours.plan_tour(
        brief=brief,
        grounds={id: _with_offers(_ground(id, brief.city, known), market, lean) for id in brief.city_ids},
        home=journeys.home_of(brief),
        journeys=journeys.timetable(),
        quotes=market.flights,
        previous=previous,
        seed=seed,
        progress=progress,
    )
    return _reasoned(trip, gathered)


def _reasoned(trip: Trip, leanings: Leanings) -> Trip:
    return trip.replace(reasons=leanings.reasons_for(trip.itinerary.place_ids))


def _with_offers(ground: tours.Ground, market: Market, lean: Callable[[Task], Leanings]) -> tours.Ground:
    return tours.Ground(ground.city, market.places(ground.city, ground.places), ground.travel, lean)


def task_for(brief: Brief, previous: Trip | None, asker: Asker = NOBODY, market: Market | None = None) -> Task:
    market = market or Market(brief, previous, home=journeys.home_of(brief), wait=False)
    city = places.get_city(brief.city)
    services = journeys.from_home(brief, city, market.flights)
    offered = market.places(city, places.places_as_known(city.id, city.id, _known(brief, previous)))
    task = Task(city, brief, offered, places.travel_in(city.id), services, previous)
    return replace(task, leanings=gather(task, asker))


def _known(brief: Brief, previous: Trip | None) -> set[str]:
    return brief.places_named.union(previous.places if previous else ())


def _worth_keeping(before: Trip | None, brief: Brief) -> Trip | None:
    """A small change to the brief should make a small change to the plan. Otherwise only the pins stay."""
    if before is None or before.brief.city != brief.city:
        return None
    if before.cities and not brief.tour:
        return tours.only_the_main_city(before)
    old, new = ({interest.category for interest in each.interests} for each in (before.brief, brief))
    same_kind = (before.brief.pace, before.brief.theme, before.brief.walk) == (brief.pace, brief.theme, brief.walk)
    if before.brief != brief and same_kind and len(old ^ new) <= _FEW_INTERESTS:
        return before
    return before.replace(itinerary=before.itinerary.only_pins())


def schedule_of(plan: Trip) -> Schedule:
    return schedule(plan, places.travel_for(plan))


def places_on(plan: Trip, day: int) -> Sequence[Place]:
    """Those of the city that a day is in."""
    return places.tour_places(plan.city_on(min(day, len(plan.itinerary.days) - 1)).id, plan.city.id, plan.places)


def leanings_on(plan: Trip, day: int, asker: Asker) -> Leanings:
    """For the places that might be added to a day."""
    city = plan.city_on(min(day, len(plan.itinerary.days) - 1)).replace(currency=plan.city.currency)
    return gather(Task(city, plan.brief, places_on(plan, day), places.travel_for(plan), previous=plan), asker)


def findings_of(plan: Trip, scheduled: Schedule) -> list[Finding]:
    """Judged on today's facts, so that a curator's change shows at once, and on the forecast that is at hand."""
    found = check(plan, scheduled, places.current_places(plan.city.id, plan.places.keys()))
    found += check_weather(plan, scheduled, worlds.sky_over(plan))
    return sorted(found, key=lambda finding: finding.severity == "unverified")


def breaks_a_wish(findings: Sequence[Finding]) -> bool:
    return any(finding.severity == "error" and finding.constraint for finding in findings)


def conflict_in(plan: Trip, asker: Asker = NOBODY) -> advice.Conflict:
    found = advice.explain(task := task_for(plan.brief, plan, asker), plan)
    return found.replace(fixes=tuple(fix.replace(trip=_reasoned(fix.trip, task.leanings)) for fix in found.fixes))


def alternatives_to(plan: Trip, asker: Asker = NOBODY) -> list[advice.Alternative]:
    found = advice.alternatives(task := task_for(plan.brief, plan, asker), plan)
    return [other.replace(trip=_reasoned(other.trip, task.leanings)) for other in found]


def remedies_for(
    plan: Trip, findings: Sequence[Finding], earlier: Mapping[Finding, Sequence[advice.Remedy]] | None = None
) -> dict[Finding, list[advice.Remedy]]:
    """For those of the first few errors and warnings that some edit clears.

    `earlier` has what was found while a finding's day was as it is now. One that had no remedy is not searched again.
    """
    travel, current = places.travel_for(plan), places.current_places(plan.city.id, plan.places.keys())
    tryouts = advice.Tryouts(plan, travel, current)

    def mending(fault: Finding) -> list[advice.Remedy]:
        if fault.topic == "weather":
            return repairing.weather_remedies(fault, plan, worlds.world_of(plan))
        if (known := (earlier or {}).get(fault)) is not None and not known:
            return []
        offered = places.places_for(plan.brief, plan.places) if fault.day is None else places_on(plan, fault.day)
        return advice.remedies(
            fault, plan, places=offered, travel=travel, current=current, tryouts=tryouts, earlier=known or ()
        )

    return {fault: remedies for fault in faults_to_mend(findings) if (remedies := mending(fault))}


def faults_to_mend(findings: Sequence[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity != "unverified"][:_FINDINGS_MENDED]


def grounds_of(file: tripfile.StatedTrip) -> dict[str, tours.Ground]:
    """Raises `tripfile.BadFile` where a city of the file's tour is not loaded."""
    cities = (tripfile.find_city(file.replace(city=city.id), places.Gazetteer()) for city in file.cities)
    main = tripfile.find_city(file, places.Gazetteer()).id
    return {city.id: _ground(city.id, main, file.places) for city in cities}


def _ground(city: str, main: str, known: Iterable[str]) -> tours.Ground:
    return tours.Ground(places.get_city(city), places.places_as_known(city, main, known), places.travel_in(city))


def recheck_file(file: tripfile.StatedTrip) -> list[Finding]:
    city = tripfile.find_city(file, places.Gazetteer())
    if file.cities:
        return tripfile.recheck_tour(file, city=city, grounds=grounds_of(file))
    home = file.brief.home if file.brief else None
    return tripfile.recheck(
        file,
        city=city,
        places=places.places_as_known(city.id, city.id, file.places),
        services=places.services_between(home, city.id) if home else (),
        travel=places.travel_in(city.id),
    )
