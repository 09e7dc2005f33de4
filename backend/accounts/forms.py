"""Running django-allauth's forms on the API's input."""

from django.forms import Form
from django.utils import translation

from backend.api.errors import ApiError
from backend.api.language import reading_language


def faults_of(form: Form) -> dict[str, list[str]]:
    """In the reader's language."""
    with translation.override({"en": "en", "zh": "zh-hans"}[reading_language("en")]):
        return {name: [str(message) for message in messages] for name, messages in form.errors.items()}


def require_valid(form: Form, **our_names: str) -> None:
    """Refuses with the first of these fields that is at fault, under the name that the API gives it."""
    faults = faults_of(form)
    for theirs, ours in our_names.items():
        if messages := faults.get(theirs):
            raise ApiError("invalid", " ".join(messages), fields={ours: messages})
    assert not faults, faults
