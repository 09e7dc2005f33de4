from django.contrib.auth import authenticate, login
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from backend.accounts.models import User
from backend.accounts.travellers import keep_session
from backend.api.errors import ApiError


def sign_up(*, request: HttpRequest, email: str, password: str) -> None:
    email = _username(email)
    try:
        validate_email(email)
    except ValidationError:
        raise _refusal("invalid", "email", "Enter an email address, such as ada@example.org.") from None
    try:
        validate_password(password, User(username=email, email=email))
    except ValidationError as error:
        raise _refusal("invalid", "password", *error.messages) from None
    try:
        with transaction.atomic():
            user = User.objects.create_user(username=email, email=email, password=password)
    except IntegrityError:
        raise _refusal("email_taken", "email", "This email already has an account. Sign in instead.") from None
    _start_session(request, user)


def sign_in(*, request: HttpRequest, email: str, password: str) -> None:
    user = authenticate(request, username=_username(email) if "@" in email else email.strip(), password=password)
    if user is None:
        raise ApiError("bad_credentials", "That email and password match no account. Check both and try again.")
    _start_session(request, user)


def _username(email: str) -> str:
    return User.normalize_username(email.strip()).lower()


def _start_session(request: HttpRequest, user: User) -> None:
    login(request, user)
    keep_session(request)


def _refusal(code: str, field: str, *messages: str) -> ApiError:
    return ApiError(code, " ".join(messages), fields={field: list(messages)})
