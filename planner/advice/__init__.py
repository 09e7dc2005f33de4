"""Advice on a trip: why wishes conflict, how good a plan is, other plans, and edits that clear a finding."""
