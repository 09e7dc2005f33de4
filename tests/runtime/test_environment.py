import json
import sys
from subprocess import check_output

import pytest

from backend.runtime import environment
from backend.runtime.console import Refusal
from tests.support.stack import Stack


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TRIPWRIGHT_OFFLINE", "maybe"),
        ("TRIPWRIGHT_PLAN_WORKERS", "0"),
        ("TRIPWRIGHT_WEB_WORKERS", "two"),
        ("TRIPWRIGHT_SITE_URL", "trips.example.org"),
        ("TRIPWRIGHT_SITE_URL", "https://example.org/trips"),
        ("DATABASE_URL", "mysql://user:hunter2@localhost/trips"),
        ("DATABASE_URL", "postgres://user:hunter2@localhost:port/trips"),
        ("DATABASE_URL", "postgres://user:hunter2@localhost"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost/jobs"),
    ],
)
def test_a_mistaken_setting_is_named_and_its_password_is_not(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(Refusal, match=name) as refusal:
        environment.validate()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(("value", "meaning"), [("1", True), (" True ", True), ("0", False), ("", False)])
def test_flags_are_read_as_people_write_them(monkeypatch, value, meaning):
    monkeypatch.setenv("TRIPWRIGHT_OFFLINE", value)
    assert environment.flag("TRIPWRIGHT_OFFLINE") is meaning


def settings_of(stack, *names):
    script = f"import json, backend.config.settings as s; print(json.dumps([getattr(s, name) for name in {names}]))"
    return json.loads(check_output([sys.executable, "-c", script], env=stack.environment))


def test_one_site_url_sets_hosts_origins_and_cookies(tmp_path):
    stack = Stack(tmp_path, TRIPWRIGHT_SITE_URL="https://Trips.example.org:8443/")
    hosts, origins, secure = settings_of(stack, "ALLOWED_HOSTS", "CSRF_TRUSTED_ORIGINS", "SESSION_COOKIE_SECURE")
    assert "trips.example.org" in hosts
    assert origins == ["https://trips.example.org:8443"]
    assert secure


def test_each_data_folder_keeps_a_private_secret_key_of_its_own(tmp_path):
    first, second = Stack(tmp_path / "first"), Stack(tmp_path / "second")
    assert settings_of(first, "SECRET_KEY") == settings_of(first, "SECRET_KEY") != settings_of(second, "SECRET_KEY")
    assert (first.data / "secret-key").stat().st_mode & 0o077 == 0
