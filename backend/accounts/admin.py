from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.core.exceptions import ValidationError
from redis import RedisError

from backend.accounts.models import User
from backend.api.errors import REDIS_DOWN
from backend.api.throttles import TooMany, limit_sign_in


class ThrottledSignIn(AdminAuthenticationForm):
    """The admin's door has the same limit as the API's."""

    def clean(self) -> dict[str, Any]:
        assert self.request
        try:
            limit_sign_in(self.request, self.cleaned_data.get("username", ""))
        except TooMany as error:
            raise ValidationError(str(error.detail)) from None
        except RedisError:
            raise ValidationError(REDIS_DOWN) from None
        return super().clean()


admin.site.login_form = ThrottledSignIn
admin.site.register(User, UserAdmin)
