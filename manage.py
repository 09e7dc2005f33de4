#!/usr/bin/env python
"""Django's management commands, with the private database and Redis started around them when they are needed."""

import sys

from backend.cli.main import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])
