"""A trip while one message is being acted on."""

import datetime as dt
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from planner import edits
from planner.algebra import Rule
from planner.base import Language
from planner.brief import Brief, Constraint, Origin
from planner.checking import check
from planner.conversation.commands import LAST_DAY, Command
from planner.conversation.merging import with_wish
from planner.conversation.replies import Asked, Line, LineKind, say, sum_of
from planner.edits.operations import Reoptimise
from planner.findings import Finding
from planner.itinerary import Trip
from planner.money import Money
from planner.placeids import as_in_trip
from planner.places import City, Place
from planner.questions import Choice, Question
from planner.reading import Gazetteer, Said, read_turn
from planner.reading.gazetteer import places_in
from planner.repairing import World
from planner.schedule import Schedule
from planner.scheduling import schedule
from planner.stories.graph import Graph
from planner.travel import Travel


@dataclass(frozen=True)
class Earlier:
    """The wishes of an earlier message, with its commands blanked out. The request has no number."""

    number: int | None
    text: str
    answers: str = ""
    """The id of the question, where the text is an answer in words."""


@dataclass(frozen=True)
class Situation:
    """All that a message is read against."""

    brief: Brief
    plan: Trip | None
    gazetteer: Gazetteer
    travel: Travel
    today: dt.date
    number: int = 1
    """Of this message."""
    outdated: bool = False
    """The plan is for an earlier brief, and is about to be replaced."""
    earlier: Sequence[Earlier] = ()
    by_hand: Callable[[], Sequence[tuple[Trip, Trip]]] = tuple
    """The plan before and after each edit that was made outside the chat since it was last solved."""
    subject: str | None = None
    """The place that was last spoken of, which "it" stands for."""
    read: Callable[[str, Brief, Mapping[str, str]], Said] | None = None
    """Reads the new wishes in place of the rules alone."""
    world: Callable[[Trip], World] | None = None
    """The time, the forecast and today's facts, for replanning the rest of a day."""
    graph: Callable[[], Graph] = lambda: Graph({}, ())


class Stopped(Exception):
    """A command cannot go on, and the draft's lines or questions say why."""


