"""The front end's build, and the wheel that carries it."""

import json
import re
import shutil
import subprocess
import sys

import pytest
import requests

from backend.runtime import frontend
from backend.runtime.console import Refusal
from tests.support.stack import CHECKOUT, Stack

PACKAGES = ("backend", "benchmarks", "geodata", "planner")


@pytest.mark.parametrize(
    ("version", "usable"),
    [("v18.20.0", False), ("v20.18.3", False), ("v20.19.0", True), ("v21.7.3", False), ("v24.1.0", True), ("", False)],
)
def test_which_node_is_new_enough(version, usable):
    assert frontend.is_new_enough(version) is usable


def test_the_front_end_is_rebuilt_only_when_its_sources_change(tmp_path, capsys):
    sources, built = tmp_path / "frontend", tmp_path / "backend/web/static/app"
    built.mkdir(parents=True)
    (sources / "node_modules").mkdir(parents=True)
    (sources / "package.json").write_text(
        json.dumps({"scripts": {"build": "cp page ../backend/web/static/app/index.html"}})
    )
    for name in ("package-lock.json", "node_modules/.package-lock.json"):
        (sources / name).write_text("{}")

    def builds(page):
        (sources / "page").write_text(page)
        frontend.build(tmp_path)
        assert (built / "index.html").read_text() == page
        return "Building" in capsys.readouterr().err

    assert [builds("first"), builds("first"), builds("second")] == [True, False, True]
    (sources / "page").unlink()
    with pytest.raises(Refusal, match="Could not build the front end"):
        frontend.build(tmp_path)


def test_a_wheel_holds_every_file_and_serves_outside_the_checkout(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for package in PACKAGES:
        shutil.copytree(CHECKOUT / package, source / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    files = {path.relative_to(source) for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "requirements.txt", "LICENSE", "README.md"):
        if (CHECKOUT / name).exists():
            shutil.copy(CHECKOUT / name, source)
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", installed, source], check=True)
    assert [path for path in files if not (installed / path).exists()] == []

    shutil.rmtree(source)
    # Compiling the solver afresh would take most of a minute, and shows nothing about the wheel.
    stack = Stack(tmp_path, PYTHONPATH=str(installed), NUMBA_DISABLE_JIT="1")
    stack.command = [sys.executable, installed / "bin/tripwright"]
    with stack.serving(), requests.Session() as visitor:
        visitor.trust_env = False
        script = re.search(r'src="(/static/app/[^"]+\.js)"', visitor.get(stack.url).text)[1]
        assert visitor.get(stack.url + script).status_code == 200
        (installed / "backend/web/static/app/index.html").write_text("from the wheel")
        assert visitor.get(stack.url).text == "from the wheel"
