"""Finding, and if need be installing, the browser that the tests drive."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from backend.runtime.console import Refusal, progress
from backend.runtime.tools import run_tool

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find():
    if named := os.environ.get("TRIPWRIGHT_CHROMIUM"):
        if not (path := shutil.which(named)):
            raise Refusal(f"TRIPWRIGHT_CHROMIUM is {named!r}, which is not a program; set it to Chromium's path.")
        return path
    for path in filter(None, map(shutil.which, NAMES)):
        # Ubuntu's is a stub that fails unless snap is running.
        if subprocess.run([path, "--version"], capture_output=True).returncode == 0:
            return path
    return _playwrights_own()


def _playwrights_own():
    # In a process of its own, because Playwright cannot be started twice in one.
    ask = "import playwright.sync_api as api\nwith api.sync_playwright() as p: print(p.chromium.executable_path)"
    path = subprocess.run([sys.executable, "-c", ask], capture_output=True, text=True).stdout.strip()
    return path if os.path.isfile(path) else None


def install():
    if find():
        return
    here, as_root = Path.cwd(), os.geteuid() == 0
    if as_root and shutil.which("apt-get"):
        progress("Installing Chromium with apt…")
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", "chromium", "fonts-dejavu-core"]):
            with suppress(Refusal):  # One broken source fails an update, and Playwright's download is still to try.
                run_tool(["apt-get", *arguments], to="install Chromium", folder=here, env=env)
        if find():
            return
    progress("Downloading Chromium with Playwright…")
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        run_tool([*command, "--with-deps"] if as_root else command, to="install Chromium", folder=here)
    except Refusal as refusal:
        raise Refusal(f"{refusal} You can also install it yourself, or name it in TRIPWRIGHT_CHROMIUM.") from refusal
