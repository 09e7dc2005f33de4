"""The team orienteering problem with time windows: multi-day planning in its bare form."""
