"""`bench faults`: the parts of a site are killed and stalled under traffic."""
