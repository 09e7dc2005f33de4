import pytest

from tests.fuzzing.targets import TARGETS, Scene
from tests.support.mcp import no_event_loop

__all__ = ["no_event_loop"]


@pytest.mark.usefixtures("db", "no_event_loop")
def test_every_target_accepts_a_sample_of_its_own_and_survives_nothing():
    scene = Scene()
    for name, target in TARGETS.items():
        assert target.accepts(scene, target.samples()[0]), name
        target.accepts(scene, b"")
