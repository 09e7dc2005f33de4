import psutil
import pytest


class Family:
    """The processes that a command has started, remembered so that a test can see them end."""

    def __init__(self, command):
        self.members = psutil.Process(command.pid).children(recursive=True)

    def named(self, text):
        return [process for process in self.living() if text in " ".join(process.cmdline())]

    def living(self):
        return [process for process in self.members if _lives(process)]


def _lives(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def family():
    return Family
