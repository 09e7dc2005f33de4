"""Quickest paths between any points, over the edges of a network that one mode may use."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra
from shapely.ops import substring

from geodata.arrays import Flags, Floats
from geodata.plane import Plane, Points
from geodata.streets.network import UNITS_A_DEGREE, Edge, Network

STEPS_EFFORT = 2
ONE_STEP_METRES = 0.3
MAX_GAP_METRES = 300
# A network with more junctions than this is searched only so far from each start, which bounds a matrix's time.
SMALL_NETWORK = 12_000
REACH_METRES = 3000
MAX_CELLS = 4_000_000
CACHED_SPOTS = 4096

# A weight is one whole number: effort in its high bits, then length (both in decimetres), then a count of stairs.
# Sums are exact in a float, so every search agrees on a pair, and a path's figures are known without tracing it.
_LENGTH, _EFFORT = 2.0**9, 2.0**31


def _weight(metres: Floats, steps: Flags | bool = False, slowness: Floats | float = 1) -> Floats:
    effort = metres * np.where(steps, STEPS_EFFORT, slowness)
    return np.rint(effort * 10) * _EFFORT + np.rint(metres * 10) * _LENGTH + (steps & (metres > ONE_STEP_METRES))


@dataclass(frozen=True)
class Lengths:
    """From each start (row) to each end (column). NaN where the streets give no answer."""

    metres: Floats
    effort: Floats
    """Metres of level street that would take as long."""
    steps: Flags
    gaps: tuple[Floats, Floats]
    """From each start, and from each end, to its street."""


@dataclass(frozen=True)
class _Spots:
    """Where points join the network."""

    edge: NDArray[np.intp]
    along: Floats
    gap: Floats
    junctions: NDArray[np.intp]
    to_junctions: Floats


class Router:
    """Holds only the largest connected part of the network. It never changes, so threads can share it."""

    def __init__(self, network: Network, allowed: Flags, plane: Plane, slowness: Floats | None = None) -> None:
        """`allowed` and `slowness` have an entry for each edge."""
        kept = _main_part(network, allowed)
        self._slowness = np.ones(len(kept)) if slowness is None else slowness[kept]
        owners = np.repeat(np.arange(len(kept)), network.sizes[kept])
        usable = np.zeros(len(network.sizes), dtype=bool)
        usable[kept] = True
        points = plane.metres(network.points[np.repeat(usable, network.sizes)] / UNITS_A_DEGREE)
        self._lines = shapely.linestrings(points, indices=owners)
        self._metres = shapely.length(self._lines)
        self._steps = network.flags[kept] & Edge.STEPS > 0
        junctions, ends = np.unique(network.ends[kept], return_inverse=True)
        self._ends, self._size = ends.reshape(-1, 2), len(junctions)
        self._graph, self._edges = self._link()
        self._reach = np.inf if self._size <= SMALL_NETWORK else REACH_METRES * 10 * _EFFORT
        on_ground = np.flatnonzero(network.flags[kept] & Edge.OFF_GROUND == 0)
        self._doors = on_ground if len(on_ground) else np.arange(len(kept))
        self._tree = shapely.STRtree(self._lines[self._doors])
        # A route asks for its lengths and then for its path, and the next one starts where it ends.
        self._spot = lru_cache(CACHED_SPOTS)(lambda x, y: self._find_spots(np.array([[x, y]])))
        self._tree_from = lru_cache(max(1, MAX_CELLS // 8 // self._size))(self._search_from)

    def lengths(self, starts: Points, ends: Points) -> Lengths:
        sources, targets = self._spots(starts), self._spots(ends)
        weights = self._along_one_edge(sources, targets)
        for rows, found in self._searches(starts, sources):
            weights[rows] = np.minimum(weights[rows], (found[:, targets.junctions] + targets.to_junctions).min(axis=2))
        weights[np.isinf(weights) | (weights > self._reach)] = np.nan
        weights[sources.gap > MAX_GAP_METRES, :] = np.nan
        weights[:, targets.gap > MAX_GAP_METRES] = np.nan
        effort, rest = np.divmod(weights + _weight(sources.gap)[:, None] + _weight(targets.gap), _EFFORT)
        metres, stairs = np.divmod(rest, _LENGTH)
        return Lengths(metres / 10, effort / 10, stairs > 0, (sources.gap, targets.gap))

    def path(self, start: Points, end: Points) -> Points | None:
        """The way that `lengths` measures, however far it is. None if either point is far from every street."""
        source, target = self._spots(start[None]), self._spots(end[None])
        if max(source.gap[0], target.gap[0]) > MAX_GAP_METRES:
            return None
        for limit in dict.fromkeys((self._reach, np.inf)):
            found, previous = self._tree_from(*start.tolist(), limit)
            arrivals = found[target.junctions[0]] + target.to_junctions[0]
            if arrivals.min() <= limit:
                break
        if self._along_one_edge(source, target)[0, 0] <= arrivals.min():
            pieces = [(source.edge[0], source.along[0], target.along[0])]
        else:
            junctions = [target.junctions[0, arrivals.argmin()]]
            while previous[junctions[-1]] != self._size:
                junctions.append(previous[junctions[-1]])
            pieces = self._pieces(source, junctions[::-1], target)
        return np.concatenate([start[None], *(self._points(*piece) for piece in pieces), end[None]])

    def _searches(self, starts: Points, sources: _Spots) -> Iterator[tuple[NDArray[np.intp], Floats]]:
        """Batches of starts, each with the weights from them to every junction."""
        if len(starts) == 1:
            yield np.arange(1), self._tree_from(*starts[0].tolist(), self._reach)[0][None]
            return
        graph, batch = self._with_sources(sources), max(1, MAX_CELLS // self._size)
        for first in range(0, len(starts), batch):
            rows = np.arange(first, min(first + batch, len(starts)))
            yield rows, dijkstra(graph, indices=self._size + rows, limit=self._reach)

    def _search_from(self, x: float, y: float, limit: float) -> tuple[Floats, NDArray[np.int32]]:
        graph = self._with_sources(self._spot(x, y))
        found, previous = dijkstra(graph, indices=self._size, limit=limit, return_predecessors=True)
        return found, previous

    def _link(self) -> tuple[csr_array, NDArray[np.intp]]:
        """The graph, and the edge behind each of its entries: the quickest, where several join two junctions."""
        edges = np.tile(np.arange(len(self._ends)), 2)
        tails, heads = np.concatenate([self._ends, self._ends[:, ::-1]]).T
        weights = _weight(self._metres, self._steps, self._slowness)[edges]
        order = np.lexsort((weights, heads, tails))
        order = order[np.unique((tails * self._size + heads)[order], return_index=True)[1]]
        rows = np.searchsorted(tails[order], np.arange(self._size + 1))
        return csr_array((weights[order], heads[order], rows), shape=(self._size, self._size)), edges[order]

    def _spots(self, points: Points) -> _Spots:
        return self._spot(*points[0].tolist()) if len(points) == 1 else self._find_spots(points)

    def _find_spots(self, points: Points) -> _Spots:
        shapes = shapely.points(points)
        edge = self._doors[self._tree.nearest(shapes)]
        along = np.nan_to_num(shapely.line_locate_point(self._lines[edge], shapes))
        to_ends = np.column_stack((along, np.maximum(self._metres[edge] - along, 0)))
        gap = shapely.distance(self._lines[edge], shapes)
        weights = _weight(to_ends, self._steps[edge, None], self._slowness[edge, None])
        return _Spots(edge, along, gap, self._ends[edge], weights)

    def _with_sources(self, sources: _Spots) -> csr_array:
        """The graph with one more junction for each source, which can be left but not entered."""
        graph, count = self._graph, len(sources.edge)
        return csr_array(
            (
                np.concatenate([graph.data, sources.to_junctions.ravel()]),
                np.concatenate([graph.indices, sources.junctions.ravel()], dtype=np.int32),
                np.concatenate([graph.indptr, graph.nnz + 2 * np.arange(1, count + 1)], dtype=np.int32),
            ),
            shape=(self._size + count, self._size + count),
        )

    def _along_one_edge(self, sources: _Spots, targets: _Spots) -> Floats:
        apart = np.abs(sources.along[:, None] - targets.along)
        direct = _weight(apart, self._steps[targets.edge], self._slowness[targets.edge])
        return np.where(sources.edge[:, None] == targets.edge, direct, np.inf)

    def _pieces(self, source: _Spots, junctions: list[int], target: _Spots) -> list[tuple[int, float, float]]:
        """Each edge of a path, with how far along it the path joins and leaves."""

        def at(edge: int, junction: int) -> float:
            return 0.0 if self._ends[edge, 0] == junction else self._metres[edge]

        pieces = [(source.edge[0], source.along[0], at(source.edge[0], junctions[0]))]
        for tail, head in pairwise(junctions):
            first, last = self._graph.indptr[tail : tail + 2]
            edge = self._edges[first + self._graph.indices[first:last].searchsorted(head)]
            pieces.append((edge, at(edge, tail), at(edge, head)))
        return [*pieces, (target.edge[0], at(target.edge[0], junctions[-1]), target.along[0])]

    def _points(self, edge: int, first: float, last: float) -> Points:
        if abs(last - first) < self._metres[edge]:
            return shapely.get_coordinates(substring(self._lines[edge], first, last))
        return shapely.get_coordinates(self._lines[edge])[:: 1 if first < last else -1]


def _main_part(network: Network, allowed: Flags) -> NDArray[np.intp]:
    """The edges of the connected part that has most of them."""
    usable = np.flatnonzero(allowed)
    size = int(network.ends.max()) + 1
    graph = csr_array((np.ones(len(usable)), tuple(network.ends[usable].T)), shape=(size, size))
    parts = connected_components(graph, directed=False)[1][network.ends[usable, 0]]
    return usable[parts == np.bincount(parts).argmax()]
