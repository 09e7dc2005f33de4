"""Plans written by anyone else, checked and repaired."""
