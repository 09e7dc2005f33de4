"""Importing and exporting a file from the admin."""

import datetime as dt
import tempfile
from pathlib import Path

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from backend.places import models
from backend.places.rows import place_value
from backend.places.services import Outcome, import_places_file
from geodata.placefiles import MAX_BYTES, write_places_file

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

    def run(self) -> Outcome:
        data = self.cleaned_data
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "upload")
            copy.write_bytes(data["file"].read())
            return import_places_file(
                path=copy,
                name=data["file"].name,
                city_name=data["city"],
                skip_bad_rows=data["skip_bad_rows"],
                datum=data["datum"] or "wgs84",
            )


def download(rows: QuerySet[models.Place], city_id: str, extension: str) -> HttpResponse:
    content = write_places_file(map(place_value, rows), extension)
    # The date keeps it from passing for a newer version of a file that was imported.
    disposition = content_disposition_header(True, f"{city_id}-places-{dt.date.today()}.{extension}")
    return HttpResponse(content, content_type=FORMATS[extension][1], headers={"Content-Disposition": disposition})
