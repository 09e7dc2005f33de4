"""Filling a ruined solution by greedy insertion with noise.

Insertions are priced in constant time from each position's earliest and latest times, as in Vansteenwegen et al.,
"Iterated local search for the team orienteering problem with time windows" (2009). Offers wait in a heap and are
priced again only when they reach its top.
"""

from planner.solving.kernel.chance import uniform
from planner.solving.kernel.compiler import compiled, inlined
from planner.solving.kernel.model import HARD, Ledger, Problem, Scratch, Solution
from planner.solving.kernel.routes import insert, retime, start_at
from planner.solving.kernel.scoring import charge_arc, charge_node, node_penalty, out_of_order, penalty

_BLINK = 0.02
_SKIPPED = 0.9


@inlined
def _arc_penalty(ledger: Ledger, solution: Solution, day: int, position: int, node: int, here: int) -> float:
    """How much the penalties grow from the detour to a node, beyond what the node itself adds."""
    growth, policy = 0.0, solution.policy[day]
    previous, following = solution.spot[day, position - 1], solution.spot[day, position]
    for entry in range(len(ledger.arc_resource)):
        resource = ledger.arc_resource[entry]
        row = ledger.row[resource, day]
        if row < 0:
            continue
        used = solution.used[row]
        for own in range(ledger.node_from[node], ledger.node_from[node + 1]):
            if ledger.node_resource[own] == resource:
                used += ledger.node_use[own]
        use = ledger.arc_use
        detour = use[entry, policy, previous, here] + use[entry, policy, here, following]
        growth += penalty(ledger, row, used + detour - use[entry, policy, previous, following])
        growth -= penalty(ledger, row, used)
    return growth


@inlined
def price(
    problem: Problem, solution: Solution, scratch: Scratch, day: int, node: int, haste: float
) -> tuple[int, float, int]:
    """The best position for a node (0 for none), what it gains there, and the time that it takes from the day.

    `haste` is what a unit of waiting counts for in the choice of position.
    """
    nodes, ledger, minutes, toll = problem.nodes, problem.ledger, problem.arcs.minutes, problem.arcs.toll
    leave, latest, spot = solution.leave, solution.latest, solution.spot
    worth = nodes.prize[day, node] - node_penalty(ledger, solution.used, day, node, 1.0)
    if worth <= 0:
        return 0, 0.0, 0
    here, length, policy, size = nodes.spot[node], nodes.minutes[node], solution.policy[day], solution.size[day]
    earliest_end = nodes.windows[day, node, 0, 0] + length
    last_start = nodes.windows[day, node, 0, 1]
    for window in range(1, nodes.windows.shape[2]):
        last_start = max(last_start, nodes.windows[day, node, window, 1])
    closes = latest[day, size + 1]
    best, best_rank, best_cost, best_time = 0, 1e30, 0.0, 0
    for position in range(1, size + 2):
        free, due = leave[day, position - 1], latest[day, position]
        if free > last_start:
            break
        if due < earliest_end or due - free < length:
            continue
        previous, following = spot[day, position - 1], spot[day, position]
        arrival = free + minutes[policy, previous, here]
        start = start_at(nodes.windows, day, node, arrival)
        onward = start + length + minutes[policy, here, following]
        if onward > due or start + length + minutes[policy, here, spot[day, size + 1]] > closes:
            continue
        cost = float(toll[policy, previous, here] + toll[policy, here, following] - toll[policy, previous, following])
        if cost >= worth:
            continue
        cost += _arc_penalty(ledger, solution, day, position, node, here)
        if nodes.first[node] | nodes.then[node]:
            cost += 3 * HARD * out_of_order(nodes, solution, day, position, node)
        rank = cost + haste * (start - arrival)
        if rank < best_rank and uniform(scratch.random) > _BLINK:
            best, best_rank, best_cost = position, rank, cost
            best_time = onward - free - minutes[policy, previous, following] - (start - arrival) // 2
    return best, worth - best_cost, best_time


