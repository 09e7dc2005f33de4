"""Vectors for places and wishes."""
