import datetime as dt
import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from backend.sharing.redacting import Disclosure
from backend.trips.models import Member

INVITATION_TIME = dt.timedelta(days=14)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Share(models.Model):
    """Whoever has the token may read the trip. Revoking deletes the row."""

    trip = models.OneToOneField("trips.Trip", models.CASCADE, related_name="share")
    token = models.CharField(max_length=64, unique=True, default=new_token)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(null=True)
    references = models.BooleanField(default=False)
    notes = models.BooleanField(default=False)
    expenses = models.BooleanField(default=False)
    read_on = models.DateField(null=True, help_text="A visitor's trip is kept while people read it.")

    def __str__(self) -> str:
        return f"Share of {self.trip_id}"

    def note_reading(self) -> None:
        if self.read_on != (today := timezone.localdate()):
            Share.objects.filter(pk=self.pk).update(read_on=today)

    @property
    def url(self) -> str:
        return settings.SITE_URL + reverse("shared-page", args=[self.token])

    @property
    def expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= timezone.now()

    @property
    def shown(self) -> Disclosure:
        return Disclosure(references=self.references, notes=self.notes, expenses=self.expenses)


class Invitation(models.Model):
    """Whoever has the token may join the trip in this role. Revoking deletes the row, and its members stay."""

    trip = models.ForeignKey("trips.Trip", models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=10, choices=Member.Role)
    token = models.CharField(max_length=64, unique=True, default=new_token)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_invitation_a_role", fields=["trip", "role"])]

    def __str__(self) -> str:
        return f"Invitation to {self.trip_id} as {self.role}"

    @property
    def url(self) -> str:
        return f"{settings.SITE_URL}/trips/join/{self.token}/"
