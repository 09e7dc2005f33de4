import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Share(models.Model):
    """Whoever has the token may read the trip. Revoking deletes the row."""

    trip = models.OneToOneField("trips.Trip", models.CASCADE, related_name="share")
    token = models.CharField(max_length=64, unique=True, default=new_token)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Share of {self.trip_id}"

    @property
    def url(self) -> str:
        return settings.SITE_URL + reverse("shared-page", args=[self.token])
