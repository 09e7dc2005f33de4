"""The cheapest order of one day's stops: an exact TSP with time windows.

A depth-first search, pruned by a lower bound and by the dominance between partial paths of Dumas et al., "An optimal
algorithm for the traveling salesman problem with time windows" (1995).
"""

from planner.solving.kernel.compiler import compiled
from planner.solving.kernel.model import NEVER, Bits, Floats, Problem, Solution
from planner.solving.kernel.routes import start_at


@compiled
def best_order(
    problem: Problem, solution: Solution, day: int, begin_by: int, seen: Floats, stack: Bits, costs: Floats
) -> None:
    """Reorder a day's route in place, with its first visit starting by `begin_by`. The day needs `settle` afterwards.

    `seen` is [subset, last stop, (cost, time)], full of infinity. `stack` is [4, depth] and `costs` is [2, depth].
    """
    nodes, size, policy = problem.nodes, solution.size[day], solution.policy[day]
    minutes, toll, route, spot = problem.arcs.minutes, problem.arcs.toll, solution.route, solution.spot
    end, closes = spot[day, size + 1], solution.latest[day, size + 1]
    path, clock, needs, found = 0, 1, 2, 3  # the rows of `stack`
    spent, cheapest_way_in = 0, 1  # the rows of `costs`
    least, ahead = -1e-6, 0.0
    for stop in range(1, size + 2):
        least += toll[policy, spot[day, stop - 1], spot[day, stop]]
        costs[cheapest_way_in, stop], stack[needs, stop] = 1e30, 0
        stack[found, stop] = route[day, stop]
        for other in range(size + 1):
            if other != stop:
                way_in = toll[policy, spot[day, other], spot[day, stop]]
                costs[cheapest_way_in, stop] = min(costs[cheapest_way_in, stop], way_in)
                if other and stop <= size and nodes.first[route[day, other]] & nodes.then[route[day, stop]]:
                    stack[needs, stop] |= 1 << (other - 1)
        ahead += costs[cheapest_way_in, stop]
    depth, subset = 1, 0
    stack[path, 0], stack[path, 1], stack[clock, 0], costs[spent, 0] = 0, 0, solution.leave[day, 0], 0.0
    while depth > 0:
        stack[path, depth] += 1
        stop = stack[path, depth]
        if stop > size:
            depth -= 1
            if depth:
                subset ^= 1 << (stack[path, depth] - 1)
                ahead += costs[cheapest_way_in, stack[path, depth]]
            continue
        bit = 1 << (stop - 1)
        if subset & bit or stack[needs, stop] & ~subset:
            continue
        node, previous, here = route[day, stop], spot[day, stack[path, depth - 1]], spot[day, stop]
        start = start_at(nodes.windows, day, node, stack[clock, depth - 1] + minutes[policy, previous, here])
        leave, cost = start + nodes.minutes[node], costs[spent, depth - 1] + toll[policy, previous, here]
        if start > (begin_by if depth == 1 else NEVER - 1) or leave + minutes[policy, here, end] > closes:
            continue
        if cost + ahead - costs[cheapest_way_in, stop] >= least:
            continue
        if depth == size:
            if cost + toll[policy, here, end] < least:
                least = cost + toll[policy, here, end] - 1e-6
                for position in range(1, size + 1):
                    stack[found, position] = route[day, stack[path, position]]
            continue
        if seen[subset | bit, stop, 0] <= cost and seen[subset | bit, stop, 1] <= leave:
            continue
        if cost <= seen[subset | bit, stop, 0]:
            seen[subset | bit, stop, 0], seen[subset | bit, stop, 1] = cost, leave
        subset |= bit
        ahead -= costs[cheapest_way_in, stop]
        stack[clock, depth], costs[spent, depth] = leave, cost
        depth += 1
        stack[path, depth] = 0
    for position in range(1, size + 1):
        route[day, position] = stack[found, position]
