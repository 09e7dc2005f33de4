"""Record what this version promises: `python -m tests.release`. The tests then hold every later version to it."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path

import click

from tests.support.scratch import scratch_installation


@click.command(help=__doc__)
@click.option("--force", is_flag=True, help="Replace this version's record. Only before it is released.")
def main(force):
    folder = Path(__file__).parent / "releases" / version("tripwright")
    if folder.exists() and not force:
        raise click.ClickException(f"{folder.name} is already recorded. Raise the version in pyproject.toml.")
    with scratch_installation(TRIPWRIGHT_SECRET_KEY="not a secret: it opens only this sample") as scratch:
        (draft := scratch / "record").mkdir()
        _record(draft)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(draft, folder)
    click.echo(f"Recorded {folder.name} in {folder}.")


def _record(folder):
    from backend.backups.saving import back_up
    from tests.release import furnishing, stored, surface

    people = furnishing.furnish()
    files = {f"trip-{name}.json": file for name, file in furnishing.trip_files(people).items()}
    files |= {
        "api.json": surface.api(),
        "commands.json": surface.commands(),
        "settings.json": surface.settings(),
        "database.json": {"people": people, "answers": stored.answers(people), "rows": stored.row_counts()},
    }
    if empty := [table for table, count in files["database.json"]["rows"].items() if not count]:
        raise click.ClickException(f"Give {', '.join(empty)} a row in furnishing.py.")
    back_up(path=folder / "database.backup")
    (folder / "database.backup").chmod(0o644)
    for name, content in files.items():
        (folder / name).write_text(_lines(content, depth=2) + "\n", encoding="utf-8")


def _lines(value, depth):
    """JSON with a line for each route, schema or field, so that it is small and yet can be compared."""
    if not (depth and value and isinstance(value, dict)):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return "{\n" + ",\n".join(f"{json.dumps(key)}:{_lines(value[key], depth - 1)}" for key in sorted(value)) + "\n}"


if __name__ == "__main__":
    main()
