"""Signing up, signing in and leaving for good."""

from allauth.account.forms import LoginForm, SignupForm
from allauth.account.utils import perform_login
from django.contrib.auth import logout
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from backend.accounts import belongings, invitations
from backend.accounts.forms import require_valid
from backend.accounts.models import User
from backend.accounts.refusals import refusal
from backend.accounts.tokens import digest_of
from backend.accounts.travellers import traveller_of


def plain_name(typed: str) -> str:
    """An address or a curator's name, however it was typed: in capitals, with spaces about it, or in full width."""
    return User.normalize_username(typed).strip().lower()


def sign_up(*, request: HttpRequest, email: str, password: str, invitation: str) -> None:
    email = plain_name(email)
    form = SignupForm({"email": email, "password1": password})
    try:
        with transaction.atomic():
            invitations.admit(email=email, digest=digest_of(invitation))
            if form.has_error("email", "email_taken"):
                raise refusal("email_taken")
            require_valid(form, email="email", password1="password")
            user = form.save(request)
    except IntegrityError:
        raise refusal("email_taken") from None
    perform_login(request, user, signup=True)


def sign_in(*, request: HttpRequest, email: str, password: str) -> None:
    form = LoginForm({"login": plain_name(email), "password": password}, request=request)
    if not (form.is_valid() and form.user.is_active):
        raise refusal("bad_credentials")
    perform_login(request, form.user)


def delete_account(*, request: HttpRequest, email: str, password: str) -> None:
    """A visitor has nothing to prove it is them but their session. An account with no password gives its address."""
    if isinstance(user := request.user, User):
        if user.has_usable_password():
            if not user.check_password(password):
                raise refusal("wrong_password")
        elif plain_name(email) != plain_name(user.username):
            raise refusal("unconfirmed")
        if user.is_superuser and not User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk):
            raise refusal("last_administrator")
    belongings.erase(traveller=traveller_of(request))
    logout(request)
