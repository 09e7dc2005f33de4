"""The travel matrices, and the few policies by which a day may choose its modes."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from planner.algebra import Select
from planner.places import Place
from planner.solving.appeal import LEG, Appeal
from planner.solving.conditions import Limit
from planner.solving.kernel.model import HARD, Arcs
from planner.solving.task import Task
from planner.travel import NO_WAY, Mode, fares_needed

Cube = NDArray[Any]  # [mode or policy, from, to]
_FAR = 100_000


class Legs:
    """The last spot is nowhere: where a day with no hotel starts and ends, at no distance from anything."""

    def __init__(self, task: Task, appeal: Appeal, spots: Sequence[Place], limits: Sequence[Limit]) -> None:
        self.modes: tuple[Mode, ...] = ("walk",) if task.brief.outing else task.travel.modes
        self.nowhere = len(spots)
        matrices = [task.travel.matrix(spots, mode) for mode in self.modes]

        def stacked(name: str) -> Cube:
            layers = [layer if (layer := getattr(m, name)) is not None else 0 * m.minutes for m in matrices]
            return np.pad(np.array(layers, np.float32), ((0, 0), (0, 1), (0, 1)))

        self.real = np.pad(~np.eye(len(spots), dtype=bool), (0, 1))
        self.figures = {name: stacked(name) * self.real for name in ("minutes", "metres", "walk_metres", "steps")}
        self.figures["price"] = stacked("fare") * self.real
        fares = np.array([fares_needed(mode, task.people) for mode in self.modes], np.float32)
        self.figures["cost"] = self.figures["price"] * fares[:, None, None]
        missing = self.figures["minutes"] == NO_WAY
        self.figures["minutes"][missing] = _FAR
        toll = self._toll(task, appeal) + HARD * 100 * missing
        uses = {index: use for index, limit in enumerate(limits) if (use := self._use(limit)).any()}
        self.choice = self._policies(toll, [(limits[index], use) for index, use in uses.items()], task.brief.days)
        self.arcs = Arcs(self._chosen(self.figures["minutes"]).astype(np.int32), self._chosen(toll).astype(np.float32))
        self.uses = {index: self._chosen(use).astype(np.float32) for index, use in uses.items()}

    def arrive_early(self, spots: set[int]) -> None:
        for spot in spots:
            self.arcs.minutes[:, :, spot] += LEG.early * self.real[:, spot]

    def favour(self, pairs: Mapping[tuple[int, int], float]) -> None:
        """Take each pair's worth off the toll of its leg, by whatever mode."""
        for (start, end), worth in pairs.items():
            self.arcs.toll[:, start, end] -= worth * self.real[start, end]

    def mode(self, policy: int, start: int, end: int) -> Mode | None:
        return self.modes[self.choice[policy, start, end]] if self.real[start, end] else None

    def _chosen(self, by_mode: Cube) -> Cube:
        return np.ascontiguousarray(np.take_along_axis(by_mode, self.choice, axis=0))

    def _toll(self, task: Task, appeal: Appeal) -> Cube:
        if task.brief.outing:  # Whole minutes are too coarse to tell which order of close stops is the shortest.
            return np.asarray(LEG.minute * self.figures["metres"] / 75)
        minutes, riding = self.figures["minutes"], np.array([mode != "walk" for mode in self.modes])[:, None, None]
        on_foot = np.where(riding, self.figures["walk_metres"] / 75, minutes)
        cycling = np.array([mode == "bike" for mode in self.modes])[:, None, None]
        on_foot += cycling * minutes / 2  # It tires about half as fast as walking.
        # One person's taxi is a bigger share of their budget, but not four times the extravagance.
        spent = self.figures["cost"] * appeal.money / max(task.people, 2)
        return np.asarray(
            LEG.minute * minutes
            + LEG.tired_minute * (np.maximum(on_foot - task.rhythm.walk, 0) + 3 * np.maximum(on_foot - 55, 0))
            + LEG.ride * (riding & ~cycling & self.real)
            + LEG.per_meal_spent * np.minimum(spent, 0.1 + spent / 3)
        )

    def _selected(self, select: Select) -> Cube:
        shape = self.figures["minutes"].shape
        others = select.places or select.categories or select.tags or select.meals or select.direction
        if others or (select.kinds and "leg" not in select.kinds):
            return np.zeros(shape, bool)
        selected = (
            np.array([not select.modes or mode in select.modes for mode in self.modes])[:, None, None] & self.real
        )
        if select.max_price is not None:
            selected &= self.figures["price"] <= select.max_price
        if select.steps is not None:
            selected &= (self.figures["steps"] > 0) == select.steps
        return selected & ~self._selected(select.unless) if select.unless else selected

    def _use(self, limit: Limit) -> Cube:
        """What each leg adds to a limit's sum: `Limit.amount` for all legs at once."""
        rule = limit.rule
        selected = self._selected(rule.select)
        value = np.ones(1, np.float32) if rule.measure == "count" else self.figures.get(rule.measure)
        if value is None:
            return np.zeros(selected.shape, np.float32)
        if rule.per == "item":
            misses = ((value > rule.bound) & (rule.op != ">=")) | ((value < rule.bound) & (rule.op != "<="))
            value = misses != limit.some
        return np.asarray(selected * value, np.float32)

    def _policies(self, toll: Cube, uses: list[tuple[Limit, Cube]], days: int) -> Cube:
        """The comfortable choice of modes, then choices that spare, or seek, what some limit counts."""
        ranked = toll + sum(HARD * (use > limit.high) for limit, use in uses if len(limit.days) == days)
        policies = [ranked.argmin(axis=0)]
        spared = np.zeros_like(toll)
        for limit, use in uses:
            usual = float(np.mean(use[(use > 0) & (toll < HARD)])) if ((use > 0) & (toll < HARD)).any() else 1.0
            if limit.high < np.inf and (limit.high > 0 or len(limit.days) < days):
                spared += use / usual
                policies.append((ranked + 300 * use / usual).argmin(axis=0))
            if limit.low > 0:
                policies.append((ranked - 25 * (use > 0)).argmin(axis=0))
        policies += [(ranked + weight * spared).argmin(axis=0) for weight in (25, 80, 2000) if spared.any()]
        return np.array(list({policy.tobytes(): policy for policy in policies}.values()))
