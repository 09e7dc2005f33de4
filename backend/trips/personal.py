"""A traveller's trips and their places in others' trips, as part of what is kept about them."""

from collections.abc import Iterator

from django.db.models import F, Q

from backend.accounts.belongings import Files
from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.exchange.exporting import export_trip, file_name
from backend.trips import services
from backend.trips.models import Member, Trip
from backend.trips.selectors import memberships
from planner.privacy import brief_without_profile

MODELS = (Trip, Member)


def trips_in_folders(traveller: Traveller) -> Iterator[tuple[str, Trip]]:
    """Their own trips, the bin's included, and those that they have joined, each with its folder in the archive."""
    joined = {member.trip_id: member for member in memberships(traveller)}
    theirs = owned_by(traveller) | Q(id__in=joined, deleted_at=None)
    for trip in Trip.objects.filter(theirs).order_by("created_at").iterator(chunk_size=20):
        trip.member = joined.get(trip.id)
        yield f"trips/{file_name(trip, 'json').removesuffix('.json')}-{trip.id.hex[:8]}", trip


def export(*, traveller: Traveller) -> Files:
    for folder, trip in trips_in_folders(traveller):
        own, revisions = trip.role == "owner", trip.revisions.order_by("number")
        yield (
            f"{folder}/about.json",
            {
                "id": trip.id,
                "title": trip.title,
                "your_role": trip.role,
                "your_name": trip.member.name if trip.member else trip.owner_name,
                "created_at": trip.created_at,
                "binned_at": trip.deleted_at,
                "brief": trip.brief_json if own else brief_without_profile(trip.brief),
                "members": list(trip.members.filter(left_at=None).order_by("id").values("name", "role")),
                # An edit may name a wish from the owner's profile.
                "history": list(revisions.values("number", "created_at", change=F("edit" if own else "edit__op"))),
            },
        )
        if trip.plan_json:
            yield f"{folder}/trip.json", export_trip(trip, "json")


def erase(*, traveller: Traveller) -> None:
    services.erase_trips(traveller=traveller)


def adopt(*, visitor: str, user_id: int) -> None:
    services.adopt_trips(visitor=visitor, user_id=user_id)
