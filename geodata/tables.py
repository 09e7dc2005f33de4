"""The data files that hold tag maps, weights and typical prices."""

from functools import partial

from planner import tables

table = partial(tables.table, package="geodata")