@inlined
def _push(scratch: Scratch, count: int, key: float, item: int) -> None:
    keys, items = scratch.heap_key, scratch.heap_item
    while count > 0 and keys[(count - 1) // 2] < key:
        keys[count], items[count] = keys[(count - 1) // 2], items[(count - 1) // 2]
        count = (count - 1) // 2
    keys[count], items[count] = key, item


@inlined
def _pop(scratch: Scratch, count: int) -> int:
    """Take the top of a heap that will have `count` entries left."""
    keys, items = scratch.heap_key, scratch.heap_item
    top, hole = items[0], 0
    while 2 * hole + 1 < count:
        child = 2 * hole + 1
        child += child + 1 < count and keys[child + 1] > keys[child]
        if keys[child] <= keys[count]:
            break
        keys[hole], items[hole] = keys[child], items[child]
        hole = child
    keys[hole], items[hole] = keys[count], items[count]
    return top


@inlined
def _share(ledger: Ledger, day: int, node: int) -> float:
    """How much of the hard upper limits, such as a budget, a node takes."""
    share = 0.0
    for entry in range(ledger.node_from[node], ledger.node_from[node + 1]):
        row = ledger.row[ledger.node_resource[entry], day]
        if row >= 0 and ledger.flat[row] > 0:
            share += ledger.node_use[entry] / (ledger.high[row] + 1)
    return share


@compiled
def recreate(problem: Problem, solution: Solution, scratch: Scratch, noise: float, haste: float) -> None:
    """Insert until nothing gains. Only touched days are offered every node; the rest, only the freed ones."""
    nodes, ledger, random = problem.nodes, problem.ledger, scratch.random
    days, total = nodes.prize.shape
    usual_minutes = 1.0
    for node in range(total):
        scratch.bias[node] = 1 - noise * uniform(random)
        usual_minutes += nodes.minutes[node] / total
    # The nodes that the noise marks down most are not even priced.
    least_bias = 1 - noise * (1 - _SKIPPED * uniform(random))
    haste *= uniform(random)
    # How much an offer is marked down for the time and for the share of a budget that it takes.
    per_time, thrift = uniform(random), 100 * uniform(random) ** 3
    count, inserted, scanned = 0, 0, 0
    day, node = 0, -1
    while True:
        # The first pass over all nodes and the second looks from the heap share one call of `price`.
        if scanned < days * total:
            scanned, node = scanned + 1, node + 1
            if node == total:
                day, node = day + 1, 0
            if not (scratch.freed[nodes.group[node]] or (scratch.touched[day] and scratch.bias[node] >= least_bias)):
                continue
            item = -1
        elif count > 0:
            count -= 1
            item = _pop(scratch, count)
            day, node = item // total, item % total
        else:
            return
        if solution.taken[nodes.group[node]] or solution.slots[day] & nodes.slot[node]:
            continue
        if solution.size[day] + 2 == solution.route.shape[1]:
            continue
        if item >= 0 and scratch.offer[item, 1] == inserted:
            place(problem, solution, day, scratch.offer[item, 0], node)
            inserted += 1
            continue
        position, gain, time = price(problem, solution, scratch, day, node, haste)
        if position and gain > 0:
            item = day * total + node
            scratch.offer[item, 0], scratch.offer[item, 1] = position, inserted
            weight = per_time * max(time, 1) + (1 - per_time) * usual_minutes
            _push(scratch, count, gain * scratch.bias[node] / (weight * (1 + thrift * _share(ledger, day, node))), item)
            count += 1


@compiled
def place(problem: Problem, solution: Solution, day: int, position: int, node: int) -> None:
    """Apply a priced insertion."""
    ledger, here = problem.ledger, problem.nodes.spot[node]
    previous, following = solution.spot[day, position - 1], solution.spot[day, position]
    charge_node(ledger, solution.used, day, node, 1.0)
    charge_arc(ledger, solution, day, previous, following, -1.0)
    charge_arc(ledger, solution, day, previous, here, 1.0)
    charge_arc(ledger, solution, day, here, following, 1.0)
    insert(problem.nodes, solution, day, position, node)
    retime(problem, solution, day)
