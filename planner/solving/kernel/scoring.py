"""The objective: what the days earn, less the penalties of the ledger."""

from planner.solving.kernel.compiler import compiled, inlined
from planner.solving.kernel.model import BACK, HARD, OUT, Floats, Ledger, Nodes, Problem, Solution
from planner.solving.kernel.routes import first_day


@inlined
def penalty(ledger: Ledger, row: int, used: float) -> float:
    miss = max(used - ledger.high[row], ledger.low[row] - used)
    return ledger.flat[row] + miss * (ledger.slope[row] + miss * ledger.curve[row]) if miss > 0 else 0.0


@inlined
def node_penalty(ledger: Ledger, used: Floats, day: int, node: int, sign: float) -> float:
    """How much the penalties grow when a node is added (sign 1) or taken out (-1), its arcs aside."""
    growth = 0.0
    for entry in range(ledger.node_from[node], ledger.node_from[node + 1]):
        row = ledger.row[ledger.node_resource[entry], day]
        if row >= 0:
            growth += penalty(ledger, row, used[row] + sign * ledger.node_use[entry]) - penalty(ledger, row, used[row])
    return growth


@inlined
def charge_node(ledger: Ledger, used: Floats, day: int, node: int, sign: float) -> None:
    for entry in range(ledger.node_from[node], ledger.node_from[node + 1]):
        row = ledger.row[ledger.node_resource[entry], day]
        if row >= 0:
            used[row] += sign * ledger.node_use[entry]


@inlined
def charge_arc(ledger: Ledger, solution: Solution, day: int, start: int, end: int, sign: float) -> None:
    for entry in range(len(ledger.arc_resource)):
        row = ledger.row[ledger.arc_resource[entry], day]
        if row >= 0:
            solution.used[row] += sign * ledger.arc_use[entry, solution.policy[day], start, end]


@compiled
def count_use(problem: Problem, solution: Solution) -> None:
    """Add up the ledger afresh."""
    ledger, used, days = problem.ledger, solution.used, len(solution.size)
    if len(used) == 0:
        return
    for row in range(len(used)):
        used[row] = 0.0
    arrival = first_day(problem.frame, solution)
    for day in range(arrival, days):
        for position in range(1, solution.size[day] + 2):
            charge_arc(ledger, solution, day, solution.spot[day, position - 1], solution.spot[day, position], 1.0)
            if position <= solution.size[day]:
                charge_node(ledger, used, day, solution.route[day, position], 1.0)
    for resource in range(len(ledger.once)):
        for day in range(arrival, days - 1):
            row, hotel = ledger.row[resource, day], solution.hotel[day]
            counts = row >= 0
            for earlier in range(arrival, day if ledger.once[resource] else 0):
                counts &= solution.hotel[earlier] != hotel or ledger.row[resource, earlier] != row
            if counts:
                used[row] += ledger.night_use[hotel, resource]
        for way in (OUT, BACK):
            row = ledger.row[resource, 0 if way == OUT else days - 1]
            if row >= 0 and solution.service[way] >= 0:
                used[row] += ledger.service_use[solution.service[way], resource]


@compiled
def out_of_order(nodes: Nodes, solution: Solution, day: int, position: int, node: int) -> int:
    """How many stops a node would be on the wrong side of, if it came just before `position`."""
    wrong = 0
    for other_day in range(len(solution.size)):
        for other_position in range(1, solution.size[other_day] + 1):
            other = solution.route[other_day, other_position]
            if other_day < day or (other_day == day and other_position < position):
                wrong += (nodes.first[node] & nodes.then[other]) != 0
            elif other != node:
                wrong += (nodes.then[node] & nodes.first[other]) != 0
    return wrong


@compiled
def score(problem: Problem, solution: Solution) -> None:
    """Set `solution.score` from its earnings and its use of the ledger."""
    nodes, ledger, frame, days = problem.nodes, problem.ledger, problem.frame, len(solution.size)
    value, broken = 0.0, 0.0
    arrival = first_day(frame, solution)
    for day in range(arrival, days):
        value += solution.earned[day]
        if day < days - 1:
            value += frame.hotel_prize[solution.hotel[day]]
            if day > arrival and solution.hotel[day] != solution.hotel[day - 1]:
                value -= frame.move_toll
        for position in range(1, solution.size[day] + 1):
            if nodes.first[solution.route[day, position]]:
                broken += HARD / 2 * out_of_order(nodes, solution, day, position, solution.route[day, position])
    for way in (OUT, BACK):
        if solution.service[way] >= 0:
            value += frame.service_prize[solution.service[way]]
    for row in range(len(solution.used)):
        if ledger.flat[row] > 0:
            broken += penalty(ledger, row, solution.used[row])
        else:
            value -= penalty(ledger, row, solution.used[row])
    solution.score[0], solution.score[1] = value - broken, broken
