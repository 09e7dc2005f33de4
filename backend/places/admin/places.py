"""The list of places and the page of one. A place is hidden, never deleted, or an import would bring it back."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from backend.places import models, queues, services
from backend.places.admin import bulk, desk, files, filters, history, merging, pages, rules
from backend.places.admin.forms import PlaceForm, sentence
from backend.places.admin.summaries import week_html
from backend.places.rows import place_value
from backend.places.search import matching
from geodata.placefiles import BadCell, typed_hours
from planner import categories

Rows = QuerySet[models.Place]


@admin.register(models.Place)
class PlaceAdmin(admin.ModelAdmin[models.Place]):
    form = PlaceForm
    list_display = ["name", "translation", "city", "main_category", "hours", "price_text", "trips", "state"]
    list_filter = ["city", "kind", "hidden", filters.LacksHours, filters.Corrected, "retired", filters.Category]
    list_select_related = ["city", "usage"]
    list_per_page = 50
    ordering = ["-prominence", "id"]
    search_fields = ["search_text"]
    search_help_text = "Any of a place's names, a category, or an id such as way/123."
    show_facets = admin.ShowFacets.NEVER
    actions = ["edit_together", "merge", "mark_checked", "hide", "unhide"]

    class Media:
        css = {"all": ["places/admin.css"]}

    def has_delete_permission(self, request: HttpRequest, obj: models.Place | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("import/", view(files.import_view), name="places_place_import"),
            path("queue/<slug:name>/", view(desk.queue_view), name="places_place_queue"),
            path("compare/<int:first>/<int:second>/", view(merging.compare_view), name="places_place_compare"),
            path("merge/<int:survivor>/<int:double>/", view(merging.merge_view), name="places_place_merge"),
            path("export.<str:extension>", view(self.export_view), name="places_place_export"),
            path("week/", view(self.week_view), name="places_place_week"),
            *super().get_urls(),
        ]

    # The list

    def get_search_results(self, request: HttpRequest, queryset: Rows, search_term: str) -> tuple[Rows, bool]:
        if not search_term:
            return queryset, False
        by_words = matching(models.Place.objects.all(), search_term).order_by()
        return queryset.filter(Q(pk__in=by_words) | Q(source_id=search_term.strip())), False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        formats = {extension: label for extension, (label, _) in files.FORMATS.items()}
        return super().changelist_view(request, {"formats": formats, "may_import": self._may_import(request)})

    @admin.display(description="Also called")
    def translation(self, row: models.Place) -> str:
        return next((name for code in ("en", "zh") if (name := row.names.get(code, row.name)) != row.name), "")

    @admin.display(description="Category", ordering="categories")
    def main_category(self, row: models.Place) -> str:
        return categories.label(row.categories[0], "en") if row.categories else row.kind

    @admin.display(description="Price", ordering="price_amount")
    def price_text(self, row: models.Place) -> str | None:
        price = place_value(row).price
        return price.text("en") if price else None

    @admin.display(description="State")
    def state(self, row: models.Place) -> str:
        states = {
            "merged" if row.merged_into_id else "hidden": row.hidden,
            "retired": row.retired,
            "corrected": row.corrected,
        }
        return ", ".join(name for name, holds in states.items() if holds)

    @admin.display(description="Trips", ordering=Coalesce("usage__trips", 0))
    def trips(self, row: models.Place) -> int:
        return row.usage.trips if hasattr(row, "usage") else 0

    @admin.action(description="Edit the selected places together", permissions=["change"])
    def edit_together(self, request: HttpRequest, queryset: Rows) -> HttpResponse | None:
        return bulk.edit_together(request, queryset)

    @admin.action(description="Merge the two selected places", permissions=["change"])
    def merge(self, request: HttpRequest, queryset: Rows) -> HttpResponse | None:
        if len(pks := list(queryset.values_list("pk", flat=True)[:3])) == 2:
            return redirect("admin:places_place_compare", *pks)
        self.message_user(request, "Select exactly two places to merge.", messages.WARNING)
        return None

    @admin.action(description="Mark the selected places as checked", permissions=["change"])
    def mark_checked(self, request: HttpRequest, queryset: Rows) -> None:
        if not bulk.too_many(request, queryset):
            self.message_user(request, f"Places marked as checked: {services.mark_checked(rows=queryset)}.")

    @admin.action(description="Hide the selected places", permissions=["change"])
    def hide(self, request: HttpRequest, queryset: Rows) -> None:
        self._set_hidden(request, queryset, True)

    @admin.action(description="Show the selected places again", permissions=["change"])
    def unhide(self, request: HttpRequest, queryset: Rows) -> None:
        self._set_hidden(request, queryset, False)

    def _set_hidden(self, request: HttpRequest, rows: Rows, hidden: bool) -> None:
        if not bulk.too_many(request, rows):
            count = services.set_hidden(rows=rows, hidden=hidden, by=pages.author(request))
            self.message_user(request, f"Places {'hidden' if hidden else 'shown again'}: {count}.")

    # One place

    def get_fieldsets(self, request: HttpRequest, obj: models.Place | None = None) -> Any:
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": ["city", "name", "main_category", "hours", "week", "price_text", "origin"]})]
        corrections = [("Corrections", {"fields": ["drop"]})] if obj and obj.corrected else []
        more = ["more_categories", "origin", "link_list", "tag_list"] if obj else ["more_categories"]
        closures = [*["reopen"] * bool(obj and obj.closures), *rules.CLOSURE_FIELDS]
        getting_in = [("Closures", {"fields": closures}), ("Entry", {"fields": ["notice_days", "daily_cap"]})]
        house = [("House rules", {"fields": rules.HOUSE_FIELDS})]
        by_kind: dict[str, list[Any]] = {"sight": getting_in, "food": getting_in, "hotel": house, "station": []}
        return [
            (None, {"fields": ["city", "name", "name_en", "name_zh", ("kind", "category"), "hidden"]}),
            *corrections,
            ("Visiting", {"fields": ["hours", "week", "price", "visit_minutes", "prominence", "wheelchair"]}),
            *(by_kind[obj.kind] if obj else []),
            ("Position", {"fields": [("lat", "lon"), "map"]}),
            ("Contact", {"fields": ["address", "website", "phone"]}),
            ("More", {"fields": more}),
        ]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if row := context["original"]:
            context |= {
                "reports": row.reports.filter(settled_at=None).order_by("-pk"),
                "trips": queues.trips_using(row),
            }
        return super().render_change_form(request, context, *args, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: models.Place | None = None) -> list[str]:
        return ["week", "map", *(["city", "origin", "link_list", "tag_list"] if obj else [])]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        # Only these are copied to the row as they are. The rest go through the services.
        return super().get_form(request, obj, change, **kwargs | {"fields": ["hidden"] if obj else ["city", "hidden"]})

    @admin.display(description="The next seven days")
    def week(self, row: models.Place) -> str:
        return week_html(row.hours, row.city if row.pk else None)

    @admin.display(description="Links")
    def link_list(self, row: models.Place) -> str:
        links = row.links.filter(removed=False).select_related("topic").order_by("pk")
        items = (
            (reverse("admin:knowledge_link_change", args=[x.pk]), x.get_relation_display(), x.detail or x.topic)
            for x in links
        )
        listed = format_html_join("", '<a href="{}">{}: {}</a><br>', items)
        return format_html(
            '{}<a href="{}?place={}">Add a link</a>', listed, reverse("admin:knowledge_link_add"), row.pk
        )

    @admin.display(description="Map")
    def map(self, row: models.Place) -> str:
        cities = {city.id: pages.map_settings(city) for city in models.City.objects.all()}
        settings = {
            "cities": cities,
            "city": row.city_id if row.pk else None,
            "place": row.source_id,
            "week": reverse("admin:places_place_week"),
        }
        return render_to_string("admin/places/place/map.html", {"settings": settings})

    @admin.display(description="Source")
    def origin(self, row: models.Place) -> str:
        checked = f" Checked on {row.checked_on}." if row.checked_on else ""
        gone = " Its source no longer lists it, so it is left out of plans." if row.retired else ""
        return f"{row.source_name}, {row.source_date}, as {row.source_id}.{gone}{checked}"

    @admin.display(description="Tags")
    def tag_list(self, row: models.Place) -> str:
        return format_html_join("", "<b>{}</b> {}<br>", sorted(row.tags.items())) or "None"

    def save_model(self, request: HttpRequest, obj: models.Place, form: PlaceForm, change: bool) -> None:
        if not change:
            services.add_place(row=obj, place=form.place(), by=pages.author(request))
            return
        data = form.cleaned_data
        hidden = data["hidden"] if "hidden" in form.changed_data else None
        services.correct_place(row=obj, wanted=form.place(), drop=data["drop"], hidden=hidden, by=pages.author(request))
        services.settle_reports(ids=pages.numbers(request.POST.getlist("report")))

    def response_post_save_change(self, request: HttpRequest, obj: models.Place) -> Any:
        """Back to the queue that the curator came from."""
        if (queue := request.GET.get("queue")) in queues.QUEUES:
            query = {"city": obj.city_id} if request.GET.get("city") else {}
            return redirect(reverse("admin:places_place_queue", args=[queue], query=query))
        return super().response_post_save_change(request, obj)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        row = get_object_or_404(models.Place, pk__in=pages.numbers([object_id]))
        return history.changes_page(request, f"History of {row}", row.changes.order_by("-pk"), place=row)

    def week_view(self, request: HttpRequest) -> HttpResponse:
        """The week for hours as they are being typed."""
        if not (self.has_view_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        text = request.GET.get("hours", "").strip()
        city = next((city for city in models.City.objects.all() if city.id == request.GET.get("city")), None)
        try:
            return HttpResponse(week_html(typed_hours(text) if text else None, city))
        except BadCell as fault:
            return HttpResponse(week_html(None, city, sentence(fault)))

    # Files

    def _may_import(self, request: HttpRequest) -> bool:
        return self.has_add_permission(request) and self.has_change_permission(request)

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        """The places that the list shows under the same search and filters."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        if extension not in files.FORMATS:
            raise Http404
        try:
            rows = self.get_changelist_instance(request).queryset.filter(retired=False)
        except IncorrectLookupParameters:
            raise Http404 from None
        cities = set(rows.order_by().values_list("city_id", flat=True).distinct())
        if len(cities) == 1:
            return files.download(rows, cities.pop(), extension)
        why = "A file holds one city. Choose it in the filter first." if cities else "There are no places to export."
        self.message_user(request, why, messages.WARNING)
        return redirect(reverse("admin:places_place_changelist", query=request.GET))
