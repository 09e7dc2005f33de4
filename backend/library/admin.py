"""Curators write routes here, and hide any entry. They see neither who published one nor the trip behind it."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import linebreaksbr
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from backend.library.curating import as_text, import_routes, linked
from backend.library.models import Entry
from backend.library.services import save_route
from backend.places.models import City
from geodata.records import BadInput
from geodata.routefiles import MAX_BYTES, read_route_text

_MAX_TEXT = 100_000


class RouteForm(forms.ModelForm):
    stops = forms.CharField(
        max_length=_MAX_TEXT,
        widget=forms.Textarea({"rows": 18, "cols": 80, "placeholder": "Day 1\nOld Market | 09:30 | 45 min\nCathedral"}),
        help_text="A place on each line, by name, with its start and its length after | if you like. "
        "A line such as “Day 2” begins a day. Where a name fits several places, add the [id] of one.",
    )

    class Meta:
        model = Entry
        fields = ("city", "title", "summary", "credit", "hidden")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "title" in self.fields:
            self.fields["title"].required = True
        if not self.instance._state.adding:
            self.initial["stops"] = as_text(self.instance)

    def clean(self) -> dict[str, Any]:
        data: dict[str, Any] = self.cleaned_data
        if city := data.get("city"):
            others = Entry.objects.filter(kind=Entry.Kind.CURATED, city=city).exclude(id=self.instance.id)
            if others.filter(title=data.get("title", "")).exists():
                self.add_error("title", "This city has a curated route of that name already.")
        if city and "stops" in data:
            try:
                data["days"] = linked(read_route_text(data["stops"]), city.id)
            except BadInput as error:
                self.add_error("stops", forms.ValidationError(str(error).splitlines()))
        return data


class RoutesFileForm(forms.Form):
    city = forms.ModelChoiceField(City.objects.all())
    file = forms.FileField(help_text=f"CSV or XLSX, up to {MAX_BYTES // 2**20} MB.")


@admin.register(Entry)
class EntryAdmin(admin.ModelAdmin):
    list_display = ("__str__", "city", "kind", "day_count", "published_at", "hidden")
    list_filter = ("kind", "hidden", "city")
    search_fields = ("title", "search_text")
    ordering = ("-published_at",)
    actions = ("hide", "show")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return Entry.objects.filter(trip__deleted_at=None).order_by(*self.ordering)

    def get_fields(self, request: HttpRequest, obj: Entry | None = None) -> Any:
        if _is_curated(obj) and (obj is None or self.has_change_permission(request, obj)):
            return "city", "title", "summary", "credit", "stops", "hidden"
        return "kind", "city", "title", "route", "hidden"

    def get_readonly_fields(self, request: HttpRequest, obj: Entry | None = None) -> Any:
        return ("route",) if _is_curated(obj) else ("kind", "city", "title", "route")

    def get_form(self, request: HttpRequest, obj: Entry | None = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **kwargs | {"form": RouteForm if _is_curated(obj) else self.form})

    def has_delete_permission(self, request: HttpRequest, obj: Entry | None = None) -> bool:
        """What a traveller published is theirs to withdraw."""
        return _is_curated(obj) and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Entry, form: Any, change: bool) -> None:
        save_route(entry=obj, days=form.cleaned_data.get("days") or obj.days)

    def view_on_site(self, obj: Entry) -> str:
        return "" if obj.hidden else f"/library/{obj.id}/"

    def route(self, entry: Entry) -> str:
        return linebreaksbr(as_text(entry), autoescape=True)

    @admin.action(description="Hide the selected routes", permissions=["change"])
    def hide(self, request: HttpRequest, entries: QuerySet[Entry]) -> None:
        messages.success(request, f"Hidden: {entries.update(hidden=True)}.")

    @admin.action(description="Show the selected routes", permissions=["change"])
    def show(self, request: HttpRequest, entries: QuerySet[Entry]) -> None:
        messages.success(request, f"Shown: {entries.update(hidden=False)}.")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.import_view)
        return [path("import/", view, name="library_entry_import"), *super().get_urls()]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        form = RoutesFileForm(request.POST, request.FILES) if request.method == "POST" else RoutesFileForm()
        if form.is_valid():
            file, city = form.cleaned_data["file"], form.cleaned_data["city"]
            try:
                messages.success(request, import_routes(file=file, name=file.name, city_id=city.id))
                return redirect("admin:library_entry_changelist")
            except BadInput as error:
                form.add_error("file", forms.ValidationError([*str(error).splitlines(), "Nothing was imported."]))
        context = self.admin_site.each_context(request) | {"title": "Import routes", "form": form}
        return TemplateResponse(request, "admin/library/entry/import.html", context)


def _is_curated(entry: Entry | None) -> bool:
    return entry is None or entry.kind == Entry.Kind.CURATED
