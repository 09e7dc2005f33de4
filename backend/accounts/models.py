from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models

MAX_TOKEN_NAME = 60


class User(AbstractUser):
    """A traveller's username is their email address in lower case. A curator's may be any name."""

    username = models.CharField("email or name", max_length=254, unique=True)

    def save(self, *args: Any, **kwargs: Any) -> None:
        if "@" in self.username and not self.email:  # However the account was made, its password can be reset.
            self.email = self.username.lower()
        super().save(*args, **kwargs)


class Visitor(models.Model):
    """When someone without an account last came."""

    key = models.CharField(primary_key=True, max_length=32)
    seen_on = models.DateField(db_index=True)

    def __str__(self) -> str:
        return f"Visitor last seen on {self.seen_on}"


class Token(models.Model):
    """A program's key to an account. Revoking deletes the row."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=MAX_TOKEN_NAME)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    used_at = models.DateTimeField("last used", null=True, editable=False)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """Lets one person sign up where that takes an invitation. Using or revoking it deletes the row."""

    email = models.EmailField(blank=True, help_text="Only this address may use it. Leave it empty for anyone.")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField(editable=False)

    def __str__(self) -> str:
        return f"Invitation for {self.email or 'anyone'}"
