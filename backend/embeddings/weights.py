"""Where the embedding model is on this machine, and fetching it from the model hub."""

import os
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings

from backend.runtime.console import Refusal, first_line
from backend.runtime.folders import cache_folder

if TYPE_CHECKING:
    from backend.embeddings.encoder import Encoder

# Weights and their settings. Neither code nor pickles are fetched.
_FETCHED = ["config.json", "tokenizer.json", "model.safetensors", "1_Pooling/config.json"]


def folder() -> Path | None:
    """None where there is to be no model, or it has not been fetched yet."""
    source = settings.EMBEDDING_MODEL
    if not source or (given := Path(os.path.expanduser(source))).is_dir():
        return given if source else None
    return _kept(source) if _kept(source).is_dir() else None


def _kept(name: str) -> Path:
    return cache_folder() / "embeddings" / name.replace("/", "--")


def fetch() -> Path:
    """The model's folder, downloaded if need be. Never call it while answering a request."""
    if found := folder():
        return found
    if not (name := settings.EMBEDDING_MODEL):
        raise Refusal("TRIPWRIGHT_EMBEDDING_MODEL is off. Unset it, or set it to a folder or a model hub's name.")
    if settings.OFFLINE:
        raise Refusal(f"{name} has not been fetched, and TRIPWRIGHT_OFFLINE is set. Name a folder that holds it.")
    from huggingface_hub import snapshot_download

    # It takes its own name only once it is whole.
    draft = _kept(f"{name}.draft")
    try:
        snapshot_download(name, allow_patterns=_FETCHED, local_dir=draft)
        draft.rename(_kept(name))
    except Exception as error:  # The hub's client raises its HTTP library's errors as well as its own.
        raise Refusal(f"{name} cannot be fetched from the model hub: {first_line(error)}.") from error
    return _kept(name)


@lru_cache(maxsize=1)
def encoder(model: Path) -> "Encoder":
    from backend.embeddings.encoder import Encoder

    return Encoder(model)
