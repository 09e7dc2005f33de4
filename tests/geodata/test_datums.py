import pytest
from hypothesis import given
from hypothesis import strategies as st

from geodata.datums import bd09_to_wgs84, gcj02_to_wgs84, metres_between, wgs84_to_gcj02


def test_a_degree_of_latitude():
    assert metres_between(30, 120, 31, 120) == pytest.approx(111_195, abs=1)


@given(st.floats(20, 50), st.floats(85, 130))
def test_gcj02_is_undone_to_the_centimetre(lat, lon):
    assert metres_between(lat, lon, *gcj02_to_wgs84(*wgs84_to_gcj02(lat, lon))) < 0.01


def test_tiananmen_in_each_datum():
    wgs84 = 39.90735, 116.39122
    assert metres_between(*gcj02_to_wgs84(39.90875, 116.39746), *wgs84) < 5
    assert metres_between(*bd09_to_wgs84(39.91510, 116.40384), *wgs84) < 10
