"""Ways to break part of a solution.

The chief one removes strings of stops that lie near each other, after Christiaens and Vanden Berghe, "Slack induction
by string removals for vehicle routing problems" (2020).
"""

from planner.solving.kernel.chance import below, uniform
from planner.solving.kernel.compiler import compiled
from planner.solving.kernel.model import BACK, HARD, NEVER, OUT, Problem, Scratch, Solution
from planner.solving.kernel.routes import first_day, insert, remove, set_ends, start_at
from planner.solving.kernel.scoring import charge_node, node_penalty

_LONGEST_STRING = 10


@compiled
def remove_strings(problem: Problem, solution: Solution, scratch: Scratch, near: int) -> None:
    """From one to three days, remove the stops around the one nearest to the spot `near`."""
    random, days = scratch.random, len(solution.size)
    for _ in range(1 + below(random, min(days, 3))):
        day, middle, nearest = below(random, days), 0, 1e30
        for other in range(days):
            # Noise lets days that are far away take their turn.
            handicap = 1 + 3 * uniform(random) ** 2 + 1000 * scratch.touched[other]
            for position in range(1, solution.size[other] + 1):
                distance = (problem.arcs.minutes[0, near, solution.spot[other, position]] + 1) * handicap
                if distance < nearest:
                    day, middle, nearest = other, position, distance
        scratch.touched[day] = True
        if middle:
            size = solution.size[day]
            count = 1 + below(random, 1 + below(random, min(size, _LONGEST_STRING)) if size < 8 else _LONGEST_STRING)
            count = min(count, size)
            start = min(max(middle - below(random, count), 1), size - count + 1)
            remove(problem.nodes, solution, day, start, count)


@compiled
def remove_scattered(problem: Problem, solution: Solution, scratch: Scratch) -> None:
    """Remove stops here and there, or empty one day."""
    random = scratch.random
    day = below(random, len(solution.size))
    scratch.touched[day] = True
    if uniform(random) < 0.15:
        remove(problem.nodes, solution, day, 1, solution.size[day])
        return
    for _ in range(2 + below(random, 6)):
        if solution.size[day]:
            scratch.touched[day] = True
            remove(problem.nodes, solution, day, 1 + below(random, solution.size[day]), 1)
        if uniform(random) < 0.4:
            day = below(random, len(solution.size))


@compiled
def force(problem: Problem, solution: Solution, scratch: Scratch, node: int) -> None:
    """Put a node in whatever it costs; `retime` then drops what it crowds out.

    Greedy insertion alone never opens a distant neighbourhood, nor gives up several stops for one.
    """
    nodes, minutes = problem.nodes, problem.arcs.minutes
    day = below(scratch.random, len(solution.size))
    if solution.taken[nodes.group[node]] or solution.size[day] + 2 == solution.route.shape[1]:
        return
    for position in range(solution.size[day], 0, -1):
        if nodes.slot[solution.route[day, position]] & nodes.slot[node]:
            remove(nodes, solution, day, position, 1)
    best, least, here, policy = 0, 1e30, nodes.spot[node], solution.policy[day]
    for position in range(1, solution.size[day] + 2):
        previous, following = solution.spot[day, position - 1], solution.spot[day, position]
        arrival = solution.leave[day, position - 1] + minutes[policy, previous, here]
        start = start_at(nodes.windows, day, node, arrival)
        delay = start - arrival + minutes[policy, previous, here] + minutes[policy, here, following]
        delay = (delay - minutes[policy, previous, following]) * (1 + uniform(scratch.random))
        if start < NEVER and delay < least:
            best, least = position, delay
    if best:
        insert(nodes, solution, day, best, node)
    scratch.touched[day] = True


@compiled
def swap_tails(problem: Problem, solution: Solution, scratch: Scratch) -> None:
    """Exchange what two days do after some time, or the whole of them."""
    nodes, random, days = problem.nodes, scratch.random, len(solution.size)
    one = below(random, days)
    two = (one + 1 + below(random, days - 1)) % days
    cut = solution.leave[one, below(random, solution.size[one] + 1)] if uniform(random) < 0.7 else -1
    kept_one, kept_two = 0, 0
    while kept_one < solution.size[one] and solution.leave[one, kept_one + 1] <= cut:
        kept_one += 1
    while kept_two < solution.size[two] and solution.leave[two, kept_two + 1] <= cut:
        kept_two += 1
    moved_one, moved_two = solution.size[one] - kept_one, solution.size[two] - kept_two
    tails = scratch.heap_item
    for index in range(moved_one):
        tails[index] = solution.route[one, kept_one + 1 + index]
    for index in range(moved_two):
        tails[moved_one + index] = solution.route[two, kept_two + 1 + index]
    remove(nodes, solution, one, kept_one + 1, moved_one)
    remove(nodes, solution, two, kept_two + 1, moved_two)
    for index in range(moved_one + moved_two):
        day, node = two if index < moved_one else one, tails[index]
        if not solution.slots[day] & nodes.slot[node] and solution.size[day] + 2 < solution.route.shape[1]:
            insert(nodes, solution, day, solution.size[day] + 1, node)
    scratch.touched[one] = scratch.touched[two] = True


@compiled
def _other_option(scratch: Scratch, current: int, first: int, end: int) -> int:
    if uniform(scratch.random) < 0.5:
        return first + below(scratch.random, end - first)
    return min(max(current + below(scratch.random, 7) - 3, first), end - 1)


@compiled
def change_frame(problem: Problem, solution: Solution, scratch: Scratch) -> bool:
    """Try other hotels, services or modes. False where the result cannot be travelled at all."""
    frame, random, days = problem.frame, scratch.random, len(solution.size)
    services, policies = len(frame.service_spot), len(problem.arcs.minutes)
    while True:
        kind = below(random, 4)
        if kind == 0 and frame.outs:
            arrival = first_day(frame, solution)
            solution.service[OUT] = _other_option(scratch, solution.service[OUT], 0, frame.outs)
            scratch.touched[arrival] = scratch.touched[first_day(frame, solution)] = True
        elif kind == 1 and services > frame.outs:
            solution.service[BACK] = _other_option(scratch, solution.service[BACK], frame.outs, services)
            scratch.touched[days - 1] = True
        elif kind == 2:
            first, last, hotel = 0, days - 1, below(random, len(frame.hotel_spot))
            if frame.move_toll >= 0 and days > 2 and uniform(random) < 0.6:
                first = below(random, days - 1)
                last = first + below(random, days - 1 - first)
                last += last == days - 2
            for day in range(first, last + 1):
                solution.hotel[day] = hotel
        else:
            policy, day, everywhere = below(random, policies), below(random, days), uniform(random) < 0.3
            scratch.touched[day] = True
            for other in range(days):
                if everywhere or other == day:
                    solution.policy[other] = policy
        # Under a budget, a dearer choice here is only possible with a cheaper one there.
        if uniform(random) < 0.65:
            return set_ends(problem, solution)


@compiled
def shed(problem: Problem, solution: Solution, scratch: Scratch) -> None:
    """Remove stops that push a hard limit over. The ledger must be up to date."""
    days = len(solution.size)
    offset = below(scratch.random, days)
    for turn in range(days):
        day = (offset + turn) % days
        for position in range(solution.size[day], 0, -1):
            node = solution.route[day, position]
            if node_penalty(problem.ledger, solution.used, day, node, -1.0) < -HARD / 50:
                charge_node(problem.ledger, solution.used, day, node, -1.0)
                remove(problem.nodes, solution, day, position, 1)
                scratch.touched[day] = True
