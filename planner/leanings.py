"""What a plan should lean towards, beyond its brief. Leanings only steer the search: no validator reads them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from pydantic import Field

from planner.base import Language, Value

Key = TypeVar("Key")
Source = Literal["profile", "collection", "wish", "library", "story"]
MOST_REASONS = 3


class Reason(Value):
    """Why a place is in a plan, as one short sentence."""

    source: Source
    en: str
    zh: str
    private: bool = Field(default=False, description="For the trip's owner only.")

    def text(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


Reasons = Mapping[str, tuple[Reason, ...]]


@dataclass(frozen=True, eq=False)
class Leanings:
    """All by place id. Worth is in the points of `data/appeal.toml`, and may be negative."""

    worth: Mapping[str, float] = field(default_factory=dict)
    reasons: Reasons = field(default_factory=dict)
    pairs: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """Worth for going straight from the first to the second."""
    minutes: Mapping[str, int] = field(default_factory=dict)
    """How long a visit should last."""
    times: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """Between which minutes of the day a visit had best start."""
    starts: tuple[tuple[tuple[str, ...], ...], ...] = ()
    """Solutions for the search to start from: each is days of places in order."""
    shares: tuple[frozenset[str], ...] = ()
    """For each person of a group, the sights that suit them. Each is due an equal part of the trip."""

    def __or__(self, other: "Leanings") -> "Leanings":
        """Worth adds up and reasons follow one another. Of two lengths or times for a place, the left one stands."""
        return Leanings(
            worth=_summed(self.worth, other.worth),
            reasons=joined(self.reasons, other.reasons),
            pairs=_summed(self.pairs, other.pairs),
            minutes={**other.minutes, **self.minutes},
            times={**other.times, **self.times},
            starts=self.starts + other.starts,
            shares=self.shares + other.shares,
        )

    def reasons_for(self, places: Collection[str]) -> dict[str, tuple[Reason, ...]]:
        return {id: self.reasons[id][:MOST_REASONS] for id in sorted(places) if self.reasons.get(id)}


def joined(first: Reasons, second: Reasons) -> dict[str, tuple[Reason, ...]]:
    return {**first, **{id: tuple(dict.fromkeys((*first.get(id, ()), *more))) for id, more in second.items()}}


def _summed(first: Mapping[Key, float], second: Mapping[Key, float]) -> dict[Key, float]:
    return {**first, **{key: first.get(key, 0) + worth for key, worth in second.items()}}
