"""City walks: what the solver and the checker do differently for a few hours on foot."""
