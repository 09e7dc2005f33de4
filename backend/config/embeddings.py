"""Which model matches open-ended wishes to places."""

import os
import re

from backend.runtime import environment
from backend.runtime.console import Refusal

USUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def model(name: str) -> str:
    """A folder or a model hub's name. Empty for none."""
    source = environment.text(name, USUAL)
    if source.lower() == "off":
        return ""
    if not (os.path.isdir(os.path.expanduser(source)) or _HUB_NAME.fullmatch(source)):
        raise Refusal(f"{name} is {source!r}; set it to a folder, to a model hub's name like OWNER/MODEL, or to off.")
    return source
