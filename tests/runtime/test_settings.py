import pytest
from django.contrib.gis.geos import Point
from django.core.cache import cache
from django.db import connection


@pytest.mark.django_db
def test_tests_run_on_real_postgis_and_redis():
    with connection.cursor() as cursor:
        cursor.execute("SELECT ST_Distance('POINT(24 60)'::geography, 'POINT(24 61)'::geography)")
        assert cursor.fetchone()[0] == pytest.approx(111_400, rel=0.01)
    cache.set("greeting", "moi")
    assert cache.get("greeting") == "moi"


def test_geodjango_can_reproject():
    assert Point(24.94, 60.17, srid=4326).transform(3857, clone=True).x == pytest.approx(2_776_308, abs=1)
