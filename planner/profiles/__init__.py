"""Who travels: what a profile holds, what it adds to a brief, what it learns, and how it tilts a plan."""
