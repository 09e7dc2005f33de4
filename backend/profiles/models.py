from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from backend.accounts.owning import has_one_owner
from planner.profiles import learning, profile

MAX_IMPRESSIONS = 5000


class Profile(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="profile")
    visitor = models.CharField(max_length=32, blank=True, help_text="Their key, until they sign in.")
    stated_json = models.JSONField(default=dict)
    studied = models.JSONField(default=dict, help_text="By trip: the last revision learned from, and if it was over.")

    class Meta:
        constraints = [
            models.CheckConstraint(name="profile_has_user_or_visitor", condition=has_one_owner("user")),
            models.UniqueConstraint(name="visitor_has_one_profile", fields=["visitor"], condition=~Q(visitor="")),
        ]

    def __str__(self) -> str:
        return f"Profile {self.pk}"

    @property
    def stated(self) -> profile.Profile:
        return profile.Profile.model_validate(self.stated_json)


class Impression(models.Model):
    """What one traveller did with, or said of, one place. It outlives the trip and the city that it came from."""

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="impressions")
    city = models.CharField(max_length=200, blank=True, help_text="Empty for a review outside every loaded city.")
    place = models.CharField(
        max_length=300, help_text="Its id in that city, or for a review of none, `?` and its name."
    )
    names = models.JSONField(help_text="By language.")
    categories = ArrayField(models.CharField(max_length=200), default=list)
    lat = models.FloatField(null=True, help_text="Of a review that may yet be found in a city loaded later.")
    lon = models.FloatField(null=True)
    act = models.CharField(max_length=7, blank=True, help_text="kept, added or removed.")
    trip = models.UUIDField(null=True, help_text="The one in which that was done.")
    stars = models.PositiveSmallIntegerField(null=True)
    been = models.BooleanField(default=False)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_impression_of_a_place", fields=["profile", "city", "place"]),
            models.CheckConstraint(name="one_to_five_stars", condition=Q(stars=None) | Q(stars__range=(1, 5))),
        ]

    def __str__(self) -> str:
        return f"Impression {self.pk}"

    @property
    def linked(self) -> bool:
        return not self.place.startswith("?")

    @property
    def value(self) -> learning.Impression:
        return learning.Impression(tuple(self.categories), self.act or None, self.stars, self.been)  # type: ignore[arg-type]
