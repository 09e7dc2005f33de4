"""Keeping each day's route and its times in step."""

from planner.base import DAY
from planner.solving.kernel.compiler import compiled, inlined
from planner.solving.kernel.model import BACK, NEVER, OUT, Frame, Ints, Nodes, Problem, Solution


@inlined
def start_at(windows: Ints, day: int, node: int, arrival: int) -> int:
    """The first start at or after an arrival, or NEVER."""
    for window in range(windows.shape[2]):
        if arrival <= windows[day, node, window, 1]:
            return max(arrival, windows[day, node, window, 0])
    return NEVER


@inlined
def _last_start(windows: Ints, day: int, node: int, limit: int) -> int:
    for window in range(windows.shape[2] - 1, -1, -1):
        if windows[day, node, window, 0] <= limit:
            return min(limit, windows[day, node, window, 1])
    return -1


@inlined
def first_day(frame: Frame, solution: Solution) -> int:
    """The day of arrival. Days before it are spent on the way."""
    return frame.service_day[solution.service[OUT]] if solution.service[OUT] >= 0 else 0


@compiled
def set_ends(problem: Problem, solution: Solution) -> bool:
    """Fix where and when each day starts and ends. False where the services leave no time even for an empty trip."""
    frame, minutes = problem.frame, problem.arcs.minutes
    days, arrival = len(solution.size), first_day(frame, solution)
    out, back = solution.service[OUT], solution.service[BACK]
    in_bed = -NEVER
    for day in range(days):
        start, end = frame.hotel_spot[solution.hotel[max(day - 1, 0)]], frame.hotel_spot[solution.hotel[day]]
        opens, closes = int(frame.opens[day]), int(frame.closes[day])
        earliest = max(in_bed + frame.least_rest - DAY, 0)
        if frame.rest:
            opens = max(opens, in_bed + frame.rest - DAY)
        if out >= 0 and day == arrival:
            start, opens = frame.service_spot[out], int(frame.service_time[out])
            earliest = opens
        leaving = back >= 0 and day == days - 1
        if leaving:
            end, closes = frame.service_spot[back], int(frame.service_time[back])
        if day < arrival:
            start, closes = end, -1
        direct = minutes[solution.policy[day], start, end]
        if leaving:
            opens = min(opens, closes - direct)
            if opens < earliest:
                return False
            if day > arrival:
                bedtime = min(solution.latest[day - 1, solution.size[day - 1] + 1], opens + DAY - frame.rest)
                solution.latest[day - 1, solution.size[day - 1] + 1] = max(bedtime, in_bed)
        elif day >= arrival:
            in_bed = opens + direct
            closes = max(closes, in_bed)
        size = solution.size[day]
        solution.spot[day, 0], solution.leave[day, 0] = start, opens
        solution.spot[day, size + 1], solution.latest[day, size + 1] = end, closes
    return True


@compiled
def remove(nodes: Nodes, solution: Solution, day: int, position: int, count: int) -> None:
    """Take out consecutive stops. The day needs `retime` afterwards."""
    for index in range(position, position + count):
        node = solution.route[day, index]
        solution.taken[nodes.group[node]] = False
        solution.slots[day] &= ~nodes.slot[node]
    size = solution.size[day]
    for index in range(position + count, size + 2):
        solution.route[day, index - count] = solution.route[day, index]
        solution.spot[day, index - count] = solution.spot[day, index]
    solution.latest[day, size + 1 - count] = solution.latest[day, size + 1]
    solution.size[day] = size - count


@compiled
def insert(nodes: Nodes, solution: Solution, day: int, position: int, node: int) -> None:
    """Put a node at a position. The day needs `retime` afterwards."""
    size = solution.size[day]
    solution.latest[day, size + 2] = solution.latest[day, size + 1]
    for index in range(size + 1, position - 1, -1):
        solution.route[day, index + 1] = solution.route[day, index]
        solution.spot[day, index + 1] = solution.spot[day, index]
    solution.route[day, position], solution.spot[day, position] = node, nodes.spot[node]
    solution.size[day] = size + 1
    solution.taken[nodes.group[node]] = True
    solution.slots[day] |= nodes.slot[node]


@compiled
def retime(problem: Problem, solution: Solution, day: int) -> None:
    """Work out a day's times and earnings, dropping any stop that no longer fits."""
    nodes, frame, policy = problem.nodes, problem.frame, solution.policy[day]
    minutes, toll = problem.arcs.minutes, problem.arcs.toll
    route, spot, leave, latest = solution.route, solution.spot, solution.leave, solution.latest
    end, closes = spot[day, solution.size[day] + 1], latest[day, solution.size[day] + 1]
    earned, idle, position = 0.0, 0, 1
    while position <= solution.size[day]:
        node, here, previous = route[day, position], spot[day, position], spot[day, position - 1]
        arrival = leave[day, position - 1] + minutes[policy, previous, here]
        start = start_at(nodes.windows, day, node, arrival)
        if start + nodes.minutes[node] + minutes[policy, here, end] > closes:
            remove(nodes, solution, day, position, 1)
            continue
        leave[day, position] = start + nodes.minutes[node]
        earned += nodes.prize[day, node] - toll[policy, previous, here]
        idle += start - arrival
        position += 1
    earned -= toll[policy, spot[day, position - 1], end]
    if solution.service[BACK] >= 0 and day == len(solution.size) - 1:
        idle += closes - leave[day, position - 1] - minutes[policy, spot[day, position - 1], end]
    solution.earned[day] = earned - frame.idle_toll * max(idle - frame.idle_free, 0)
    for position in range(solution.size[day], 0, -1):
        node, here = route[day, position], spot[day, position]
        onward = latest[day, position + 1] - minutes[policy, here, spot[day, position + 1]]
        latest[day, position] = _last_start(
            nodes.windows, day, node, min(onward, closes - minutes[policy, here, end]) - nodes.minutes[node]
        )


@compiled
def copy(source: Solution, target: Solution) -> None:
    for day in range(len(source.size)):
        for position in range(source.size[day] + 2):
            target.route[day, position] = source.route[day, position]
            target.spot[day, position] = source.spot[day, position]
            target.leave[day, position] = source.leave[day, position]
            target.latest[day, position] = source.latest[day, position]
        target.size[day], target.policy[day] = source.size[day], source.policy[day]
        target.hotel[day], target.earned[day] = source.hotel[day], source.earned[day]
        target.slots[day] = source.slots[day]
    for index in range(2):
        target.service[index], target.score[index] = source.service[index], source.score[index]
    for group in range(len(source.taken)):
        target.taken[group] = source.taken[group]
    for row in range(len(source.used)):
        target.used[row] = source.used[row]
