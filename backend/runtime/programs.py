"""Programs that pip cannot supply, installed from conda-forge into the cache folder."""

import asyncio
import hashlib
import os
import shutil
from pathlib import Path

from backend.runtime import environment
from backend.runtime.console import Refusal, disk_full, first_line, is_disk_full, progress
from backend.runtime.folders import cache_folder, locked


def install(title: str, *specs: str) -> Path:
    """The `bin` folder of an installation of `specs`, downloaded on first use."""
    cache = cache_folder()
    prefix = cache / f"{title.lower()}-{hashlib.sha256(' '.join(specs).encode()).hexdigest()[:8]}"
    finished = prefix / ".installed"
    if not finished.exists():
        with locked(cache / f"{prefix.name}.lock", waiting=f"Waiting for another command to download {title}…"):
            if not finished.exists():
                progress(f"Downloading {title} from conda-forge (once)…")
                _install_afresh(title, specs, prefix)
                finished.touch()
    return prefix / "bin"


def _install_afresh(title: str, specs: tuple[str, ...], prefix: Path) -> None:
    downloads = prefix.with_suffix(".downloads")
    for leftover in (prefix, downloads):  # rattler would trust a package that an interrupted run left half unpacked.
        shutil.rmtree(leftover, ignore_errors=True)
    # Under root these programs are run by another user.
    umask = os.umask(0o022)
    try:
        asyncio.run(_download(specs, prefix, downloads))
    except Exception as error:  # rattler's errors share no base class
        if is_disk_full(error) or shutil.disk_usage(prefix.parent).free < 20_000_000:
            raise disk_full(prefix.parent) from error
        raise Refusal(
            f"Could not download {title} from conda-forge ({first_line(error)}); check the network and try again."
        ) from error
    finally:
        os.umask(umask)
        shutil.rmtree(downloads, ignore_errors=True)


async def _download(specs: tuple[str, ...], prefix: Path, downloads: Path) -> None:
    import rattler

    records = await rattler.solve(
        [environment.text("TRIPWRIGHT_CONDA_CHANNEL", "conda-forge")],
        specs,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)
