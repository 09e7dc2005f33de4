"""What the database holds of Tripwright's. PostGIS's own tables, and anyone else's, are left alone."""

from typing import Any

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

COUNTED = {"trips": "trips_trip", "accounts": "accounts_user", "cities": "places_city"}


def rows(query: str, *values: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, list(values) or None)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def schema() -> str:
    return str(rows("SELECT current_schema()")[0][0])


def migrations() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def tables() -> list[str]:
    """By their apps' names, since the database may be ahead of these models or behind them."""
    labels = {"django", *apps.app_configs, *(app for app, _ in migrations())}
    prefixes = tuple(f"{label}_" for label in labels)
    modelled = set(connection.introspection.django_table_names())
    names = rows("SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1")
    return [name for (name,) in names if name in modelled or name.startswith(prefixes)]


def counts() -> dict[str, int]:
    present = tables()
    return {
        kind: rows(f"SELECT count(*) FROM {quoted(table)}")[0][0] if table in present else 0
        for kind, table in COUNTED.items()
    }
