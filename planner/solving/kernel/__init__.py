"""The compiled search: a team orienteering problem with time windows, side constraints and a choice of depots.

It knows only numbers. `planner.solving.encoding` says what they mean for a trip.
"""
