"""How the people on a trip, and what they have seen before, change what each place is worth."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import get_args

from planner.base import Language
from planner.categories import is_snack
from planner.habits import usual_minutes
from planner.leanings import Leanings, Reason
from planner.messages import listed
from planner.places import Place
from planner.profiles.filling import coming, kind_of, spoken_for
from planner.profiles.learning import Impression, Learned, firm_likes
from planner.profiles.profile import Diet, Profile
from planner.reading.vocabulary import liking
from planner.solving.appeal import SIGHT, Appeal
from planner.solving.task import Task
from planner.tables import table

_SIGHT, _MEAL, _PAST = (SimpleNamespace(**table("profiles")[name]) for name in ("sight", "meal", "past"))
_UNSUITED: Mapping[str, Sequence[str]] = table("profiles")["unsuited"]


@dataclass(frozen=True)
class Known:
    """One traveller, with what was learned about them."""

    profile: Profile
    learned: Sequence[Learned] = ()
    impressions: Mapping[str, Impression] = field(default_factory=dict)
    """By the id that a place has in the trip."""


@dataclass(frozen=True)
class _Taster:
    likes: frozenset[str]
    inklings: Mapping[str, float]
    """Tastes that only tip the balance, from -1 to 1."""
    wording: str | None = None
    """The sentence that says why a place suits them. A member's tastes are told to nobody, so they have none."""
    name: str = ""


def leanings_of(task: Task, owner: Known, members: Sequence[Known] = ()) -> Leanings:
    """The likes of the owner and their companions count only while the brief has them, so removing a chip ends one."""
    weigher = _Weigher(task, owner, members)
    places = [place for place in task.places if place.kind != "station" and not place.own]
    return Leanings(
        worth={place.id: worth for place in places if (worth := weigher.worth(place))},
        reasons={place.id: reasons for place in places if (reasons := tuple(weigher.reasons(place)))},
        shares=weigher.shares(places),
    )


