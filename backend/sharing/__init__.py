"""Read-only links to trips."""
