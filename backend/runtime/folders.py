"""Where things are kept: the data folder holds what is yours, the cache folder what can be downloaded again."""

import fcntl
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from backend.runtime import environment
from backend.runtime.console import Refusal, disk_full, is_disk_full, progress


def data_folder() -> Path:
    default = Path(environment.text("XDG_DATA_HOME", "~/.local/share"), "tripwright")
    return _writable(environment.text("TRIPWRIGHT_DATA", str(default)), "TRIPWRIGHT_DATA", mode=0o700)


def cache_folder() -> Path:
    if named := environment.text("TRIPWRIGHT_CACHE"):
        if (filled := Path(os.path.expanduser(named)).resolve()).is_dir() and any(filled.iterdir()):
            return filled  # It may be read-only, as in the image, and hold all that is needed.
        return _writable(named, "TRIPWRIGHT_CACHE", mode=0o755)
    # Under root PostgreSQL runs as another user, who must reach its programs and cannot enter root's home.
    as_root = os.geteuid() == 0 and sys.platform == "linux"
    base = "/var/cache" if as_root else environment.text("XDG_CACHE_HOME", "~/.cache")
    try:
        return _writable(f"{base}/tripwright", "TRIPWRIGHT_CACHE", mode=0o755)
    except Refusal:
        return _writable(str(data_folder() / "cache"), "TRIPWRIGHT_CACHE", mode=0o755)


def _writable(name: str, variable: str, *, mode: int) -> Path:
    folder = Path(os.path.expanduser(name)).resolve()
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(mode)
    except OSError as error:
        if is_disk_full(error):
            raise disk_full(folder) from error
        raise Refusal(f"Cannot make the folder {folder} ({error.strerror}); set {variable} to another.") from error
    if not os.access(folder, os.W_OK | os.X_OK):
        raise Refusal(f"Cannot write in the folder {folder}; set {variable} to another.")
    return folder


def write_private(path: Path, content: str) -> None:
    """Replace a file all at once with one that only its owner can read."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def kept(path: Path, make: Callable[[], str]) -> str:
    """A private file's text, made on first use. Commands that start together get the same text."""

    def read() -> str:
        return path.read_text(encoding="utf-8").strip() if path.exists() else ""

    if not read():
        with locked(path.parent / ".lock"):
            if not read():
                write_private(path, make() + "\n")
    return read()


class Lock:
    """A file lock, which the system releases when its holder dies, however it dies."""

    def __init__(self, path: Path) -> None:
        self.descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *details: object) -> None:
        os.close(self.descriptor)

    def take(self, *, shared: bool = False) -> None:
        fcntl.flock(self.descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)

    def try_take(self) -> bool:
        try:
            fcntl.flock(self.descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def release(self) -> None:
        fcntl.flock(self.descriptor, fcntl.LOCK_UN)


@contextmanager
def locked(path: Path, *, waiting: str = "") -> Iterator[None]:
    with Lock(path) as lock:
        if not lock.try_take():
            if waiting:
                progress(waiting)
            lock.take()
        yield


def is_locked(path: Path) -> bool:
    with Lock(path) as lock:
        return not lock.try_take()
