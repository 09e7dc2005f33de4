"""Adds a model's draft to what the rules read. The rules' reading of the traveller's words always stands."""

import datetime as dt
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from planner import categories, wishes
from planner.algebra import MAX_RULES, Compare, Rule, Select, comparisons, leaves
from planner.assisting.asking import Faulty
from planner.assisting.draft import Draft, Liking, SaidCity, SaidDays, SaidPace, SaidParty, SaidStart, Wish
from planner.assisting.grounding import Ground
from planner.assisting.quoting import Span, numbers_in, overlap, spans_of, without
from planner.brief import Brief, BriefField, Constraint, Interest, Origin
from planner.reading import Said
from planner.reading.constraints import digest

# A model's wish is never hard: a misreading may then cost a little, but never the plan.
PRIORITY = 6
_FIELDS: tuple[BriefField, ...] = ("home", "days", "start", "party", "pace")
_FURTHEST = dt.timedelta(days=2 * 366)

_Fact = SaidCity | SaidDays | SaidStart | SaidParty | SaidPace


@dataclass
class Reconciler:
    said: Said
    trip: Brief
    """The trip's facts with those of the message, as the rules read it."""
    ground: Ground
    cities: Collection[str]
    today: dt.date
    says_something: Callable[[str], bool]
    _taken: list[Span] = field(default_factory=list)

    def merged(self, draft: Draft) -> Said:
        """The reading with the draft's additions, each marked as inferred. `Faulty` if any part of it is unfounded."""
        said, faults, self._taken = self.said, [], []
        parts: list[tuple[BriefField | None, Any]] = [(name, getattr(draft, name)) for name in _FIELDS]
        parts += ((None, wish) for wish in (*draft.likings, *draft.wishes))
        for name, part in parts:
            try:
                if part and (span := self._unread_span(part.quote)):
                    origin = Origin(how="inferred", span=span)
                    added = self._fact(said, name, part, origin) if name else self._wish(said, part, origin)
                    if added:
                        said = added
                        self._taken.append(span)
            except Faulty as fault:
                faults.append(str(fault))
        if faults:
            raise Faulty(" ".join(faults))
        return said.replace(unread=self._still_unread())

    def _passages(self) -> list[Span]:
        return [match.span() for words in self.said.unread for match in re.finditer(re.escape(words), self.said.text)]

    def _unread_span(self, quote: str) -> Span | None:
        """None for words that the rules have read: the model has no say in those."""
        spans = spans_of(quote, self.said.text)
        return next((span for span in spans if any(overlap(span, passage) for passage in self._passages())), None)

    def _fact(self, said: Said, name: BriefField, fact: _Fact, origin: Origin) -> Said | None:
        settled = [origins.get(name, Origin()).how for origins in (said.origins, self.trip.origins)]
        if not {"default", "inferred"}.issuperset(settled):
            return None
        if not self._is_founded(fact):
            raise Faulty(f"{name} cannot be {fact.value} by {fact.quote!r}.")
        return said.replace(fields={**said.fields, name: fact.value}, origins={**said.origins, name: origin})

    def _is_founded(self, fact: _Fact) -> bool:
        numbers = numbers_in(fact.quote)
        match fact:
            case SaidCity():
                return fact.value in self.cities and fact.value != self.trip.city
            case SaidDays():  # in days, nights or weeks
                return not numbers or any(fact.value in (number, number + 1, 7 * number) for number in numbers)
            case SaidStart():
                return self.today <= fact.value <= self.today + _FURTHEST
            case SaidParty():  # Each word may be a person, as in "gran, gramps and me".
                return fact.value.size <= 2 * sum(numbers) + min(len(fact.quote) // 2, 6) + 1
        return True

    def _wish(self, said: Said, wish: Liking | Wish, origin: Origin) -> Said | None:
        if isinstance(wish, Wish):
            rule = self.ground.rule(wish.rule, wish.quote)
        else:
            category = self.ground.category(wish.category)
            rule = wishes.want_category(category) if wish.wanted else wishes.refuse_category(category)
        if self._is_spoken_for(rule) or max(len(said.constraints), len(said.interests)) >= MAX_RULES:
            return None
        if isinstance(wish, Liking) and wish.wanted and (row := categories.known().get(wish.category)) and row.interest:
            known = any(interest.category == row.id for interest in said.interests)
            return (
                said if known else said.replace(interests=(*said.interests, Interest(category=row.id, origin=origin)))
            )
        new = Constraint(id=f"read:{digest(rule)}", rule=rule, priority=PRIORITY, origin=origin)
        return said.replace(constraints=(*(old for old in said.constraints if old.id != new.id), new))

    def _is_spoken_for(self, rule: Rule) -> bool:
        """Whether the traveller has stated something about the same thing."""
        earlier = (*self.said.constraints, *self.trip.constraints)
        stated = [leaf for old in earlier if old.origin.how != "inferred" for leaf in leaves(old.rule)]
        subjects = {subject for leaf in stated if isinstance(leaf, Compare) for subject in _subjects(leaf)}
        liked = (interest for interest in self.said.interests if interest.origin.how != "inferred")
        subjects |= {("count", interest.category) for interest in liked}
        return any(subjects & _subjects(leaf) for leaf in comparisons(rule))

    def _still_unread(self) -> tuple[str, ...]:
        """What a quotation leaves of a passage stays unread, so that no wish goes missing behind another."""
        left = []
        for passage in self._passages():
            for span in without(passage, self._taken):
                words = self.said.text[slice(*span)].strip(" ,，、")
                if span == passage or self.says_something(words):
                    left.append(words)
        return tuple(dict.fromkeys(left))


def _subjects(leaf: Compare) -> set[tuple[str, str | Select]]:
    select = leaf.select
    return {(leaf.measure, subject) for subject in (*select.places, *select.categories)} or {(leaf.measure, select)}
