import uuid

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from pydantic import TypeAdapter

from backend.trips.naming import MAX_TITLE
from planner.precedents import Days

MAX_SUMMARY = 600
MAX_CREDIT = 200
_DAYS = TypeAdapter[Days](Days)


class Entry(models.Model):
    """A route in one city that anyone may see. Planning learns from these rows, and from no trip."""

    class Kind(models.TextChoices):
        CURATED = "curated", "Curated route"
        POST = "post", "Imported post"
        TRIP = "trip", "Published trip"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.CURATED)
    city = models.ForeignKey("places.City", models.CASCADE, related_name="+")
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    summary = models.TextField(max_length=MAX_SUMMARY, blank=True)
    credit = models.CharField(max_length=MAX_CREDIT, blank=True, help_text="Whose route it is, to be shown with it.")
    days_json = models.JSONField()
    hidden = models.BooleanField(default=False, help_text="A hidden route is not listed, copied or used in planning.")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    visitor = models.CharField(max_length=32, blank=True, db_index=True, help_text="Its key, until it has an owner.")
    trip = models.ForeignKey("trips.Trip", models.CASCADE, null=True, related_name="+")
    revision = models.PositiveIntegerField(null=True, help_text="Of the trip, when it was published.")
    source = models.CharField(max_length=100, blank=True, help_text="What a post was published from.")
    published_at = models.DateTimeField(auto_now_add=True)

    # Derived from the days, to filter by.
    day_count = models.PositiveSmallIntegerField("days")
    themes = ArrayField(models.TextField(), default=list)
    search_text = models.TextField()

    class Meta:
        verbose_name = "route"
        constraints = [
            models.UniqueConstraint(name="trip_published_once_in_city", fields=["trip", "city"]),
            models.UniqueConstraint(name="post_published_once", fields=["source"], condition=~Q(source="")),
            models.UniqueConstraint(name="curated_title_once", fields=["city", "title"], condition=Q(kind="curated")),
            models.CheckConstraint(
                name="entry_has_its_origin",
                condition=Q(kind="curated", trip=None, source="", owner=None, visitor="")
                | (
                    (Q(kind="trip", trip__isnull=False, source="") | (Q(kind="post", trip=None) & ~Q(source="")))
                    & (Q(owner__isnull=False, visitor="") | (Q(owner=None) & ~Q(visitor="")))
                ),
            ),
        ]

    def __str__(self) -> str:
        return self.title or f"{self.get_kind_display()} {str(self.id)[:8]}"

    @property
    def days(self) -> Days:
        return _DAYS.validate_python(self.days_json)

    def set_days(self, days: Days) -> None:
        self.days_json, self.day_count = _DAYS.dump_python(days, mode="json", exclude_none=True), len(days)
