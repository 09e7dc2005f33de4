"""What links places, and the stories told from it."""
