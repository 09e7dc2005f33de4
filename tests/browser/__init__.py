"""A package, so that the one Chromium is closed when these tests end."""
