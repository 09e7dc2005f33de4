"""Tastes, worked out from what a traveller did with single places."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from planner import categories
from planner.profiles.profile import Profile, is_taste
from planner.tables import table

Act = Literal["kept", "added", "removed"]
_LEARNING = table("profiles")["learning"]


@dataclass(frozen=True)
class Impression:
    """All that is known of one traveller and one place."""

    categories: tuple[str, ...]
    act: Act | None = None
    stars: int | None = None
    been: bool = False

    @property
    def verdict(self) -> tuple[float, float]:
        """From -1 to 1, and how much that counts. Stars overrule what was done in a plan."""
        if self.stars:
            return (self.stars - 3) / 2, 1
        liking, weight = _LEARNING["acts"][self.act] if self.act else (0, 0)
        return liking, weight


@dataclass(frozen=True)
class Learned:
    category: str
    score: float
    """From -1 to 1. Little evidence keeps it near 0."""
    places: int
    support: frozenset[int] = frozenset()
    """Which of the impressions speak for it."""


def learned_from(impressions: Iterable[Impression], profile: Profile) -> list[Learned]:
    """The best liked first. What the traveller has stated or corrected is not second-guessed."""
    settled = {*profile.likes, *profile.dislikes, *categories.with_broader(profile.muted)}
    verdicts: dict[str, dict[int, tuple[float, float]]] = defaultdict(dict)
    for at, each in enumerate(impressions):
        for category in each.categories if each.verdict[1] else ():
            verdicts[category][at] = each.verdict
    found = (_learned(name, said) for name, said in verdicts.items() if is_taste(name) and name not in settled)
    clear = (each for each in found if abs(each.score) >= _LEARNING["faint"])
    return sorted(clear, key=lambda each: (-each.score, -len(categories.with_broader((each.category,))), each.category))


def _learned(category: str, verdicts: dict[int, tuple[float, float]]) -> Learned:
    weight = sum(weight for _, weight in verdicts.values()) + _LEARNING["doubt"]
    score = sum(liking * weight for liking, weight in verdicts.values()) / weight
    return Learned(category, score, len(verdicts), frozenset(at for at, said in verdicts.items() if said[0] > 0))


def is_firm(taste: Learned) -> bool:
    return bool(abs(taste.score) >= _LEARNING["firm"])


def firm_likes(learned: Sequence[Learned], profile: Profile) -> list[str]:
    """The few that are sure enough to be put in a brief.

    None implies another, and each rests mostly on places of its own: liking four churches is not also liking history.
    """
    chosen: list[str] = []
    explained: set[int] = set()
    for each in learned:
        related = any(_related(each.category, other) for other in (*chosen, *profile.likes, *profile.dislikes))
        if each.score > 0 and is_firm(each) and not related and 2 * len(each.support - explained) > len(each.support):
            chosen.append(each.category)
            explained |= each.support
    return chosen[: _LEARNING["most_likes"]]


def _related(one: str, other: str) -> bool:
    return one in categories.with_broader((other,)) or other in categories.with_broader((one,))
