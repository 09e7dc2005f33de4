"""What `./run` does before any package is installed: make the virtual environment, then hand over to it."""

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from backend.runtime.console import Refusal, plain_endings, progress
from backend.runtime.folders import locked
from backend.runtime.tools import run_tool

CHECKOUT = Path(__file__).resolve().parents[2]
VENV = CHECKOUT / ".venv"
PYTHON = VENV / "bin/python"


def main(arguments: list[str]) -> None:
    testing = arguments[:1] == ["test"]
    with plain_endings():
        install("requirements.txt", "Python packages")
        if testing:
            install("requirements-dev.txt", "the test tools")
    if testing:
        command = [str(CHECKOUT / "tests/__main__.py"), *arguments[1:]]
    elif not arguments or arguments[0].startswith(("--port", "--host")):
        command = ["-m", "backend.cli", "serve", *arguments]
    else:
        command = ["-m", "backend.cli", *arguments]
    # -P, because the caller's folder may hold another project's `backend`.
    os.execv(PYTHON, [str(PYTHON), "-P", *command])


def install(requirements: str, title: str) -> None:
    stamp = VENV / f".{requirements}.installed"
    inputs = bytes(CHECKOUT) + b"".join((CHECKOUT / name).read_bytes() for name in (requirements, "requirements.txt"))
    fingerprint = hashlib.sha256(inputs).hexdigest()

    def is_current() -> bool:
        return PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint

    if is_current():
        return
    VENV.mkdir(exist_ok=True)
    with locked(VENV / ".install.lock", waiting="Waiting for another command to install Python packages…"):
        if is_current():
            return
        _make_venv()
        progress(f"Installing {title} (once; a minute or two)…")
        command = [str(PYTHON), "-m", "pip", "install", "--retries=2", "--requirement", requirements]
        if requirements == "requirements.txt":
            command += ["--editable", "."]
        run_tool(command, to=f"install {title}", folder=CHECKOUT)
        stamp.write_text(fingerprint)


def _make_venv() -> None:
    if PYTHON.exists() and not subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        return
    progress("Making a virtual environment in .venv…")
    # Links to a Python that has since been removed would stay in place, and so would its record of what is installed.
    for leftover in [*VENV.glob("bin/python*"), *VENV.glob(".*.installed")]:
        leftover.unlink()
    to = "make a virtual environment"
    if find_spec("ensurepip"):
        run_tool([sys.executable, "-m", "venv", VENV], to=to, folder=CHECKOUT)
    elif find_spec("pip"):  # Debian and Ubuntu ship ensurepip apart from Python.
        run_tool([sys.executable, "-m", "venv", "--without-pip", VENV], to=to, folder=CHECKOUT)
        run_tool([sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"], to=to, folder=CHECKOUT)
    else:
        raise Refusal("This Python cannot make a virtual environment; install your system's python3-venv package.")
