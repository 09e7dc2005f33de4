"""Trips that anyone may browse, copy and learn from."""
