"""PDF, set by Typst from `booklet.typ`. The words reach it as JSON, so none can be taken for markup."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

# The last is the whole of Noto Sans CJK: it has the simplified forms too, and shows them in Chinese text.
_FONT_PACKAGES = ("fontpkg_figtree", "fontpkg_fraunces", "noto_cjk_sans_jp_regular")
# Typst runs in a process of its own: it never gives back its 80 MB, and every web process would come to hold them.
# The machine's own fonts serve only for scripts that ours lack.
_PROGRAM = "import sys, typst; typst.compile('booklet.typ', 'booklet.pdf', root='.', font_paths=sys.argv[1:])"
_SECONDS = 120


def font_folders() -> list[str]:
    return [str(files(package)) for package in _FONT_PACKAGES]


def typeset(booklet: Mapping[str, Any], pictures: Mapping[str, bytes]) -> bytes:
    """`pictures` are by the file names that `booklet` gives them."""
    with tempfile.TemporaryDirectory() as folder:
        sources = {
            "booklet.typ": (files("geodata.exports") / "booklet.typ").read_bytes(),
            "booklet.json": json.dumps(booklet).encode(),
        }
        for name, content in {**pictures, **sources}.items():
            Path(folder, name).write_bytes(content)
        subprocess.run(
            [sys.executable, "-P", "-c", _PROGRAM, *font_folders()],
            cwd=folder,
            check=True,
            timeout=_SECONDS,
            capture_output=True,
        )
        return Path(folder, "booklet.pdf").read_bytes()
