"""How well pasted itineraries are read, judged and repaired."""
