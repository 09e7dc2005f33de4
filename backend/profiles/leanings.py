"""The profiles of a trip's owner and members, as leanings."""

from django.db.models import Q

from backend.profiles.models import Profile
from backend.profiles.reviews import link_reviews
from backend.profiles.selectors import known_of, rows_of
from backend.trips.leanings import Asker
from backend.trips.models import Member
from planner.leanings import Leanings
from planner.profiles import profile
from planner.profiles.leaning import Known, leanings_of
from planner.solving.task import Task


def leanings_for(*, task: Task, asker: Asker) -> Leanings:
    if asker.traveller.is_nobody:
        return Leanings()
    row, members = rows_of(asker.traveller).first(), _members(asker)
    if not (row or members):
        return Leanings()
    if row:
        link_reviews(row, task.city)
    return leanings_of(task, known_of(row, task.brief.city) if row else Known(profile.Profile()), members)


def _members(asker: Asker) -> list[Known]:
    joined = Member.objects.filter(trip_id=asker.trip_id, left_at=None) if asker.trip_id else Member.objects.none()
    theirs = Q(user__in=joined.values("user")) | Q(visitor__in=joined.exclude(visitor="").values("visitor"))
    return [known_of(row) for row in Profile.objects.filter(theirs).order_by("id") if row.stated.in_groups]
