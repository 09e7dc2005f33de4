import uuid
from typing import Literal

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from backend.accounts.owning import has_one_owner
from backend.api.language import reading_language
from planner import itinerary
from planner.base import Language
from planner.brief import Brief
from planner.places import City

Role = Literal["owner", "editor", "viewer"]
MAX_NAME = 40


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
    undo = ArrayField(models.PositiveIntegerField(), default=list, help_text="The owner's to revert, the next last.")
    redo = ArrayField(models.PositiveIntegerField(), default=list)
    job = models.OneToOneField("Job", models.SET_NULL, null=True, related_name="+", help_text="The latest.")
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)
    deleted_at = models.DateTimeField(null=True, db_index=True, help_text="Set while it is in the bin.")
    owner_name = models.CharField(max_length=MAX_NAME, blank=True, help_text="What its members call the owner.")
    touches = models.PositiveIntegerField(default=0, help_text="Counts changes that make no revision, as to expenses.")

    # Set by the selectors: the member who asked for the trip. None for its owner, and in a job.
    member: "Member | None" = None
    edit_key = ""  # The sender's name for the edit that is being made, which its revision keeps.
    _parsed: tuple[object, itinerary.Trip | None] = None, None  # A `plan_json`, and the plan that it holds.

    class Meta:
        constraints = [models.CheckConstraint(name="trip_has_owner_or_visitor", condition=has_one_owner())]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def role(self) -> Role:
        """That of the traveller who asked for the trip."""
        return "owner" if self.member is None else "editor" if self.member.role == Member.Role.EDITOR else "viewer"

    @property
    def language(self) -> Language:
        """That in which to answer: the reader's own, or else the trip's."""
        return reading_language("zh" if self.brief_json.get("language") == "zh" else "en")

    @property
    def city(self) -> City:
        return City.model_validate(self.city_json)

    @property
    def brief(self) -> Brief:
        return Brief.model_validate(self.brief_json)

    @property
    def plan(self) -> itinerary.Trip | None:
        if self._parsed[0] is not self.plan_json:
            self._parsed = self.plan_json, itinerary.Trip.model_validate(self.plan_json) if self.plan_json else None
        return self._parsed[1]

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
        self._parsed = self.plan_json, plan
        self.set_brief(plan.brief, plan.city)


class Member(models.Model):
    """Someone other than the owner who has joined a trip. The row stays when they leave, to name their revisions."""

    class Role(models.TextChoices):
        EDITOR = "editor"
        VIEWER = "viewer"

    trip = models.ForeignKey(Trip, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="memberships")
    visitor = models.CharField(max_length=32, blank=True, db_index=True, help_text="Their key, until they sign in.")
    name = models.CharField(max_length=MAX_NAME)
    role = models.CharField(max_length=10, choices=Role)
    undo = ArrayField(models.PositiveIntegerField(), default=list)
    redo = ArrayField(models.PositiveIntegerField(), default=list)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="user_once_in_trip", fields=["trip", "user"]),
            models.UniqueConstraint(name="visitor_once_in_trip", fields=["trip", "visitor"], condition=~Q(visitor="")),
        ]

    def __str__(self) -> str:
        return f"Member {self.pk} of {self.trip_id}"


class Revision(models.Model):
    trip = models.ForeignKey(Trip, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    edit = models.JSONField(help_text="What was asked for.")
    inverse = models.JSONField(null=True, help_text="What restores the plan before it. Null where there was none.")
    author = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+", help_text="Null for the owner.")
    key = models.CharField(max_length=64, blank=True, default="", help_text="The sender's name for the edit, if any.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="revision_once_in_trip", fields=["trip", "number"])]

    def __str__(self) -> str:
        return f"Revision {self.number} of {self.trip_id}"


class Errand(models.Model):
    """Work in the background, which `backend.trips.errands` sees to its end."""

    attempts = models.PositiveSmallIntegerField(default=0)
    queued_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(default=timezone.now, help_text="When its id was last given to Redis.")

    class Meta:
        abstract = True


class Job(Errand):
    """The planning of one revision's brief."""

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

    class Meta:
        constraints = [
            models.CheckConstraint(name="failed_job_says_why", condition=~Q(state="failed", error="")),
        ]

    def __str__(self) -> str:
        return f"Job {self.pk} ({self.state})"


class Narration(Errand):
    """A language model's text for a day with certain facts. Days with no text here show the template's."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    trip = models.ForeignKey(Trip, models.CASCADE, related_name="narrations")
    digest = models.CharField(max_length=128)
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    text = models.TextField(blank=True)
    cause = models.CharField(max_length=20, blank=True, default="", help_text="Why it failed.")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="narration_once_for_facts", fields=["trip", "digest"]),
            models.CheckConstraint(name="failed_narration_says_why", condition=~Q(state="failed", cause="")),
        ]

    def __str__(self) -> str:
        return f"Narration {self.pk} ({self.state})"


class Advice(Errand):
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
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    result = models.JSONField(null=True, help_text="Stays null where the work failed.")

    class Meta:
        constraints = [models.UniqueConstraint(name="advice_once_for_state", fields=["trip", "kind", "digest"])]

    def __str__(self) -> str:
        return f"Advice {self.pk} ({self.state})"

    @property
    def progress(self) -> Literal["pending", "done", "failed"]:
        return "pending" if self.state != self.State.DONE else "failed" if self.result is None else "done"
