"""The parts of a running site, any of which can run alone and any number of times."""

WEB, PLANNING, BEAT = "web", "planning", "beat"
# Each queue has a worker to itself, so an import or a narrator that stalls never takes a place that a plan needs.
THREADS = {"narration": 8, "fetching": 4, "watching": 3}  # Watching: one for beat's round, two for trips being read.
QUEUES = (PLANNING, *THREADS)
PARTS = (WEB, *QUEUES, BEAT)
