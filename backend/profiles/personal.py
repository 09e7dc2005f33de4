"""The profile, as part of what is kept about a traveller."""

from backend.accounts.belongings import Files
from backend.accounts.travellers import Traveller
from backend.profiles.models import Impression, Profile
from backend.profiles.selectors import exported, rows_of
from planner.profiles import profile

MODELS = (Profile, Impression)


def export(*, traveller: Traveller) -> Files:
    if rows_of(traveller).exists():
        yield "profile.json", exported(traveller=traveller)


def erase(*, traveller: Traveller) -> None:
    rows_of(traveller).delete()


def adopt(*, visitor: str, user_id: int) -> None:
    """The account's own answers stand, and the visitor's fill its gaps. Learning that either turned off stays off."""
    if not (guest := Profile.objects.filter(visitor=visitor, user=None).first()):
        return
    if not (own := Profile.objects.filter(user_id=user_id).first()):
        Profile.objects.filter(id=guest.id).update(visitor="", user_id=user_id)
        return
    known = set(own.impressions.values_list("city", "place"))
    new = [id for id, *key in guest.impressions.values_list("id", "city", "place") if tuple(key) not in known]
    guest.impressions.filter(id__in=new).update(profile=own)
    own.stated_json, own.studied = (
        _merged(own.stated, guest.stated).model_dump(mode="json"),
        guest.studied | own.studied,
    )
    own.save()
    guest.delete()


def _merged(own: profile.Profile, guest: profile.Profile) -> profile.Profile:
    said = {*own.likes, *own.dislikes}

    def tastes(first: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
        return (*first, *(name for name in more if name not in said))[: profile.MAX_TASTES]

    return own.replace(**{name: value or getattr(guest, name) for name, value in own}).replace(
        likes=tastes(own.likes, guest.likes),
        dislikes=tastes(own.dislikes, guest.dislikes),
        learning=own.learning and guest.learning,
        in_groups=own.in_groups and guest.in_groups,
    )
