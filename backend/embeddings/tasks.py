import logging

from celery import shared_task
from django.conf import settings
from django.core.cache import cache

from backend.embeddings import services, weights
from backend.runtime.console import Refusal

logger = logging.getLogger(__name__)

# A turn is kept short, since a traveller's new city waits in the same queue.
_TEXTS_A_TURN = 1000
_RESTING, _REST_SECONDS = "embeddings:resting", 3600


@shared_task(soft_time_limit=840, time_limit=900)
def embed_places() -> None:
    """Beat calls it, so it holds for every way in which a city changes."""
    if not settings.EMBEDDING_MODEL or (settings.OFFLINE and not weights.folder()) or cache.get(_RESTING):
        return
    if not (stale := services.stale_cities()):
        return
    from backend.embeddings.encoder import BadModel

    try:
        services.embed_city(city=stale[0], most=_TEXTS_A_TURN)
    except (Refusal, BadModel):
        cache.set(_RESTING, True, _REST_SECONDS)
        logger.warning("The embedding model cannot be used; `tripwright manage embed` says why. Next try in an hour")
    finally:
        weights.encoder.cache_clear()
