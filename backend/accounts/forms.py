"""Running django-allauth's forms on the API's input."""

from django.forms import Form

from backend.accounts.refusals import refusal
from backend.api.errors import ApiError

# Django's own words for these are not all translated.
_WORDED = ("password_too_short", "password_too_common", "password_entirely_numeric", "password_too_similar")


def require_valid(form: Form, **our_names: str) -> None:
    """Refuses with the first fault of these fields, under the name that the API gives the field."""
    faults = form.errors.as_data()
    for theirs, ours in our_names.items():
        for fault in faults.get(theirs, ()):
            code = "bad_email" if ours == "email" else fault.code if fault.code in _WORDED else "password_blank"
            message = refusal(str(code)).problem.message
            raise ApiError("invalid", message, fields={ours: [message]})
    assert not faults, list(faults)
