from typing import Any

import allauth.account.admin
import allauth.socialaccount.admin  # noqa: F401  They register what is taken away below.
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from redis import RedisError

from backend.accounts import belongings, invitations
from backend.accounts.models import Invitation, Token, User
from backend.accounts.services import plain_name
from backend.accounts.travellers import Traveller
from backend.api.errors import REDIS_DOWN
from backend.api.throttles import TooMany, limit_sign_in
from backend.places.services import appoint_curator, dismiss_curator


class ThrottledSignIn(AdminAuthenticationForm):
    """The admin's door has the same limit as the API's."""

    def clean(self) -> dict[str, Any]:
        assert self.request
        try:
            limit_sign_in(self.request, plain_name(self.cleaned_data.get("username", "")))
        except TooMany as error:
            raise ValidationError(str(error.detail)) from None
        except RedisError:
            raise ValidationError(REDIS_DOWN) from None
        return super().clean()


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    actions = ["appoint", "dismiss"]

    @admin.action(description="Make the selected users curators", permissions=["change"])
    def appoint(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            appoint_curator(user=user)
        self.message_user(request, f"Now curators: {', '.join(map(str, queryset))}.")

    @admin.action(description="Take the curator's role from the selected users", permissions=["change"])
    def dismiss(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            dismiss_curator(user=user)
        self.message_user(request, f"No longer curators: {', '.join(map(str, queryset))}.")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django's own list would name trips, which the admin never shows, and some that an editor takes over."""
        names = [f"{user}, with their trips, except those that an editor takes over" for user in objs]
        return names, {"users": len(names)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        belongings.erase(traveller=Traveller(user_id=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_display = ["__str__", "expires_at"]

    def has_change_permission(self, request: HttpRequest, obj: Invitation | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        self.message_user(request, f"Send them this link, which is shown only now: {invitations.issue(obj)}")
        if settings.SIGN_UP == "open":
            self.message_user(request, invitations.NOT_NEEDED, level="warning")


@admin.register(Token)
class TokenAdmin(admin.ModelAdmin[Token]):
    """For revoking. Only its owner makes one."""

    list_display = ["name", "user", "created_at", "used_at"]
    search_fields = ["user__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Token | None = None) -> bool:
        return False


admin.site.login_form = ThrottledSignIn
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])  # The provider is a setting.
