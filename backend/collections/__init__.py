"""Places that a traveller keeps from posts and notes."""
