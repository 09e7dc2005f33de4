"""Cities and their places: stored, imported, searched and curated."""