class _Weigher:
    def __init__(self, task: Task, owner: Known, members: Sequence[Known]) -> None:
        self.task, self.owner, self.appeal = task, owner, Appeal(task)
        interests = task.brief.interests
        self.filled = frozenset(each.category for each in interests if each.origin.how == "profile")
        self.stated = frozenset(each.category for each in interests) - self.filled
        self.people = [self._owner(), *self._companions(), *map(_member, members)]
        self.liked = frozenset().union(*(person.likes for person in self.people))
        self.has_sight_likes = any(kind_of(name) == "sight" for name in self.liked - self.stated)
        self.own_diets = [diet for diet in get_args(Diet) if diet in self.filled]
        self.diets = {*self.own_diets, *(diet for each in members for diet in each.profile.diets)}
        self.planned = task.previous.itinerary.place_ids if task.previous else set()
        self._said: dict[tuple[object, ...], Reason] = {}

    def _owner(self) -> _Taster:
        profile, learned, said = self.owner.profile, self.owner.learned, spoken_for(self.task.brief)
        firm = firm_likes(learned, profile)
        # With a firm like's chip removed, whatever was learned from the same places is dropped too.
        unwanted = [each.support for each in learned if each.category in firm and each.category not in self.filled]
        dropped = frozenset[int]().union(*unwanted)
        inklings = {
            each.category: each.score
            for each in learned
            if kind_of(each.category) not in said
            and (each.score < 0 or (each.category not in firm and not each.support <= dropped))
        }
        return _Taster(self.stated | self.filled.intersection([*profile.likes, *firm]), inklings, "yours")

    def _companions(self) -> Iterator[_Taster]:
        for each in coming(self.task.brief, self.owner.profile):
            yield _Taster(self.filled.intersection(each.likes), dict.fromkeys(each.dislikes, -1), "theirs", each.name)

    def worth(self, place: Place) -> float:
        past = self._past(place)
        if place.kind == "hotel":
            return past * _PAST.meal
        if place.kind == "food":
            liked = not (self.liked - self.appeal.interests).isdisjoint(place.categories)
            return float(
                _MEAL.liked * liked + _MEAL.inkling * self._inkling(place) + self._diet(place) + past * _PAST.meal
            )
        usual, length = max(self.appeal.sight(place), 0), (usual_minutes(place) / 60) ** SIGHT.length_power
        worth = usual * (1 + _SIGHT.inkling * self._inkling(place))
        if fans := sum(not person.likes.isdisjoint(place.categories) for person in self.people):
            if self.appeal.interests.isdisjoint(place.categories):  # A member's like, which the brief does not hold.
                worth *= SIGHT.interest
            if self.has_sight_likes:
                worth += length * (_SIGHT.liked + _SIGHT.liked_fame * place.prominence) * _SIGHT.shared ** (fans - 1)
        elif self.has_sight_likes:
            worth *= _SIGHT.must_see if place.prominence >= SIGHT.for_everyone else _SIGHT.other
        # The search is paid for answering each interest, which would bring back the very sights that taught it.
        again = _PAST.for_an_interest * len(self.filled.intersection(place.categories)) if past < 0 else 0
        return float(worth * (1 + past) + again - usual)

    def _inkling(self, place: Place) -> float:
        """The mean over the party of each person's strongest feeling. It never speaks against the request."""
        if not self.stated.isdisjoint(place.categories):
            return 0
        feelings = (
            max((person.inklings.get(name, 0) for name in place.categories), key=abs, default=0)
            for person in self.people
            if person.inklings
        )
        return sum(feelings) / len(self.people)

    def _past(self, place: Place) -> float:
        """A share of its worth. Rating a stop while on the trip does not throw it out of that trip."""
        if (seen := self.owner.impressions.get(place.id)) is None:
            return 0
        if seen.stars and seen.stars < 3:
            return float(_PAST.disliked)
        if place.id in self.planned:
            return 0
        if place.kind != "sight" and seen.stars and seen.stars > 3:
            return float(_PAST.favourite)
        if seen.been and place.kind != "hotel":
            return float(_PAST.seen)
        return float(_PAST.removed if seen.act == "removed" else 0)

    def _diet(self, place: Place) -> float:
        worth = 0.0
        for diet in self.diets if not is_snack(place.categories) else ():
            if _serves(place, diet):
                worth += _MEAL.diet
            elif self.stated.isdisjoint(place.categories) and (
                place.tags.get(f"diet:{diet}") == "no" or any(name in _UNSUITED[diet] for name in place.categories)
            ):
                worth += _MEAL.unsuited
        return worth

    def shares(self, places: Sequence[Place]) -> tuple[frozenset[str], ...]:
        """Nobody is fobbed off with sights far below the best of their kind."""
        found = []
        for person in self.people if len(self.people) > 1 else ():
            suited = [p for p in places if p.kind == "sight" and not person.likes.isdisjoint(p.categories)]
            if suited := [place for place in suited if self._past(place) >= 0]:
                least = _SIGHT.worthy * max(place.prominence for place in suited)
                found.append(frozenset(place.id for place in suited if place.prominence >= least))
        return tuple(found) if len(found) > 1 else ()

    def reasons(self, place: Place) -> Iterator[Reason]:
        if place.kind != "sight" and self._past(place) > 0:
            yield self._say("favourite")
        if place.kind == "food" and (diets := tuple(diet for diet in self.own_diets if _serves(place, diet))):
            yield self._say("diet", diets)
        for person in self.people:
            liked = tuple(name for name in place.categories if name in person.likes)
            if person.wording == "theirs" and liked:
                yield self._say("theirs", liked, person.name)
            elif person.wording and (own := tuple(name for name in liked if name not in self.stated)):
                yield self._say("yours" if own[0] in self.owner.profile.likes else "learned", own[:2])

    def _say(self, key: str, tastes: tuple[str, ...] = (), name: str = "") -> Reason:
        def sentence(language: Language) -> str:
            what = listed((liking(taste, language) for taste in tastes), language)
            return str(table("profiles")["why"][key][language].format(what=what, name=name))

        if (id := (key, tastes, name)) not in self._said:
            self._said[id] = Reason(source="profile", en=sentence("en"), zh=sentence("zh"), private=True)
        return self._said[id]


def _member(known: Known) -> _Taster:
    profile = known.profile
    inklings = {each.category: each.score for each in known.learned if each.score < 0}
    likes = frozenset((*profile.likes, *firm_likes(known.learned, profile)))
    return _Taster(likes, inklings | dict.fromkeys(profile.dislikes, -1))


def _serves(place: Place, diet: str) -> bool:
    names = (diet, "vegan") if diet == "vegetarian" else (diet,)
    return diet in place.categories or any(place.tags.get(f"diet:{name}") in ("yes", "only") for name in names)