@dataclass
class Draft:
    situation: Situation
    text: str
    language: Language
    answers: Mapping[str, str]
    brief: Brief
    plan: Trip | None
    subject: str | None = None
    replan: bool = False
    lines: list[Line] = field(default_factory=list)
    asked: list[Asked] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    unrecorded: list[str] = field(default_factory=list)
    """The words of edits that no wish stands for, and which planning again would therefore lose."""
    caught_up: Trip | None = None
    """The plan after a mishap. Its lines are said already, and a clash in it is no reason to plan the trip again."""
    found_closed: list[str] = field(default_factory=list)

    @cached_property
    def places(self) -> dict[str, Place]:
        own = self.plan.places if self.plan else {}
        return {
            **own,
            **{place.id: place for place in places_in(self.situation.gazetteer, self.situation.brief.city_ids)},
        }

    @property
    def trip(self) -> Trip:
        """The plan under the brief so far. A command that needs it stops where there is none yet."""
        if self.plan is None or self.plan.city.id != self.brief.city:
            raise self.stop("no_plan")
        wishes = self.plan.brief.replace(constraints=self.brief.constraints, interests=self.brief.interests)
        named = {id: self.places[id] for id in self.brief.places_named if id in self.places}
        named |= {place.id: place for place in self.brief.places}
        return self.plan.replace(brief=wishes.replace(language=self.language), places={**named, **self.plan.places})

    @property
    def schedule(self) -> Schedule:
        return schedule(self.trip, self.situation.travel)

    def offered_in(self, city: City) -> list[Place]:
        """The places of one of the trip's cities, with the ids that they have in the trip."""
        return [as_in_trip(place, city.id, self.brief.city) for place in self.situation.gazetteer.places(city.id)]

    def words(self, key: str, **values: object) -> str:
        return say(key, self.language, **values)

    def say(self, kind: LineKind, key: str, **values: object) -> None:
        self.lines.append(Line(kind=kind, text=self.words(key, **values)))

    def stop(self, key: str, **values: object) -> Stopped:
        self.say("note", key, **values)
        return Stopped()

    def name(self, place: Place) -> str:
        return place.name_in(self.language)

    def money(self, money: Money) -> str:
        return sum_of(money, self.language)

    def quote(self, command: Command) -> str:
        return self.text[command.span[0] : command.span[1]]

    def origin(self, command: Command, *, inferred: bool = False) -> Origin:
        return Origin(how="inferred" if inferred else "stated", span=command.span, turn=self.situation.number)

    def read(self, text: str, answers: Mapping[str, str] | None = None) -> Said:
        """By the rules alone."""
        known = self.situation
        return read_turn(text, brief=self.brief, gazetteer=known.gazetteer, today=known.today, answers=answers or {})

    def wish(self, command: Command, id: str, rule: Rule, priority: int | None = None) -> None:
        self.hold(Constraint(id=id, rule=rule, priority=priority, origin=self.origin(command)))

    def hold(self, wish: Constraint) -> None:
        self.brief = with_wish(self.brief, wish)

    def drop(self, unwanted: Callable[[Constraint], object]) -> None:
        self.brief = self.brief.replace(constraints=tuple(c for c in self.brief.constraints if not unwanted(c)))

    def days(self, command: Command) -> list[int]:
        """The days that a command names, counted from 0."""
        count, found = len(self.plan.itinerary.days) if self.plan else self.brief.days, []
        for name in command.days:
            if name.number is None:
                dates = (self.brief.date(day) for day in range(count))
                day = next((day for day, date in enumerate(dates) if date and date.weekday() == name.weekday), None)
                if day is None:
                    raise self.stop("no_such_weekday" if self.brief.start else "no_dates")
            elif not 0 <= (day := count - 1 if name.number == LAST_DAY else name.number - 1) < count:
                raise self.stop("no_such_day", n=count)
            found.append(day)
        return found

    def choose(self, command: Command, id: str, question: str, choices: Sequence[Choice]) -> str:
        """The value that the traveller chose. Until they have, the command stops and asks."""
        if self.answers.get(id) in {choice.value for choice in choices}:
            return self.answers[id]
        asking = Question(id=id[:200], text=question, choices=tuple(choices))
        self.asked.append(Asked(question=asking, words=self.quote(command), answers=dict(self.answers)))
        raise Stopped

    def offer(self, question: str, messages: Iterable[str]) -> None:
        """Asks, with whole messages to choose from."""
        choices = tuple(Choice(label=message, value=message) for message in messages)
        self.asked.append(Asked(question=Question(id=f"offer:{len(self.asked)}", text=question, choices=choices)))

    def attempt(self, ways: Iterable[Sequence[edits.Edit]], *, tidy: bool = True, strict: bool = False) -> str | None:
        """Makes the first of some ways of editing that upsets nothing, or else the one with the fewest warnings.

        Where each brings an error, or with `strict` a warning, nothing is edited and the reason is returned.
        """
        before = self._faults(self.trip)
        results, reason = [], self.words("no_way")
        for way in ways:
            try:
                results += self._results(way, before, tidy)
            except edits.EditError as error:
                reason = str(error)
            if results and not results[-1][1]:
                break
        if not results:
            return reason
        edited, faults = min(results, key=lambda result: (_errors(result[1]), len(result[1])))
        if _errors(faults) or (strict and faults):
            return faults[0].message
        self.plan = edited
        return None

    def _results(
        self, way: Sequence[edits.Edit], before: Sequence[Finding], tidy: bool
    ) -> list[tuple[Trip, list[Finding]]]:
        edited = self._edited(self.trip, way)
        faults = fresh(self._faults(edited), before)
        days = sorted({fault.day for fault in faults if fault.day is not None})
        if not (tidy and days):
            return [(edited, faults)]
        tidied = self._edited(edited, [Reoptimise(op="reoptimise", day=day) for day in days])
        return [(edited, faults), (tidied, fresh(self._faults(tidied), before))]

    def _edited(self, trip: Trip, way: Sequence[edits.Edit]) -> Trip:
        for edit in way:
            new_id = f"said-{secrets.token_hex(6)}"
            trip, _ = edits.apply(trip, edit, current=self.places, travel=self.situation.travel, new_id=new_id)
        return trip

    def _faults(self, trip: Trip) -> list[Finding]:
        return faults_of(trip, self.situation.travel)


def faults_of(trip: Trip, travel: Travel) -> list[Finding]:
    """Every member reads the chat, so none of them says what the owner's profile asks for."""
    private = {wish.id for wish in trip.brief.constraints if wish.origin.how == "profile"}
    return [
        finding.replace(message=say("private_unmet", trip.brief.language)) if finding.constraint in private else finding
        for finding in check(trip, schedule(trip, travel))
        if finding.severity != "unverified"
    ]


def fresh(faults: Sequence[Finding], before: Sequence[Finding]) -> list[Finding]:
    """The faults that were not there before, whatever their figures now."""

    def about(fault: Finding) -> object:
        return fault.severity, fault.constraint or (fault.topic, fault.day, fault.stops[:1])

    known = {about(fault) for fault in before}
    return [fault for fault in faults if about(fault) not in known]


def _errors(faults: Sequence[Finding]) -> int:
    return sum(fault.severity == "error" for fault in faults)
