"""Curators add and remove links. Whoever may change a place may change its links."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from backend.knowledge import linking, models
from planner.stories.dating import period_of, read_date
from planner.stories.graph import Citation, Link, rules
from planner.stories.tagged import MAX_DETAIL
from planner.stories.topics import MAX_NAME, topic_named, vocabulary

_LINE = forms.TextInput({"class": "vTextField"})
Rows = QuerySet[models.Link]


class LinkForm(forms.ModelForm[models.Link]):
    value = forms.CharField(
        max_length=MAX_DETAIL,
        required=False,
        widget=_LINE,
        help_text="A person, style, district or theme; a date such as 1852, c. 1900, 1920s or 18th century; "
        "or the words of a former name, inscription or note. Heritage needs none.",
    )
    chinese = forms.CharField(label="In Chinese", max_length=MAX_NAME, required=False, help_text="Of a name.")
    cited = forms.CharField(label="Source", max_length=MAX_NAME, widget=_LINE, help_text="Travellers see this.")
    address = forms.URLField(label="Its web address", max_length=500, required=False, assume_scheme="https")

    class Meta:
        model = models.Link
        fields = ["place", "relation", "removed"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if (row := self.instance).pk:
            chinese = row.topic.names.get("zh", "") if row.topic and not row.detail else ""
            self.initial.update({"value": row.detail or str(row.topic), "chinese": chinese})
            self.initial.update({"cited": row.source_name, "address": row.source_url})

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if address and not address.startswith(("http://", "https://")):
            raise forms.ValidationError("Give an address that starts with https://.")
        return address

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        relation, value, topic, detail = data["relation"], " ".join(data["value"].split()), None, ""
        kind, problem = rules()["relations"][relation].get("kind"), "Give the words."
        if relation == "heritage":
            topic = vocabulary()["theme/heritage"]
        elif relation == "date":
            detail, problem = read_date(value) or "", "Write it as 1852, c. 1900, before 1815, 1920s or 18th century."
            topic = period_of(detail) if detail else None
        elif kind:
            topic = topic_named(kind, value, {"zh": data["chinese"]} if data["chinese"] else {})
            problem = f"Give the {kind}'s name, in at most {MAX_NAME} characters."
        else:
            detail = value
        if not (topic or detail):
            raise forms.ValidationError({"value": problem})
        source = Citation(name=data["cited"], url=data["address"] or None)
        self.link = Link(data["place"].source_id, relation, topic, source, detail)


@admin.register(models.Link)
class LinkAdmin(admin.ModelAdmin[models.Link]):
    list_display = ["place", "relation", "statement", "source_name", "feed", "removed"]
    list_filter = ["place__city", "relation", "feed", "removed"]
    list_select_related = ["place", "topic"]
    ordering = ["-place__prominence", "place", "id"]
    search_fields = ["place__name", "place__search_text", "topic__name", "detail"]
    autocomplete_fields = ["place"]
    show_facets = admin.ShowFacets.NEVER
    actions = ["remove", "restore"]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: models.Link | None = None) -> bool:
        return request.user.has_perm("places.view_place") or self.has_add_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("places.change_place")

    def has_change_permission(self, request: HttpRequest, obj: models.Link | None = None) -> bool:
        return self.has_add_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: models.Link | None = None) -> bool:
        """A link is removed, never deleted, or an import would bring it back."""
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: models.Link | None = None) -> list[str]:
        return (
            [] if self._is_editable(request, obj) else ["place", "relation", "statement", "source_name", "source_url"]
        )

    def get_fields(self, request: HttpRequest, obj: models.Link | None = None) -> list[Any]:
        own = ["place", "relation", "value", "chinese", "cited", "address"]
        return [*(self.get_readonly_fields(request, obj) or own), *["removed"] * bool(obj)]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = {"form": LinkForm} if self._is_editable(request, obj) else {}
        return super().get_form(request, obj, change, **kwargs | form)

    def save_model(self, request: HttpRequest, obj: models.Link, form: Any, change: bool) -> None:
        if isinstance(form, LinkForm):
            linking.curate(row=obj, link=form.link)
        else:
            linking.set_removed(rows=models.Link.objects.filter(pk=obj.pk), removed=obj.removed)

    @admin.display(description="Says")
    def statement(self, row: models.Link) -> str:
        return row.detail or str(row.topic)

    @admin.action(description="Remove the selected links", permissions=["change"])
    def remove(self, request: HttpRequest, queryset: Rows) -> None:
        self.message_user(request, f"Links removed: {linking.set_removed(rows=queryset, removed=True)}.")

    @admin.action(description="Restore the selected links", permissions=["change"])
    def restore(self, request: HttpRequest, queryset: Rows) -> None:
        self.message_user(request, f"Links restored: {linking.set_removed(rows=queryset, removed=False)}.")

    def _is_editable(self, request: HttpRequest, row: models.Link | None) -> bool:
        """What another source says can only be removed."""
        return row is None or (row.feed == models.Link.Feed.CURATOR and self.has_change_permission(request, row))
