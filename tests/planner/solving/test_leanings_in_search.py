from itertools import pairwise

from planner.brief import Brief
from planner.checking import check
from planner.leanings import Leanings
from planner.scheduling import schedule
from planner.solving import MaxIterations
from planner.solving.appeal import Appeal
from planner.solving.attempts import Attempt
from planner.solving.ranking import Ranking
from planner.solving.solver import solve_task
from planner.solving.task import Task
from tests.support import town
from tests.support.trips import CITY, TRAVEL, TUESDAY

CATHEDRAL, ART, CASTLE, GARDEN = "way/1", "way/2", "way/4", "way/8"


def task(**leanings):
    return Task(CITY, Brief(city=CITY.id, days=2, start=TUESDAY), town.PLACES, TRAVEL, leanings=Leanings(**leanings))


def visits(**leanings):
    trip = solve_task(task(**leanings), stop=MaxIterations(1500)).trip
    laid_out = schedule(trip, TRAVEL)
    assert not [finding for finding in check(trip, laid_out) if finding.severity == "error"]
    return [visit for day in laid_out.days for visit in day.stops]


def pairs(visited):
    return {(a.source_id, b.source_id) for a, b in pairwise(visited)}


def at(place, visited):
    return next(visit for visit in visited if visit.source_id == place)


def test_a_pair_that_is_worth_its_way_is_visited_in_a_row():
    assert (GARDEN, CASTLE) not in pairs(visits())
    assert (GARDEN, CASTLE) in pairs(visits(pairs={(GARDEN, CASTLE): 90, (GARDEN, "nowhere"): 500}))


def test_a_visit_lasts_as_long_as_the_leanings_say():
    plain, leaned = at(CATHEDRAL, visits()), at(CATHEDRAL, visits(minutes={CATHEDRAL: 100}))
    assert plain.end - plain.start < 100 <= leaned.end - leaned.start


def test_a_visit_moves_to_its_time_of_day_but_never_outside_its_hours():
    for first, last in ((9 * 60, 11 * 60), (14 * 60, 17 * 60)):
        assert first <= at(CATHEDRAL, visits(times={CATHEDRAL: (first, last)})).start <= last
    assert at(ART, visits(times={ART: (20 * 60, 22 * 60)})).end <= 17 * 60


def test_a_start_is_taken_only_if_it_is_better():
    def scores(starts, emptied):
        given = task(starts=starts)
        attempt = Attempt(Ranking(given, Appeal(given)), (), seed=0, strained=False, progress=lambda _: None)
        if emptied:
            attempt.search.start_from([[], []])
        else:
            attempt.search.improve(MaxIterations(1500))
        before = attempt.search.score
        attempt.try_starts()
        return before, attempt.search.score

    before, after = scores((((CATHEDRAL, ART, "nowhere"), (CASTLE,), (GARDEN,)),), emptied=True)
    assert after > before
    before, after = scores((((GARDEN, CASTLE),),), emptied=False)
    assert after >= before
