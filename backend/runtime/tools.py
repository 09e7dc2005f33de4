"""Running pip, npm and their like: silent when they work, one sentence when they do not."""

import os
import re
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from backend.runtime.console import Refusal, disk_full, is_disk_full
from backend.runtime.folders import cache_folder

_NETWORK_TROUBLE = re.compile(
    r"ConnectionError|ProxyError|SSLError|timed out|name resolution|from versions: none|HTTP error \d"
    r"|ECONNRE|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|npm error (network|code E[45]\d\d)",
    re.IGNORECASE,
)


def run_tool(command: Sequence[str | Path], *, to: str, folder: Path, env: Mapping[str, str] | None = None) -> None:
    """Run `command` in `folder`. `to` completes the sentence "Could not …"."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        process_group=0,
    ) as tool:
        try:
            output = tool.communicate()[0].decode(errors="replace")
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(tool.pid, signal.SIGKILL)  # npm's children outlive a signal to npm alone.
            raise
    if not tool.returncode:
        return
    if is_disk_full(output):
        raise disk_full(folder)
    log = cache_folder() / "last-failure.log"
    log.unlink(missing_ok=True)
    log.touch(mode=0o600)
    log.write_text(output, encoding="utf-8")
    if _NETWORK_TROUBLE.search(output):
        raise Refusal(f"Could not {to} because a download failed; check the network and try again (details: {log}).")
    raise Refusal(f"Could not {to}; the reason is in {log}.")
