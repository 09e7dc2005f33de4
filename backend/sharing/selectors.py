"""What a token shows its holder, and who can reach a trip."""

import uuid

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from backend.accounts.travellers import Traveller
from backend.api.language import as_read, in_language
from backend.expenses.selectors import ledger_of
from backend.places.selectors import credits_for, steady
from backend.sharing.models import Invitation, Share
from backend.sharing.payloads import Access, Companion, InvitationLink, Invited, PublicLink, SharedTrip
from backend.sharing.redacting import redacted
from backend.trips import presenting
from backend.trips.models import Member, Trip
from backend.trips.selectors import memberships, owns, require_trip
from planner import itinerary
from planner.base import Language


def shared_plan(*, token: str) -> tuple[Share, itinerary.Trip]:
    """A working link, and its trip's plan without what the link hides."""
    share = Share.objects.select_related("trip").filter(token=token, trip__deleted_at=None).first()
    if share is None or share.expired or (plan := share.trip.plan) is None:
        raise Http404
    share.note_reading()
    return share, redacted(plan, share.shown)


@steady()
def shared_trip(*, token: str, language: Language | None = None) -> SharedTrip:
    share, plan = shared_plan(token=token)
    plan = in_language(plan, language) if language else as_read(plan)
    return SharedTrip(
        title=share.trip.title or presenting.title_of(plan.city, plan.brief),
        language=plan.brief.language,
        city=plan.city,
        party=plan.brief.party,
        plan=presenting.shown_plan(share.trip, plan, ask_model=False),
        attribution=credits_for(plan),
        expenses=ledger_of(share.trip) if share.expenses else None,
    )


def public_link(share: Share) -> PublicLink:
    return PublicLink(url=share.url, shown=share.shown, expires_at=share.expires_at, expired=share.expired)


def invitation_link(invitation: Invitation) -> InvitationLink:
    return InvitationLink.model_validate(invitation, from_attributes=True)


def access_to(*, traveller: Traveller, id: uuid.UUID) -> Access:
    trip = require_trip(traveller=traveller, id=id)
    owner = trip.member is None
    members = (
        Companion.model_validate({"id": each.id, "name": each.name, "role": each.role, "you": each == trip.member})
        for each in members_of(trip)
    )
    share = Share.objects.filter(trip=trip).first() if owner else None
    return Access(
        people=(Companion(id=None, name=trip.owner_name, role="owner", you=owner), *members),
        invitations=tuple(map(invitation_link, _open_invitations().filter(trip=trip))) if owner else (),
        link=share and public_link(share),
    )


def members_of(trip: Trip) -> QuerySet[Member]:
    return trip.members.filter(left_at=None).order_by("joined_at")


def open_invitation(*, token: str) -> Invitation:
    if invitation := _open_invitations().select_related("trip").filter(token=token).first():
        return invitation
    raise Http404


def invited_to(*, traveller: Traveller, token: str) -> Invited:
    invitation = open_invitation(token=token)
    trip = invitation.trip
    enough = (invitation.role, Member.Role.EDITOR)
    inside = owns(traveller, trip) or memberships(traveller).filter(trip=trip, role__in=enough).exists()
    about = presenting.summary(trip).model_dump(include={"title", "city", "days", "start"})
    return Invited(**about, by=trip.owner_name, role=invitation_link(invitation).role, trip=trip.id if inside else None)


def _open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now(), trip__deleted_at=None).order_by("role")
