"""Backing up and restoring a whole site."""
