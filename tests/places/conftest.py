import pytest

from backend.places import services
from tests.support.town import NAME, load_town


@pytest.fixture
def town(db):
    return load_town()


@pytest.fixture
def import_file(db, tmp_path):
    def import_file(content, name="list.csv", city=NAME, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return services.import_places_file(path=path, city_name=city, **options)

    return import_file


@pytest.fixture
def everything(db):
    """Reads every row of the app, with the transaction and position that last wrote it."""
    from django.apps import apps
    from django.db import connection

    def everything():
        rows = []
        with connection.cursor() as cursor:
            for model in apps.get_app_config("places").get_models():
                cursor.execute(f"SELECT xmin::text, ctid::text, t::text FROM {model._meta.db_table} t ORDER BY 3")
                rows += cursor.fetchall()
        return rows

    return everything
