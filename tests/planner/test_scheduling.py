from planner import wishes
from planner.algebra import Select
from planner.base import clock
from planner.scheduling import schedule
from tests.support.rowton import TRAVEL, day, euros, service, stop, trip


def timeline(planned, index=0):
    return [(visit.id, clock(visit.start), clock(visit.end)) for visit in schedule(planned, TRAVEL).days[index].stops]


def test_a_day_runs_from_the_hotel_and_back_and_waits_for_doors_and_meals():
    planned = trip(day(stop("museum"), stop("bistro", meal="lunch", not_before="12:00")))
    assert timeline(planned) == [
        ("start-1", "09:00", "09:00"),
        ("museum", "10:00", "11:00"),
        ("bistro", "12:00", "13:00"),
        ("end-1", "13:07", "13:07"),
    ]


def test_a_visit_that_would_straddle_a_midday_closing_waits_for_the_afternoon():
    assert timeline(trip(day(stop("cathedral"), start="11:20")))[1] == ("cathedral", "13:00", "14:00")


def test_a_pin_holds_even_when_it_cannot_be_reached():
    assert timeline(trip(day(stop("park", pinned="09:05"))))[1] == ("park", "09:05", "10:05")


def test_a_day_of_changing_hotels_starts_at_the_old_one():
    second = schedule(trip(day(), day(hotel="hostel"), day(hotel="hostel")), TRAVEL).days[1]
    assert [visit.source_id for visit in second.stops] == ["inn", "hostel"]


def test_costs_count_people_rooms_and_taxis_and_leave_out_the_unknown():
    costs = schedule(trip(day(stop("castle"), stop("tower")), day(), people=5), TRAVEL).costs
    assert costs.by_kind == {"sights": euros(100), "beds": euros(100), "transport": euros(2 * 13 + 2 * 11)}
    assert (costs.total, costs.unknown) == (euros(248), 1)


def test_an_open_leg_is_walked_when_short_and_never_by_a_banned_mode():
    def modes(*rules):
        visits = schedule(trip(day(stop("park"), stop("castle")), wishes=rules), TRAVEL).days[0].stops
        return [visit.leg.route.mode for visit in visits if visit.leg]

    assert modes() == ["walk", "taxi", "taxi"]
    assert modes(wishes.none_of(Select(modes=("taxi",)))) == ["walk", "walk", "walk"]
    assert modes(wishes.none_of(Select(modes=("walk",)))) == ["taxi", "taxi", "taxi"]


def test_after_an_overnight_train_the_second_day_starts_at_the_station():
    days = day(hotel=None), day(stop("park"), start="06:00", hotel=None)
    planned = trip(*days, out=service("out", "22:00", "31:30"), back=service("back", "18:00", "21:00"))
    assert timeline(planned, 0) == [("out", "22:00", "31:30")]
    assert timeline(planned, 1) == [
        ("arrival", "07:30", "07:30"),
        ("park", "07:35", "08:35"),
        ("back", "18:00", "21:00"),
    ]
