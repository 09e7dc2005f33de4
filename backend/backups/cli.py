"""`tripwright backup` and `tripwright restore`. Neither migrates the database that it finds."""

import os
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path

import click

from backend.backups import archive
from backend.backups.programs import AnyPrivatePostgres
from backend.runtime import environment
from backend.runtime.application import connected
from backend.runtime.console import Refusal, progress


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write everything to FILE, also while the site is being served. The file holds secrets."""
    target = file.resolve()
    if not (target.parent.is_dir() and os.access(target.parent, os.W_OK | os.X_OK)):
        raise Refusal(f"Cannot write in the folder {target.parent}; name a file in another.")
    if target.exists() and not target.is_file():
        raise Refusal(f"{file} is not an ordinary file; name one.")
    with nullcontext() if environment.database_url() else AnyPrivatePostgres().running(), connected():
        from backend.backups.saving import back_up

        manifest = back_up(path=target)
    click.echo(f"Backed up {_described(manifest.counts)} to {file} ({target.stat().st_size / 1e6:.1f} MB).")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", is_flag=True, help="Replace what is there without asking.")
def restore(file: Path, yes: bool) -> None:
    """Replace everything with the backup in FILE, also while the site is being served."""
    with archive.reading(file) as saved, connected():
        from backend.backups import database, restoring

        restoring.require_known(saved.manifest)
        coming = f"{_described(saved.manifest.counts)} from {saved.manifest.made_at:%Y-%m-%d %H:%M} UTC"
        if not yes and any((present := database.counts()).values()):
            _ask(f"This replaces {_described(present)} with {coming}.")
        progress("Restoring…")
        restoring.restore(backup=saved)
    click.echo(f"Restored {coming}.")


def _ask(what: str) -> None:
    progress(f"{what} Go on? [y/N]")
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Refusal("Nothing was changed. Answer yes, or add --yes.")


def _described(counts: Mapping[str, int]) -> str:
    one = {"trips": "trip", "accounts": "account", "cities": "city"}
    return ", ".join(f"{count:,} {one.get(kind, kind) if count == 1 else kind}" for kind, count in counts.items())
