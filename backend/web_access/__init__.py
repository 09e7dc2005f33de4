"""The HTTP layer as this installation sets it up."""

from django.conf import settings

from backend.telemetry import calls
from backend.web_access.store import redis_store
from geodata.web import Tape, Web


def web() -> Web:
    """Cheap to make. Its limits and its cache are shared by all processes."""
    folder = settings.WEB_REPLAY or settings.WEB_RECORD
    return Web(
        store=redis_store(settings.REDIS_URL),
        # OpenStreetMap's and Wikimedia's policies ask for the application's name and a way to reach its operator.
        agent=f"Tripwright/1 (self-hosted trip planner; {settings.WEB_CONTACT or settings.SITE_URL})",
        offline=settings.OFFLINE,
        tape=Tape(folder, replay=bool(settings.WEB_REPLAY)) if folder else None,
        watch=calls.to_provider,
    )
