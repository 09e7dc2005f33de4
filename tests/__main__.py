"""`./run test`: get what the tests need, then run them. Arguments go to pytest; with none, Vitest runs as well."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from backend.pictures import tesseract
from backend.runtime import demo, frontend, private_postgres, private_redis, solver
from backend.runtime.console import plain_endings
from tests.support import chromium, nginx


def main(arguments):
    with plain_endings(), ThreadPoolExecutor(1) as beside:
        compiling = beside.submit(solver.prepare)
        private_postgres.install()
        private_redis.install()
        demo.download()
        chromium.install()
        nginx.install()
        tesseract.install()
        frontend.build()
        compiling.result()
        if not arguments and (status := frontend.npm("test")):
            sys.exit(status)
    if not any(os.path.exists(argument.partition("::")[0]) for argument in arguments):
        os.chdir(frontend.CHECKOUT)
    # A file's tests stay together and in order, since those on the shared stack may build on each other's data.
    arguments = arguments or ["--numprocesses=2", "--dist=loadfile"]
    os.execv(sys.executable, [sys.executable, "-m", "pytest", *arguments])


main(sys.argv[1:])
