from unittest import mock

from backend.telemetry import wording
from backend.trips import leanings


def test_the_log_names_a_source_that_fails(caplog):
    failing = mock.patch("backend.library.leanings.leanings_for", side_effect=ValueError)
    with failing, leanings.only("library"):
        assert not leanings.gather(mock.Mock(), leanings.NOBODY).worth
    (source,) = caplog.records[-1].args
    assert wording._shown(source, []) == "library"
