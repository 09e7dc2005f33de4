"""Changing a profile, and correcting what it has learned."""

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.places import selectors as places
from backend.profiles import studying
from backend.profiles.models import MAX_IMPRESSIONS, Impression, Profile
from backend.profiles.refusals import refusal
from backend.profiles.remembering import impression_of, locked_profile
from backend.profiles.selectors import known_of, rows_of
from planner import placeids
from planner.brief import Brief
from planner.profiles import profile
from planner.profiles.filling import filled
from planner.profiles.learning import firm_likes


def with_profile(*, traveller: Traveller, brief: Brief) -> Brief:
    """A new trip's brief, with the profile filling in what the request left out."""
    studying.study_trips(traveller=traveller)
    if not (row := rows_of(traveller).first()):
        return brief
    known = known_of(row)
    stated = known.profile if _is_loaded(known.profile.home) else known.profile.replace(home=None)
    return filled(brief, stated, firm_likes(known.learned, stated))


def _is_loaded(city: str | None) -> bool:
    return any(each.id == city for each in places.list_cities())


@transaction.atomic
def save_profile(*, traveller: Traveller, stated: profile.Profile) -> None:
    row = locked_profile(traveller)
    if stated.home not in (None, row.stated.home) and not _is_loaded(stated.home):
        raise refusal("unknown_home")
    if stated.learning and not row.stated.learning:
        studying.pass_over_trips(row)
    row.stated_json = stated.replace(muted=tuple(filter(profile.is_taste, stated.muted))).model_dump(mode="json")
    row.save()


@transaction.atomic
def rate(*, traveller: Traveller, city: str, place: str, stars: int | None) -> None:
    city, id = placeids.split(place, city)
    if not (_is_loaded(city) and (found := places.current_places(city, [id])[id])):
        raise not_found()
    row = locked_profile(traveller)
    if not row.stated.learning:
        raise refusal("not_learning")
    if not (seen := row.impressions.filter(city=city, place=id).first()):
        if row.impressions.count() >= MAX_IMPRESSIONS:
            raise refusal("full", most=MAX_IMPRESSIONS)
        seen = impression_of(row, city, found)
    seen.stars, seen.been = stars, stars is not None
    seen.save()
    if not (stars or seen.act):
        seen.delete()


def correct_place(*, traveller: Traveller, id: int, stars: int | None, been: bool) -> None:
    if not Impression.objects.filter(profile__in=rows_of(traveller), id=id).update(stars=stars, been=been):
        raise not_found()


def forget_place(*, traveller: Traveller, id: int) -> None:
    if not Impression.objects.filter(profile__in=rows_of(traveller), id=id).delete()[0]:
        raise not_found()


@transaction.atomic
def erase_learned(*, traveller: Traveller, stated_too: bool = False) -> None:
    """The row stays, to note that the trips so far are not to be learned from again."""
    if traveller.is_nobody:
        return
    row: Profile = locked_profile(traveller)
    row.impressions.all().delete()
    studying.pass_over_trips(row)
    kept = profile.Profile(learning=row.stated.learning) if stated_too else row.stated.replace(muted=())
    row.stated_json = kept.model_dump(mode="json")
    row.save()
