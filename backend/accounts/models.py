from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A traveller's username is their email address in lower case. A curator's may be any name."""

    username = models.CharField("email or name", max_length=254, unique=True)
