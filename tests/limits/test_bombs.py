"""Small files that would be large once parsed."""

import tracemalloc

import pytest

from geodata.saved.files import read_saved
from geodata.uploads import Refused


@pytest.mark.parametrize(
    ("start", "part", "cause"), [(b'{"features":[', b"{},", "1,000,000 values"), (b"name,", b",,,", "has a line of")]
)
def test_it_is_refused_before_it_is_parsed(start, part, cause):
    with pytest.raises(Refused):
        read_saved(b'{"features":[]}', "so that its imports are not counted")
    data = start + part * 2**20
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match=cause):
            read_saved(data, "places")
        assert tracemalloc.get_traced_memory()[1] < 6 * len(data)
    finally:
        tracemalloc.stop()
