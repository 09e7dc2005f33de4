"""The kernel's problem and solution, as arrays.

A node is one way to make a visit: a place, a length and the times at which it may start. A spot is a point of the
travel matrices. A policy is one choice of mode for every pair of spots, and each day follows one policy.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]
Bits = NDArray[np.int64]

NEVER = 1 << 29
OUT, BACK = 0, 1
MAX_EXACT_STOPS = 14
# What breaking a hard limit costs at the least. It outweighs anything that a few visits could earn.
HARD = 10_000.0


class Nodes(NamedTuple):
    spot: Ints
    minutes: Ints
    prize: Floats  # [day, node]
    windows: Ints  # [day, node, window, (first start, last start)], in order; unused ones are (NEVER, -1)
    group: Ints  # at most one node of a group is visited
    slot: Bits  # nodes that share a bit are not visited on the same day
    first: Bits  # a node with a bit here comes before every node with that bit in `then`
    then: Bits


class Arcs(NamedTuple):
    minutes: Ints  # [policy, from, to]
    toll: NDArray[np.float32]  # [policy, from, to]


class Ledger(NamedTuple):
    """Resources that nodes, arcs, nights and services use, summed in rows that have limits."""

    row: Ints  # [resource, day]: the row that the day's use is added to, or -1
    low: Floats  # [row]
    high: Floats
    flat: Floats  # the penalty for missing a limit by x is flat + slope x + curve x²; a flat part makes it hard
    slope: Floats
    curve: Floats
    node_from: Ints  # [node]: where its entries start in the next two
    node_resource: Ints
    node_use: Floats
    arc_resource: Ints
    arc_use: NDArray[np.float32]  # [entry of arc_resource, policy, from, to]
    night_use: Floats  # [hotel, resource]
    once: Bits  # [resource]: 1 where a hotel counts once, however many nights it has
    service_use: Floats  # [service, resource]


class Frame(NamedTuple):
    """Where and when days may start and end."""

    opens: Ints  # [day]
    closes: Ints
    hotel_spot: Ints
    hotel_prize: Floats  # for each night
    service_spot: Ints  # the services out come first, then those back; each lot is in order of time
    service_day: Ints
    service_time: Ints  # when the party is free after arriving, or must be at the station
    service_prize: Floats
    outs: int
    rest: int  # between days; 0 where days are independent
    least_rest: int
    move_toll: float  # for changing hotels; negative where that is not allowed
    idle_free: int  # a day's waiting up to this costs nothing
    idle_toll: float


class Problem(NamedTuple):
    nodes: Nodes
    arcs: Arcs
    ledger: Ledger
    frame: Frame


class Solution(NamedTuple):
    """The decisions, then what is derived from them. Position 0 of a day is its start and `size + 1` its end."""

    route: Ints  # [day, position]
    size: Ints
    policy: Ints
    hotel: Ints  # [day]: where it ends
    service: Ints  # [OUT or BACK], -1 for none
    spot: Ints  # [day, position]
    leave: Ints  # the earliest time that the party can leave a position
    latest: Ints  # the latest time that it may arrive there
    earned: Floats  # [day]
    slots: Bits  # [day]
    taken: NDArray[np.bool_]  # [group]
    used: Floats  # [row]
    score: Floats  # the objective, and the part of it lost to hard limits


class Scratch(NamedTuple):
    """Working memory, so that the kernel need not allocate."""

    random: NDArray[np.uint64]
    touched: NDArray[np.bool_]  # [day]
    freed: NDArray[np.bool_]  # [group]
    bias: Floats  # [node]
    heap_key: Floats
    heap_item: Bits
    offer: Ints  # [day * nodes + node, (position, the number of insertions made when it was priced)]


def empty_solution(problem: Problem, most_stops: int) -> Solution:
    days, frame = len(problem.frame.opens), problem.frame
    services = [0 if frame.outs else -1, len(frame.service_spot) - 1 if len(frame.service_spot) > frame.outs else -1]

    def ints(*shape: int) -> Ints:
        return np.zeros(shape, np.int32)

    return Solution(
        route=ints(days, most_stops + 2),
        size=ints(days),
        policy=ints(days),
        hotel=ints(days),
        service=np.array(services, np.int32),
        spot=ints(days, most_stops + 2),
        leave=ints(days, most_stops + 2),
        latest=ints(days, most_stops + 2),
        earned=np.zeros(days),
        slots=np.zeros(days, np.int64),
        taken=np.zeros(problem.nodes.group.max(initial=0) + 1, np.bool_),
        used=np.zeros(len(problem.ledger.low)),
        score=np.zeros(2),
    )


def new_scratch(problem: Problem, seed: int) -> Scratch:
    days, nodes = problem.nodes.prize.shape
    return Scratch(
        random=np.random.SeedSequence(seed).generate_state(1, np.uint64) | np.uint64(1),
        touched=np.zeros(days, np.bool_),
        freed=np.zeros(problem.nodes.group.max(initial=0) + 1, np.bool_),
        bias=np.zeros(nodes),
        heap_key=np.zeros(days * nodes + 1),
        heap_item=np.zeros(days * nodes + 1, np.int64),
        offer=np.zeros((days * nodes, 2), np.int32),
    )


def _no_ledger(nodes: int, days: int) -> Ledger:
    none, no_ints = np.zeros(0), np.zeros(0, np.int32)
    return Ledger(
        np.zeros((0, days), np.int32),
        low=none,
        high=none,
        flat=none,
        slope=none,
        curve=none,
        node_from=np.zeros(nodes + 1, np.int32),
        node_resource=no_ints,
        node_use=none,
        arc_resource=no_ints,
        arc_use=np.zeros((0, 0, 0, 0), np.float32),
        night_use=np.zeros((1, 0)),
        once=np.zeros(0, np.int64),
        service_use=np.zeros((0, 0)),
    )


def _fixed_frame(days: int, opens: int, closes: int) -> Frame:
    none = np.zeros(0, np.int32)
    times = np.full(days, opens, np.int32), np.full(days, closes, np.int32)
    return Frame(*times, np.zeros(1, np.int32), np.zeros(1), none, none, none, np.zeros(0), 0, 0, 0, -1.0, 0, 0.0)


def plain_problem(minutes: Ints, prize: Floats, windows: Ints, arcs: Arcs, opens: int, closes: int) -> Problem:
    """Independent days from spot 0 and back to it, with node n at spot n + 1 and no side constraints."""
    days, count = prize.shape
    each, no_bits = np.arange(count, dtype=np.int32), np.zeros(count, np.int64)
    nodes = Nodes(each + 1, minutes, prize, windows, each, no_bits, no_bits, no_bits)
    return Problem(nodes, arcs, _no_ledger(count, days), _fixed_frame(days, opens, closes))
