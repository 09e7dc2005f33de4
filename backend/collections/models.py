import uuid

from django.conf import settings
from django.db import models

from backend.accounts.owning import has_one_owner
from backend.trips.naming import MAX_LINE, MAX_TITLE
from planner.places import City


class Collection(models.Model):
    """The places that one post names. The post itself is not kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="collections")
    visitor = models.CharField(max_length=32, blank=True, db_index=True, help_text="Its key, until it has an owner.")
    city_json = models.JSONField()
    title = models.CharField(max_length=MAX_TITLE)
    in_plans = models.BooleanField(default=True, help_text="Whether the owner's plans lean towards its places.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]
        constraints = [models.CheckConstraint(name="collection_has_owner_or_visitor", condition=has_one_owner())]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def city(self) -> City:
        return City.model_validate(self.city_json)


class Clipping(models.Model):
    """A name in the post, and what the post says of it."""

    collection = models.ForeignKey(Collection, models.CASCADE, related_name="clippings")
    name = models.CharField(max_length=MAX_LINE, help_text="As the post has it.")
    place = models.CharField(max_length=300, blank=True, help_text="Empty where the name matches nothing.")
    tip = models.TextField(blank=True)
    avoid = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Clipping {self.pk} of {self.collection_id}"
