import datetime as dt
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from backend.accounts.models import MAX_TOKEN_NAME
from backend.api.payloads import Input
from planner.base import Value

Email = Annotated[str, Field(min_length=1, max_length=254)]
Password = Annotated[str, Field(min_length=1, max_length=256)]
InvitationKey = Annotated[str, Field(max_length=100, description="What follows the # in an invitation's link.")]


class Credentials(Input):
    email: Email
    password: Password


class NewAccount(Credentials):
    invitation: InvitationKey = ""


class PasswordChange(Input):
    password: Password
    new_password: Password


class ResetRequest(Input):
    email: Email


class PasswordReset(Input):
    key: str = Field(max_length=200, description="What follows the # in the mail's link.")
    new_password: Password


class ProviderRequest(Input):
    purpose: Literal["sign_in", "connect"] = Field(description="`connect` adds it to the account that is signed in.")
    invitation: InvitationKey = ""


class ProviderPage(Value):
    url: str


class Farewell(Input):
    confirm: Literal[True]
    password: str = Field(default="", max_length=256, description="For an account that has one.")
    email: str = Field(default="", max_length=254, description="For an account that has no password.")


class TokenRequest(Input):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TOKEN_NAME)]


class ApiToken(Value):
    id: int
    name: str
    created_at: dt.datetime
    used_at: dt.datetime | None = Field(description="To the minute.")


class ApiTokens(Value):
    tokens: tuple[ApiToken, ...]


class NewApiToken(ApiToken):
    secret: str = Field(description="For `Authorization: Bearer`. It is never shown again.")


class AccountUser(Value):
    email: str
    curator: bool = Field(description="Whether they may use /admin/.")


class Account(Value):
    user: AccountUser | None = Field(description="None for a visitor.")
    csrf_token: str = Field(description="For the X-CSRFToken header. The `csrftoken` cookie's value works too.")
    has_password: bool
    connected: bool = Field(description="Whether the provider signs this account in.")
    provider: str | None = Field(description="The name of the site's OpenID Connect provider.")
    by_invitation: bool = Field(description="Whether signing up takes an invitation.")
    sends_mail: bool = Field(description="Whether a forgotten password can be reset by mail.")
    visitor_days: int | None = Field(description="How long an absent visitor's trips are kept. None is for ever.")
