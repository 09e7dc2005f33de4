"""setuptools' build backend, with the front end built first so that every wheel and sdist carries it."""

import shutil
import sys
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403  (the hooks that need no change)

from backend.runtime import frontend
from backend.runtime.console import Refusal


def _build_frontend() -> None:
    try:
        frontend.build()
    except Refusal as refusal:
        sys.exit(str(refusal))
    if not (frontend.CHECKOUT / "backend/web/static/app/index.html").exists():
        sys.exit("This copy of Tripwright has neither a built front end nor its sources; build from a full clone.")


def _node_installer() -> list[str]:
    pins = (frontend.CHECKOUT / "requirements.txt").read_text().splitlines()
    return [] if frontend.has_node() else [pin for pin in pins if pin.startswith("py-rattler")]


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    return [*build_meta.get_requires_for_build_wheel(config_settings), *_node_installer()]


def get_requires_for_build_sdist(config_settings: Any = None) -> list[str]:
    return [*build_meta.get_requires_for_build_sdist(config_settings), *_node_installer()]


def build_wheel(wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None) -> str:
    _build_frontend()
    # setuptools would pack whatever an earlier build left here, old migrations included.
    shutil.rmtree(frontend.CHECKOUT / "build/lib", ignore_errors=True)
    return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_sdist(sdist_directory: str, config_settings: Any = None) -> str:
    _build_frontend()
    return build_meta.build_sdist(sdist_directory, config_settings)
