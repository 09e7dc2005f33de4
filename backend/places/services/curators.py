"""The curator's role: places, cities, their history and the library, and nothing of travellers' trips or accounts."""

from django.contrib.auth.models import AbstractUser, Group, Permission
from django.db import transaction

GROUP = "Curators"
_PERMISSIONS = ("view_place", "add_place", "change_place", "view_city", "change_city", "view_batch")


def _group() -> Group:
    group, _ = Group.objects.get_or_create(name=GROUP)
    group.permissions.add(*Permission.objects.filter(content_type__app_label="places", codename__in=_PERMISSIONS))
    group.permissions.add(*Permission.objects.filter(content_type__app_label="library"))
    return group


@transaction.atomic
def appoint_curator(*, user: AbstractUser) -> None:
    user.groups.add(_group())
    user.is_staff = True
    user.save(update_fields=["is_staff"])


@transaction.atomic
def dismiss_curator(*, user: AbstractUser) -> None:
    """Their account and trips stay. So does their way into the admin, if they have other work there."""
    user.groups.remove(_group())
    user.is_staff = user.is_staff and (user.is_superuser or user.groups.exists() or user.user_permissions.exists())
    user.save(update_fields=["is_staff"])
