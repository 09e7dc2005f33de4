"""Passing a trip to one of its editors, when its owner leaves the site."""

from django.utils import timezone

from backend.exchange.models import Feed
from backend.trips.models import Member, Trip
from planner.brief import Brief
from planner.edits import Restore
from planner.privacy import brief_without_profile, without_profile

ERASED_NAME = "—"


def hand_over(trip: Trip, *, to: Member) -> None:
    """No author means the owner, so the old owner's work goes to a nameless member and the new owner's to no one."""
    _forget_profile(Trip.objects.get(id=trip.id))
    gone = Member.objects.create(trip=trip, name=ERASED_NAME, role=Member.Role.EDITOR, left_at=timezone.now())
    trip.revisions.filter(author=None).update(author=gone)
    trip.turns.filter(author=None).update(author=gone)
    Feed.objects.filter(trip=trip, member=None).delete()
    Feed.objects.filter(member=to).update(member=None)
    trip.invitations.all().delete()
    Trip.objects.filter(id=trip.id).update(
        owner_id=to.user_id, visitor=to.visitor, owner_name=to.name, undo=to.undo, redo=to.redo
    )
    to.delete()


def _forget_profile(trip: Trip) -> None:
    """An owner sees the wishes and reasons that came from a profile, so they leave every version that is kept."""
    brief, city = brief_without_profile(trip.brief), trip.city
    if trip.plan:
        trip.set_plan(without_profile(trip.plan))
    trip.set_brief(brief, city)
    trip.save(update_fields=["plan_json", "brief_json"])
    trip.advice.all().delete()
    trip.revisions.filter(author=None, edit__op="brief").update(edit={"op": "brief"})
    for revision in trip.revisions.filter(inverse__isnull=False).iterator():
        old = Restore.model_validate(revision.inverse)
        reasons = old.reasons and {id: tuple(x for x in given if not x.private) for id, given in old.reasons.items()}
        new = old.replace(brief=old.brief and brief_without_profile(old.brief), reasons=reasons)
        if new != old:
            revision.inverse = new.model_dump(mode="json")
            revision.save(update_fields=["inverse"])
    for turn in trip.turns.iterator():
        for field in ("brief_before", "brief_after"):
            if stored := getattr(turn, field):
                setattr(turn, field, brief_without_profile(Brief.model_validate(stored)).model_dump(mode="json"))
        turn.save(update_fields=["brief_before", "brief_after"])
