"""A trip as strangers may see it."""

from typing import TypeVar

from planner.brief import Brief, Origin
from planner.itinerary import Day, Idea, Itinerary, Stop, Trip

Noted = TypeVar("Noted", Itinerary, Day, Stop, Idea)


def without_private_reasons(trip: Trip) -> Trip:
    public = {id: tuple(reason for reason in reasons if not reason.private) for id, reasons in trip.reasons.items()}
    return trip.replace(reasons={id: reasons for id, reasons in public.items() if reasons})


def brief_without_profile(brief: Brief) -> Brief:
    """The party, the pace and the home stay, as the plan shows them anyway, but not where they came from."""
    return brief.replace(
        interests=tuple(each for each in brief.interests if each.origin.how != "profile"),
        constraints=tuple(each for each in brief.constraints if each.origin.how != "profile"),
        origins={name: Origin(how="edited") if each.how == "profile" else each for name, each in brief.origins.items()},
    )


def without_profile(trip: Trip) -> Trip:
    """For anyone but its owner. Schedule the trip first: a need for step-free routes changes its times."""
    return without_private_reasons(trip).replace(brief=brief_without_profile(trip.brief))


def without_secrets(trip: Trip, *, references: bool = False, private_notes: bool = False) -> Trip:
    """Without booking references and private notes, unless asked for. No schedule or finding quotes either."""

    def shown(part: Noted) -> Noted:
        return part.replace(note=None) if part.note and part.note.private and not private_notes else part

    itinerary = trip.itinerary
    hidden = {} if references else {"reference": "", "note": "", "uid": ""}
    return without_private_reasons(trip).replace(
        itinerary=shown(itinerary).replace(
            days=tuple(shown(day).replace(stops=tuple(map(shown, day.stops))) for day in itinerary.days),
            ideas=tuple(map(shown, itinerary.ideas)),
            bookings=tuple(booking.replace(**hidden) for booking in itinerary.bookings),
        )
    )
