"""The filters of the list of places that no column gives by itself."""

from typing import Any

from django.contrib import admin
from django.db.models import F, Func, Q, QuerySet
from django.http import HttpRequest

from backend.places import models
from planner import categories

Rows = QuerySet[models.Place]


class _YesOrNo(admin.SimpleListFilter):
    condition: Q

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Yes"), ("no", "No")]

    def queryset(self, request: HttpRequest, queryset: Rows) -> Rows:
        return queryset.filter({"yes": self.condition, "no": ~self.condition}.get(self.value() or "", Q()))


class LacksHours(_YesOrNo):
    title = "lacks hours"
    parameter_name = "lacks_hours"
    condition = Q(hours="", kind__in=["sight", "food"])


class Corrected(_YesOrNo):
    title = "corrected"
    parameter_name = "corrected"
    condition = ~Q(corrected={})


class Category(admin.SimpleListFilter):
    """Offers the categories that occur in the chosen city and kind."""

    title = "category"
    parameter_name = "category"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        chosen = {name: value for name in ("city__id__exact", "kind__exact") if (value := request.GET.get(name))}
        rows = models.Place.objects.filter(**chosen).annotate(category=Func(F("categories"), function="unnest"))
        used = {*rows.values_list("category", flat=True).distinct(), *filter(None, [self.value()])}
        return sorted(((name, categories.label(name, "en")) for name in used), key=lambda pair: pair[1].casefold())

    def queryset(self, request: HttpRequest, queryset: Rows) -> Rows:
        return queryset.filter(categories__contains=[self.value()]) if self.value() else queryset
