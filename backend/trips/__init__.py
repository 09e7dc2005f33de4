"""Stored trips: their revisions, the jobs that plan them, and their narration."""
