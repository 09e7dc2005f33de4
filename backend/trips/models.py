import uuid
from typing import Literal

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from planner import itinerary
from planner.brief import Brief
from planner.places import City


class Trip(models.Model):
    """A trip as it is now. Its revisions lead back to every earlier state."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="trips")
    visitor = models.CharField(max_length=32, blank=True, db_index=True, help_text="Its key, until it has an owner.")
    title = models.CharField(max_length=120, blank=True, help_text="Empty until the traveller names it.")
    revision = models.PositiveIntegerField(default=0)
    city_json = models.JSONField()
    brief_json = models.JSONField(help_text="Ahead of the plan's own brief while a job plans for it.")
    plan_json = models.JSONField(null=True)
    undo = ArrayField(models.PositiveIntegerField(), default=list, help_text="Revisions to revert, the next last.")
    redo = ArrayField(models.PositiveIntegerField(), default=list)
    job = models.OneToOneField("Job", models.SET_NULL, null=True, related_name="+", help_text="The latest.")
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="trip_has_owner_or_visitor",
                condition=Q(owner__isnull=False, visitor="") | (Q(owner__isnull=True) & ~Q(visitor="")),
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def city(self) -> City:
        return City.model_validate(self.city_json)

    @property
    def brief(self) -> Brief:
        return Brief.model_validate(self.brief_json)

    @property
    def plan(self) -> itinerary.Trip | None:
        return itinerary.Trip.model_validate(self.plan_json) if self.plan_json else None

    @property
    def brief_is_ahead(self) -> bool:
        return bool(self.plan_json) and self.plan_json["brief"] != self.brief_json

    @property
    def busy(self) -> bool:
        return self.job is not None and self.job.state in Job.PENDING

    def set_brief(self, brief: Brief, city: City) -> None:
        self.brief_json, self.city_json = brief.model_dump(mode="json"), city.model_dump(mode="json")

    def set_plan(self, plan: itinerary.Trip) -> None:
        self.plan_json = plan.model_dump(mode="json")
        self.set_brief(plan.brief, plan.city)


class Revision(models.Model):
    trip = models.ForeignKey(Trip, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    edit = models.JSONField(help_text="What was asked for.")
    inverse = models.JSONField(null=True, help_text="What restores the plan before it. Null where there was none.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="revision_once_in_trip", fields=["trip", "number"])]

    def __str__(self) -> str:
        return f"Revision {self.number} of {self.trip_id}"


class Job(models.Model):
    """The planning of one revision's brief. This row is the job; Redis only carries its id."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        SUPERSEDED = "superseded"

    PENDING = (State.QUEUED, State.RUNNING)

    trip = models.ForeignKey(Trip, models.CASCADE, related_name="jobs")
    revision = models.PositiveIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    stage = models.CharField(max_length=20, blank=True)
    error = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    queued_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(default=timezone.now, help_text="When its id was last given to Redis.")

    class Meta:
        constraints = [
            models.CheckConstraint(name="failed_job_says_why", condition=~Q(state="failed", error="")),
        ]

    def __str__(self) -> str:
        return f"Job {self.pk} ({self.state})"


class Narration(models.Model):
    """A language model's text for a day with certain facts. Days with no text here show the template's."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"

    trip = models.ForeignKey(Trip, models.CASCADE, related_name="narrations")
    digest = models.CharField(max_length=128)
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    text = models.TextField(blank=True, help_text="Stays empty where the model gave nothing fit to show.")
    queued_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="narration_once_for_facts", fields=["trip", "digest"])]

    def __str__(self) -> str:
        return f"Narration {self.pk} ({self.state})"


class Advice(models.Model):
    """A conflict's explanation, or other plans, for a trip in a certain state. Each choice in it holds a whole plan."""

    class Kind(models.TextChoices):
        CONFLICT = "conflict"
        ALTERNATIVES = "alternatives"

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"

    trip = models.ForeignKey(Trip, models.CASCADE, related_name="advice")
    kind = models.CharField(max_length=12, choices=Kind)
    digest = models.CharField(max_length=64)
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    result = models.JSONField(null=True, help_text="Stays null where the work failed.")
    queued_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(default=timezone.now, help_text="When its id was last given to Redis.")

    class Meta:
        constraints = [models.UniqueConstraint(name="advice_once_for_state", fields=["trip", "kind", "digest"])]

    def __str__(self) -> str:
        return f"Advice {self.pk} ({self.state})"

    @property
    def progress(self) -> Literal["pending", "done", "failed"]:
        return "pending" if self.state != self.State.DONE else "failed" if self.result is None else "done"
