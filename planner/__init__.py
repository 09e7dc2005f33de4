"""Reading, solving, checking and narrating trips. No Django, database or network."""
