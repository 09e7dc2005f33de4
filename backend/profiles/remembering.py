"""Writing impressions, one for each place and no more than a profile may hold."""

from collections.abc import Sequence
from typing import Any

from backend.accounts.travellers import Traveller
from backend.api.language import LANGUAGES
from backend.profiles.models import Impression, Profile
from planner.places import Place


def locked_profile(traveller: Traveller) -> Profile:
    """Made if there is none. Other writers wait until the transaction ends."""
    whose: dict[str, Any] = {"user_id": traveller.user_id, "visitor": traveller.visitor}
    return Profile.objects.select_for_update().get_or_create(**whose)[0]


def impression_of(row: Profile, city: str, place: Place, **fields: object) -> Impression:
    """Unsaved. `place` has the id that its own city gives it."""
    names = {language: place.name_in(language) for language in LANGUAGES}
    return Impression(profile=row, city=city, place=place.id, names=names, categories=list(place.categories), **fields)


def remember(impressions: Sequence[Impression], fields: Sequence[str]) -> None:
    """Where a place is known already, only these fields change."""
    Impression.objects.bulk_create(
        {(each.city, each.place): each for each in impressions}.values(),
        update_conflicts=True,
        unique_fields=["profile", "city", "place"],
        update_fields=[*fields, "updated_at"],
    )
