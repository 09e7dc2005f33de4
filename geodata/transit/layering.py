"""What every kind of public transport shares: it is one more mode, laid over the ways on the ground."""

from copy import copy
from typing import Generic, Self, TypeVar, cast

from planner.travel import Mode, Needs, Travel, suited

Ground = TypeVar("Ground", bound=Travel)


class OverGround(Generic[Ground]):
    """`ground` does the walks and the other rides."""

    modes: tuple[Mode, ...] = ("walk", "metro", "taxi")

    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._views = {Needs(): self}

    def suited(self, needs: Needs) -> Self:
        if needs not in self._views:
            view = copy(self)
            view._ground = cast(Ground, suited(self._ground, needs))
            view.modes = ("walk", "metro", *view._ground.modes[1:])
            self._views[needs] = view
        return cast(Self, self._views[needs])
