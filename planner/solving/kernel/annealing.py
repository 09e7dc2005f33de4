"""Large-neighbourhood search: ruin, recreate, and accept as simulated annealing does."""

import math

from planner.solving.kernel.chance import below, uniform
from planner.solving.kernel.compiler import compiled
from planner.solving.kernel.model import NEVER, Problem, Scratch, Solution
from planner.solving.kernel.recreate import recreate
from planner.solving.kernel.routes import copy, insert, retime, set_ends
from planner.solving.kernel.ruin import change_frame, force, remove_scattered, remove_strings, shed, swap_tails
from planner.solving.kernel.scoring import count_use, score


@compiled
def settle(problem: Problem, solution: Solution) -> bool:
    """Derive everything from the decisions, dropping the stops that do not fit."""
    nodes = problem.nodes
    for group in range(len(solution.taken)):
        solution.taken[group] = False
    for day in range(len(solution.size)):
        size, solution.size[day], solution.slots[day] = solution.size[day], 0, 0
        for position in range(1, size + 1):
            node = solution.route[day, position]
            if not solution.taken[nodes.group[node]] and not solution.slots[day] & nodes.slot[node]:
                following = solution.route[day, solution.size[day] + 2]
                insert(nodes, solution, day, solution.size[day] + 1, node)
                solution.route[day, solution.size[day] + 1] = following
    if not set_ends(problem, solution):
        solution.score[0], solution.score[1] = -float(NEVER), float(NEVER)
        return False
    for day in range(len(solution.size)):
        retime(problem, solution, day)
    count_use(problem, solution)
    score(problem, solution)
    return True


@compiled
def _ruin(problem: Problem, current: Solution, trial: Solution, scratch: Scratch) -> bool:
    nodes, frame, random, days = problem.nodes, problem.frame, scratch.random, len(trial.size)
    choices = len(frame.hotel_spot) + len(frame.service_spot) + len(problem.arcs.minutes) > 2
    for day in range(days):
        scratch.touched[day] = False
    reframed = choices and uniform(random) < 0.25
    node, way = below(random, len(nodes.spot)), uniform(random)
    if reframed:
        if not change_frame(problem, trial, scratch):
            return False
        if way < 0.3:
            remove_scattered(problem, trial, scratch)
    elif way < 0.05 and days > 1:
        swap_tails(problem, trial, scratch)
    elif way < 0.25:
        remove_scattered(problem, trial, scratch)
    else:
        remove_strings(problem, trial, scratch, nodes.spot[node])
    for day in range(days):
        if reframed or scratch.touched[day]:
            retime(problem, trial, day)
    if uniform(random) < (0.1 if reframed else 0.35):
        force(problem, trial, scratch, node)
        for day in range(days):
            if scratch.touched[day]:
                retime(problem, trial, day)
    count_use(problem, trial)
    if len(trial.used) and uniform(random) < 0.7:
        shed(problem, trial, scratch)
        for day in range(days):
            if scratch.touched[day]:
                retime(problem, trial, day)
        count_use(problem, trial)
    for group in range(len(trial.taken)):
        scratch.freed[group] = current.taken[group] and not trial.taken[group]
    return True


@compiled
def anneal(
    problem: Problem,
    current: Solution,
    best: Solution,
    trial: Solution,
    scratch: Scratch,
    iterations: int,
    heat: float,
    haste: float,
) -> None:
    """Walk on from `current` at one temperature, keeping `best` up to date."""
    for _ in range(iterations):
        copy(current, trial)
        if not _ruin(problem, current, trial, scratch):
            continue
        recreate(problem, trial, scratch, uniform(scratch.random), haste)
        score(problem, trial)
        if trial.score[0] > current.score[0] + heat * math.log(1 - uniform(scratch.random)):
            copy(trial, current)
            if trial.score[0] > best.score[0]:
                copy(trial, best)
