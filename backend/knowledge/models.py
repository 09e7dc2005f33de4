"""The knowledge graph as it is stored, and what a model made of a tour's passages."""

from typing import get_args

from django.db import models
from django.db.models import Q
from django.utils import timezone

from backend.places.models import City, Place
from planner.stories.graph import Relation, TopicKind

RELATIONS = [(name, name.replace("_", " ").capitalize()) for name in get_args(Relation)]


class Topic(models.Model):
    city = models.ForeignKey(City, models.CASCADE, related_name="topics")
    key = models.CharField(max_length=200)
    kind = models.CharField(max_length=10, choices=[(kind, kind.capitalize()) for kind in get_args(TopicKind)])
    name = models.TextField()
    names = models.JSONField(default=dict)
    about = models.JSONField(default=dict, help_text="Wikidata's description, by language.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="topic_once_in_city", fields=["city", "key"])]

    def __str__(self) -> str:
        return self.names.get("en", self.name)


class Link(models.Model):
    """One source's statement about one place."""

    class Feed(models.TextChoices):
        """In the order in which they are believed."""

        CURATOR = "curator"
        IMPORT = "import"
        WIKIDATA = "wikidata"

    place = models.ForeignKey(Place, models.CASCADE, related_name="links")
    relation = models.CharField(max_length=20, choices=RELATIONS)
    topic = models.ForeignKey(Topic, models.CASCADE, null=True, related_name="links")
    detail = models.TextField(blank=True, help_text="A date, or the words of a former name, inscription or note.")
    feed = models.CharField(max_length=10, choices=Feed)
    source_name = models.TextField("source")
    source_url = models.TextField(blank=True)
    removed = models.BooleanField(default=False, help_text="It stays out of the graph, whichever source says it again.")

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(name="link_says_something", condition=~Q(topic=None, detail=""))]

    def __str__(self) -> str:
        return f"{self.place}: {self.get_relation_display().lower()} {self.detail or self.topic}"


class Telling(models.Model):
    """A passage that a model is asked to retell. This row is the job."""

    trip = models.ForeignKey("trips.Trip", models.CASCADE, related_name="tellings")
    digest = models.CharField(max_length=64, help_text="Of the passage's facts, language and voice.")
    script = models.JSONField()
    text = models.TextField(blank=True, help_text="Empty where the plain passage stands.")
    queued_at = models.DateTimeField(default=timezone.now)
    done = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="telling_once", fields=["trip", "digest"])]

    def __str__(self) -> str:
        return self.digest
