"""Inviting, joining, leaving and removing. Each takes the trip's row lock."""

import uuid

from django.db import transaction
from django.utils import timezone

from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.api.refusals import Refusals
from backend.expenses.services import follow_name
from backend.sharing.models import INVITATION_TIME, Invitation
from backend.sharing.payloads import MemberRole
from backend.sharing.selectors import members_of, open_invitation
from backend.trips.models import Member, Trip
from backend.trips.naming import name_key
from backend.trips.selectors import lock_trip, memberships, owns
from backend.trips.services import touch

MAX_MEMBERS = 50

refusal = Refusals("sharing")


@transaction.atomic
def invite(*, traveller: Traveller, id: uuid.UUID, role: MemberRole) -> Invitation:
    """The link for this role. It is a new one only if the trip has none that works."""
    trip = lock_trip(traveller=traveller, id=id, needs="owner")
    if not trip.owner_name:
        raise refusal("name_needed", trip.language)
    now = timezone.now()
    trip.invitations.filter(expires_at__lte=now).delete()
    return trip.invitations.get_or_create(role=role, defaults={"expires_at": now + INVITATION_TIME})[0]


@transaction.atomic
def revoke_invitation(*, traveller: Traveller, id: uuid.UUID, role: str) -> None:
    lock_trip(traveller=traveller, id=id, needs="owner").invitations.filter(role=role).delete()


@transaction.atomic
def join(*, traveller: Traveller, token: str, name: str) -> uuid.UUID:
    """Someone who is already in the trip keeps the better of the two roles."""
    trip = Trip.objects.select_for_update(no_key=True).get(id=open_invitation(token=token).trip_id)
    role = open_invitation(token=token).role  # It may have been revoked while this waited for the lock.
    if owns(traveller, trip):
        return trip.id
    member = memberships(traveller, former=True).filter(trip=trip).first()
    if member is None or member.left_at:
        if members_of(trip).count() >= MAX_MEMBERS:
            raise refusal("trip_full", trip.language, most=MAX_MEMBERS)
        member = member or Member(trip=trip, user_id=traveller.user_id, visitor=traveller.visitor)
        member.role, member.left_at, member.joined_at = role, None, timezone.now()
    elif role == Member.Role.EDITOR:
        member.role = role
    trip.member = member
    _name(trip, name)
    return trip.id


@transaction.atomic
def set_name(*, traveller: Traveller, id: uuid.UUID, name: str) -> None:
    trip = lock_trip(traveller=traveller, id=id, needs="viewer")
    if trip.role != "viewer":
        follow_name(trip, old=trip.member.name if trip.member else trip.owner_name, new=name)
    _name(trip, name)


@transaction.atomic
def set_role(*, traveller: Traveller, id: uuid.UUID, member_id: int, role: MemberRole) -> None:
    trip = lock_trip(traveller=traveller, id=id, needs="owner")
    member = _member(trip, member_id)
    if (member.role, role) == (Member.Role.EDITOR, Member.Role.VIEWER):  # The link would make them an editor again.
        trip.invitations.filter(role=Member.Role.EDITOR).delete()
    member.role = role
    member.save(update_fields=["role"])
    touch(id)


@transaction.atomic
def remove_member(*, traveller: Traveller, id: uuid.UUID, member_id: int) -> None:
    """The invitations go too, since one of them would let the same person back in from another browser."""
    trip = lock_trip(traveller=traveller, id=id, needs="owner")
    _let_go(_member(trip, member_id))
    trip.invitations.all().delete()


@transaction.atomic
def leave(*, traveller: Traveller, id: uuid.UUID) -> None:
    trip = lock_trip(traveller=traveller, id=id, needs="viewer")
    if trip.member is None:
        raise refusal("owner_stays", trip.language)
    _let_go(trip.member)


def _member(trip: Trip, member_id: int) -> Member:
    if member := members_of(trip).filter(id=member_id).first():
        return member
    raise not_found()


def _let_go(member: Member) -> None:
    member.left_at, member.undo, member.redo = timezone.now(), [], []
    member.save()
    touch(member.trip_id)


def _name(trip: Trip, name: str) -> None:
    others = [member.name for member in members_of(trip) if member != trip.member]
    if trip.member:
        others.append(trip.owner_name)
    if name_key(name) in map(name_key, others):
        raise refusal("name_taken", trip.language, name=name)
    if trip.member:
        trip.member.name = name
        trip.member.save()
    else:
        Trip.objects.filter(id=trip.id).update(owner_name=name)
    touch(trip.id)
