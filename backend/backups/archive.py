"""The backup file: a zip of a manifest, PostgreSQL's dump and the site's secrets.

The zip's comment, which is the file's last 64 bytes, is the SHA-256 of all that comes before it.
"""

import datetime as dt
import hashlib
import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from pydantic import BaseModel, ValidationError

from backend.runtime.console import Refusal

FORMAT = 1
MANIFEST, DUMP, SECRET_KEY, CURATOR_PASSWORD = "manifest.json", "database.dump", "secret-key", "curator-password"
MAX_MANIFEST_BYTES = 1_000_000
_SEAL_BYTES = 64
_CHUNK = 1 << 20


class Header(BaseModel):
    """What every format's manifest has."""

    format: int
    tripwright: str


class Manifest(Header):
    made_at: dt.datetime
    pg_dump: int
    """Its major version. No older pg_restore reads the dump."""
    db_schema: str
    migrations: list[tuple[str, str]]
    counts: dict[str, int]
    sha256: dict[str, str] = {}


class Writer:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._digests: dict[str, str] = {}

    def add(self, name: str, source: IO[bytes]) -> None:
        digest, entry = hashlib.sha256(), zipfile.ZipInfo(name, dt.datetime.now().timetuple()[:6])
        with self._archive.open(entry, "w", force_zip64=True) as member:
            while chunk := source.read(_CHUNK):
                digest.update(chunk)
                member.write(chunk)
        self._digests[name] = digest.hexdigest()

    def finish(self, manifest: Manifest) -> None:
        self._archive.writestr(
            MANIFEST, manifest.model_copy(update={"sha256": self._digests}).model_dump_json(indent=2)
        )


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    """The file appears whole or not at all, and only its owner can read it."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name[:100]}.")
    try:
        with os.fdopen(descriptor, "w+b") as file:
            with zipfile.ZipFile(file, "w") as archive:
                archive.comment = bytes(_SEAL_BYTES)
                yield Writer(archive)
            file.write(_seal_of(file))
            file.flush()
            os.fsync(descriptor)
        os.replace(draft, path)
        folder = os.open(path.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)
    finally:
        Path(draft).unlink(missing_ok=True)


class Backup:
    def __init__(self, archive: zipfile.ZipFile, manifest: Manifest) -> None:
        self._archive = archive
        self.manifest = manifest

    def text(self, name: str) -> str:
        return self._archive.read(name).decode() if name in self.manifest.sha256 else ""

    def copy(self, name: str, target: IO[bytes]) -> None:
        with self._archive.open(name) as member:
            shutil.copyfileobj(member, target, _CHUNK)
        target.flush()


@contextmanager
def reading(path: Path) -> Iterator[Backup]:
    """Every byte has been checked by the time it is given."""
    foreign = Refusal(f"{path} is not a Tripwright backup; `tripwright backup FILE` makes one. Nothing was changed.")
    damaged = Refusal(f"{path} is damaged or cut short; copy it again, or use another backup. Nothing was changed.")
    with path.open("rb") as file:
        if DUMP.encode() not in (start := file.read(64)) or not start.startswith(b"PK"):
            raise foreign
        if file.seek(0, os.SEEK_END) <= _SEAL_BYTES or _seal_of(file) != file.read():
            raise damaged
        try:
            archive = zipfile.ZipFile(file)
            with archive.open(MANIFEST) as member:
                text = member.read(MAX_MANIFEST_BYTES)
            if (header := Header.model_validate_json(text)).format > FORMAT:
                raise too_new(header)
            manifest = Manifest.model_validate_json(text)
            for name in {DUMP, SECRET_KEY, *manifest.sha256}:
                with archive.open(name) as member:
                    if hashlib.file_digest(member, "sha256").hexdigest() != manifest.sha256[name]:  # type: ignore[call-overload]
                        raise damaged
        except (zipfile.BadZipFile, KeyError, ValidationError):
            raise damaged from None
        yield Backup(archive, manifest)


def too_new(header: Header) -> Refusal:
    return Refusal(
        f"This backup is from a newer Tripwright ({header.tripwright}); upgrade this one first. Nothing was changed."
    )


def _seal_of(file: IO[bytes]) -> bytes:
    """Leaves the file's position at the seal."""
    left, digest = file.seek(0, os.SEEK_END) - _SEAL_BYTES, hashlib.sha256()
    file.seek(0)
    while chunk := file.read(min(left, _CHUNK)):
        digest.update(chunk)
        left -= len(chunk)
    return digest.hexdigest().encode()
