"""Importing and exporting a file from the admin."""

import datetime as dt
import secrets

from django import forms
from django.contrib import messages
from django.core.cache import cache
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header

from backend.places import models
from backend.places.admin import pages
from backend.places.admin.history import lines_of
from backend.places.rows import place_value
from backend.places.selectors import city_version
from backend.places.services.outcome import row_lines
from backend.places.uploading import Refused, Upload
from geodata.placefiles import MAX_BYTES, write_places_file
from geodata.records import BadInput

_KEPT_SECONDS = 3600
_PREVIEWED = 200
FORMATS = {
    "csv": ("CSV", "text/csv; charset=utf-8"),
    "xlsx": ("XLSX", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "geojson": ("GeoJSON", "application/geo+json"),
    "gpkg": ("GeoPackage", "application/geopackage+sqlite3"),
}


class ImportForm(forms.Form):
    city = forms.CharField(
        widget=forms.TextInput({"list": "cities", "autocomplete": "off"}), help_text="A loaded city, or a new one."
    )
    file = forms.FileField(help_text=f"CSV, XLSX, GeoJSON or GeoPackage, up to {MAX_BYTES // 2**20} MB.")
    datum = forms.ChoiceField(
        label="Coordinates",
        required=False,
        choices=[("wgs84", "WGS-84 (GPS, OpenStreetMap)"), ("gcj02", "GCJ-02 (Amap)"), ("bd09", "BD-09 (Baidu)")],
    )
    skip_bad_rows = forms.BooleanField(required=False, help_text="Otherwise one bad row stops the whole import.")

    def clean_file(self) -> UploadedFile:
        upload: UploadedFile = self.cleaned_data["file"]
        if (upload.size or 0) > MAX_BYTES:
            raise forms.ValidationError(f"This file is over {MAX_BYTES // 2**20} MB. Split it into several files.")
        return upload


def import_view(request: HttpRequest) -> HttpResponse:
    pages.require(request, "add")
    pages.require(request, "change")
    cities = {city.id: str(city) for city in models.City.objects.all()}
    form = ImportForm(initial={"city": cities.get(request.GET.get("city__id__exact", ""))})
    refusal, bad_rows = "", []
    try:
        if "token" in request.POST:
            return _accept(request)
        if request.method == "POST" and (form := ImportForm(request.POST, request.FILES)).is_valid():
            data, file = form.cleaned_data, form.cleaned_data["file"]
            upload = Upload(file.name, file.read(), data["city"], data["datum"] or "wgs84", data["skip_bad_rows"])
            return _preview(request, upload)
    except BadInput as error:
        refusal, bad_rows = str(error), error.lines if isinstance(error, Refused) else []
    return pages.page(request, "import", "Import places", form=form, refusal=refusal, bad_rows=bad_rows, cities=cities)


def _key(request: HttpRequest) -> str:
    """One for each curator, so that uploads do not pile up."""
    return f"upload:{request.user.pk}"


def _preview(request: HttpRequest, upload: Upload) -> HttpResponse:
    outcome, token = upload.run(preview=True), secrets.token_hex(8)
    cache.set(_key(request), (token, upload, outcome.city_id, city_version(outcome.city_id)), _KEPT_SECONDS)
    # What would be lost or overruled comes first.
    changes = sorted(
        outcome.changes, key=lambda each: (each.subject != "retired", not each.overruled, each.subject == "added")
    )
    return pages.page(
        request,
        "preview",
        f"Preview of {upload.name}",
        outcome=outcome,
        token=token,
        remarks=[*outcome.notes, *row_lines(outcome.skipped)],
        lines=lines_of(changes[:_PREVIEWED]),
        more=max(len(changes) - _PREVIEWED, 0),
    )


def _accept(request: HttpRequest) -> HttpResponse:
    token, upload, city_id, version = cache.get(_key(request)) or ("", None, "", "")
    if upload is None or token != request.POST["token"]:
        raise BadInput("That preview has been used, replaced or left for over an hour. Choose the file again.")
    if city_version(city_id) != version:
        messages.warning(request, "The city has changed since the preview, so nothing was imported. Here is a new one.")
        return _preview(request, upload)
    outcome = upload.run(preview=False)
    cache.delete(_key(request))
    messages.success(request, outcome.sentence())
    return redirect(reverse("admin:places_place_changelist", query={"city__id__exact": outcome.city_id}))


def download(rows: QuerySet[models.Place], city_id: str, extension: str) -> HttpResponse:
    content = write_places_file(map(place_value, rows), extension)
    # The date keeps it from passing for a newer version of a file that was imported.
    disposition = content_disposition_header(True, f"{city_id}-places-{dt.date.today()}.{extension}")
    return HttpResponse(content, content_type=FORMATS[extension][1], headers={"Content-Disposition": disposition})
