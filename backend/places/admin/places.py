"""The list of places and the page of one. A place is hidden, never deleted, or an import would bring it back."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html_join

from backend.places import models, services
from backend.places.admin import files, filters
from backend.places.admin.forms import PlaceForm, sentence
from backend.places.admin.summaries import LABELS, week_html
from backend.places.rows import place_value
from backend.places.search import matching
from geodata.placefiles import BadCell, typed_hours
from geodata.records import BadInput
from planner import categories

Rows = QuerySet[models.Place]


@admin.register(models.Place)
class PlaceAdmin(admin.ModelAdmin[models.Place]):
    form = PlaceForm
    list_display = ["name", "translation", "city", "main_category", "hours", "price_text", "state"]
    list_filter = ["city", "kind", "hidden", filters.LacksHours, filters.Corrected, "retired", filters.Category]
    list_select_related = ["city"]
    list_per_page = 50
    ordering = ["-prominence", "id"]
    search_fields = ["search_text"]
    search_help_text = "Any of a place's names, a category, or an id such as way/123."
    show_facets = admin.ShowFacets.NEVER
    actions = ["hide", "unhide"]

    class Media:
        css = {"all": ["places/admin.css"]}

    def has_delete_permission(self, request: HttpRequest, obj: models.Place | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("import/", view(self.import_view), name="places_place_import"),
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
        states = {"hidden": row.hidden, "retired": row.retired, "corrected": row.corrected}
        return ", ".join(name for name, holds in states.items() if holds)

    @admin.action(description="Hide the selected places", permissions=["change"])
    def hide(self, request: HttpRequest, queryset: Rows) -> None:
        self.message_user(request, f"Places hidden: {services.set_hidden(rows=queryset, hidden=True)}.")

    @admin.action(description="Show the selected places again", permissions=["change"])
    def unhide(self, request: HttpRequest, queryset: Rows) -> None:
        self.message_user(request, f"Places shown again: {services.set_hidden(rows=queryset, hidden=False)}.")

    # One place

    def get_fieldsets(self, request: HttpRequest, obj: models.Place | None = None) -> Any:
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": ["city", "name", "main_category", "hours", "week", "price_text", "origin"]})]
        corrections = [("Corrections", {"fields": ["drop"]})] if obj and obj.corrected else []
        more = ["more_categories", "origin", "tag_list"] if obj else ["more_categories"]
        return [
            (None, {"fields": ["city", "name", "name_en", "name_zh", ("kind", "category"), "hidden"]}),
            *corrections,
            ("Visiting", {"fields": ["hours", "week", "price", "visit_minutes", "prominence", "wheelchair"]}),
            ("Position", {"fields": [("lat", "lon"), "map"]}),
            ("More", {"fields": more}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: models.Place | None = None) -> list[str]:
        return ["week", "map", *(["city", "origin", "tag_list"] if obj else [])]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        # Only these are copied to the row as they are. The rest go through the services.
        return super().get_form(request, obj, change, **kwargs | {"fields": ["hidden"] if obj else ["city", "hidden"]})

    @admin.display(description="The next seven days")
    def week(self, row: models.Place) -> str:
        return week_html(row.hours, row.city if row.pk else None)

    @admin.display(description="Map")
    def map(self, row: models.Place) -> str:
        cities = {
            city.id: {
                "centre": [city.centre.y, city.centre.x],
                "credit": "; ".join(city.credits.values()),
                "basemap": reverse("city-basemap", args=[city.id]),
                "places": reverse("city-places", args=[city.id]),
            }
            for city in models.City.objects.all()
        }
        settings = {
            "cities": cities,
            "city": row.city_id if row.pk else None,
            "place": row.source_id,
            "week": reverse("admin:places_place_week"),
        }
        return render_to_string("admin/places/place/map.html", {"settings": settings})

    @admin.display(description="Source")
    def origin(self, row: models.Place) -> str:
        gone = " Its source no longer lists it, so it is left out of plans." if row.retired else ""
        return f"{row.source_name}, {row.source_date}, as {row.source_id}.{gone}"

    @admin.display(description="Tags")
    def tag_list(self, row: models.Place) -> str:
        return format_html_join("", "<b>{}</b> {}<br>", sorted(row.tags.items())) or "None"

    def save_model(self, request: HttpRequest, obj: models.Place, form: PlaceForm, change: bool) -> None:
        if not change:
            services.add_place(row=obj, place=form.place())
            return
        services.correct_place(row=obj, wanted=form.place())
        services.drop_corrections(row=obj, facts=form.cleaned_data["drop"])
        if "hidden" in form.changed_data:
            services.set_hidden(rows=[obj], hidden=form.cleaned_data["hidden"])

    def construct_change_message(self, request: HttpRequest, form: Any, formsets: Any, add: bool = False) -> Any:
        dropped = [f"{LABELS[fact]} back to the source's" for fact in form.cleaned_data["drop"]]
        edited = [str(form[name].label) for name in form.changed_data if name != "drop"]
        return [{"added": {}}] if add else [{"changed": {"fields": edited + dropped}}] * bool(edited + dropped)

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

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not self._may_import(request):
            raise PermissionDenied
        cities = {city.id: str(city) for city in models.City.objects.all()}
        form = files.ImportForm(initial={"city": cities.get(request.GET.get("city__id__exact", ""))})
        bad_rows: list[str] = []
        if request.method == "POST" and (form := files.ImportForm(request.POST, request.FILES)).is_valid():
            try:
                outcome = form.run()
            except BadInput as error:
                form.add_error(None, str(error))
                bad_rows = error.lines if isinstance(error, services.BadRows) else []
            else:
                self.message_user(request, outcome.sentence(), messages.SUCCESS)
                if remarks := outcome.remarks():
                    self.message_user(request, format_html_join("", "{}<br>", zip(remarks)), messages.WARNING)
                return redirect(reverse("admin:places_place_changelist", query={"city__id__exact": outcome.city_id}))
        context = {"title": "Import places", "opts": self.opts, "form": form, "bad_rows": bad_rows, "cities": cities}
        return TemplateResponse(
            request, "admin/places/place/import.html", self.admin_site.each_context(request) | context
        )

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
