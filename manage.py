#!/usr/bin/env python
"""Django's management commands, with the private database and Redis started around them when they are needed."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

if __name__ == "__main__":
    if not (find_spec("django") and find_spec("rattler")):  # The virtual environment is not active; ./run finds it.
        run = str(Path(__file__).resolve().with_name("run"))
        os.execv(run, [run, "manage", *sys.argv[1:]])

    from backend.cli.main import main

    main(["manage", *sys.argv[1:]])
