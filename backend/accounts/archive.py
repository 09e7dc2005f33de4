"""Everything about a traveller, as one zip file."""

import tempfile
import zipfile
from typing import IO

from pydantic_core import to_json

from backend.accounts.belongings import files_of
from backend.accounts.travellers import Traveller


def archive_of(*, traveller: Traveller) -> IO[bytes]:
    """On disk, since the pictures of many trips are large. Closing it deletes it."""
    file = tempfile.TemporaryFile()  # noqa: SIM115  The response closes it.
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files_of(traveller=traveller):
            archive.writestr(path, content if isinstance(content, bytes) else to_json(content, indent=2))
    file.seek(0)
    return file
