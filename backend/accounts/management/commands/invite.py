from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from backend.accounts import invitations
from backend.accounts.models import Invitation


class Command(BaseCommand):
    help = f"Print a link with which one person can make an account within {invitations.LIFETIME.days} days."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email", nargs="?", default="", help="The only address that may use it.")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        invitation = Invitation(email=email.strip())
        try:
            invitation.clean_fields(exclude=["digest", "expires_at"])
        except ValidationError:
            raise CommandError(f"{email!r} is not an email address.") from None
        self.stdout.write(invitations.issue(invitation))
        if settings.SIGN_UP == "open":
            self.stderr.write(invitations.NOT_NEEDED)
