"""The account itself, as part of what is kept about a traveller."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.admin.models import LogEntry

from backend.accounts.belongings import Files
from backend.accounts.models import Token, User, Visitor
from backend.accounts.travellers import Traveller

MODELS = (Token, EmailAddress, SocialAccount, LogEntry)


def export(*, traveller: Traveller) -> Files:
    if user := User.objects.filter(pk=traveller.user_id or 0).first():
        yield (
            "account.json",
            {
                "email": user.username,
                "joined_at": user.date_joined,
                "signed_in_at": user.last_login,
                "tokens": list(user.tokens.order_by("id").values("name", "created_at", "used_at")),
                "providers": list(SocialAccount.objects.filter(user=user).values("uid", "date_joined", "extra_data")),
                "admin_actions": list(LogEntry.objects.filter(user=user).values("action_time", "object_repr")),
            },
        )


def erase(*, traveller: Traveller) -> None:
    User.objects.filter(pk=traveller.user_id or 0).delete()
    Visitor.objects.filter(key=traveller.visitor).delete()


def adopt(*, visitor: str, user_id: int) -> None:
    Visitor.objects.filter(key=visitor).delete()
