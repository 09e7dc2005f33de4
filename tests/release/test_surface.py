"""Every release's routes, commands and settings still work, and today's are described."""

from unittest import mock

import pytest
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.plumbing import ComponentRegistry

from backend.config.llm import ROLES
from tests.release import surface
from tests.release.breaking import api_breaks, command_breaks
from tests.release.stored import RELEASES, recorded

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture(scope="module")
def generated():
    """The API, and every schema that was offered under each name. The generator silently keeps the first."""
    offered, register = {}, ComponentRegistry.register_on_missing

    def noting(registry, component):
        offered.setdefault(component.name, set()).add(repr(component.schema))
        register(registry, component)

    GENERATOR_STATS.reset()
    with mock.patch.object(ComponentRegistry, "register_on_missing", noting):
        api = surface.api()
    assert not GENERATOR_STATS, "drf-spectacular has warnings"
    return api, offered


@pytest.fixture(scope="module")
def settings_read():
    return set(surface.settings())


def test_no_two_schemas_share_a_name(generated):
    assert [name for name, schemas in generated[1].items() if len(schemas) > 1] == []


@pytest.mark.parametrize(
    ("method", "path"), [("delete", "publication/"), ("delete", "subscription/"), ("get", "export/{form}/")]
)
def test_an_answer_in_json_is_described_as_one(generated, method, path):
    responses = generated[0]["paths"][f"/api/v1/trips/{{id}}/{path}"][method]["responses"]
    assert responses["200"]["content"]["application/json"]["schema"].get("type") != "string"


@each_release
def test_the_api_still_serves_programs_written_for(release, generated):
    assert api_breaks(recorded(release, "api.json"), generated[0]) == []


@each_release
def test_commands_and_settings_are_still_there(release, settings_read):
    assert command_breaks(recorded(release, "commands.json"), surface.commands()) == []
    assert set(recorded(release, "settings.json")) - settings_read == set()


def test_the_manual_has_every_setting_and_no_other(settings_read):
    documented = surface.settings_in(*(page.read_text() for page in (surface.CHECKOUT / "docs").glob("*.md")))
    of_roles = {
        f"TRIPWRIGHT_{role.upper()}_{part}" for role in ROLES for part in ("MODEL", "BASE_URL", "API_KEY", "PRICES")
    }
    of_tests = {"TRIPWRIGHT_CHROMIUM"}
    assert documented - of_roles - of_tests == settings_read - of_roles  # The manual has one row for all the roles.
