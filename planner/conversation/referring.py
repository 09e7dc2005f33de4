"""What the words in a command stand for: stops of the plan, places of the city, or a kind of place."""

from collections.abc import Sequence
from dataclasses import dataclass

from planner import categories
from planner.algebra import comparisons
from planner.conversation.commands import Command, bare, is_a, sentence
from planner.conversation.draft import Draft
from planner.itinerary import Stop
from planner.places import Place
from planner.questions import Choice
from planner.reading.atoms import is_han, key, words
from planner.reading.vocabulary import lexicon

ALL = "all"
_MOST_CHOICES = 8


@dataclass(frozen=True)
class Spot:
    """A stop, with its day from 0 and its place."""

    day: int
    stop: Stop
    place: Place


@dataclass(frozen=True)
class Meaning:
    """Some places, any of which will do, or else a category."""

    places: tuple[Place, ...] = ()
    category: str | None = None

    def __bool__(self) -> bool:
        return bool(self.places or self.category)

    def covers(self, place: Place) -> bool:
        return self.category in place.categories or any(place.id == other.id for other in self.places)

    @property
    def kind(self) -> str:
        row = categories.known().get(self.category or "")
        return self.places[0].kind if self.places else row.kind if row else "food"


def spots(draft: Draft) -> list[Spot]:
    trip = draft.trip
    days = enumerate(trip.itinerary.days)
    return [Spot(index, stop, trip.places[stop.place]) for index, day in days for stop in day.stops]


def meal_in(said: str) -> str | None:
    return lexicon().of(bare(said)[0]).get("meal_name")


def is_plural(said: str) -> bool:
    plain, every = bare(said)
    return every or "plural" in lexicon().of(plain)


def meaning_of(draft: Draft, command: Command, said: str, *, ask: bool = True) -> Meaning:
    """Asks which is meant where places share the name."""
    if is_a("it", said):
        return Meaning((draft.places[draft.subject],) if draft.subject in draft.places else ())
    plain = bare(said)[0]
    if category := lexicon().of(plain).get("category"):
        return Meaning(category=category)
    named = [place for place in draft.places.values() if place.kind != "station" and _is_called(place, said, plain)]
    if len(named) == 1:
        return Meaning(tuple(named))
    for verb in ("visit", "eat", "stay"):
        reading = draft.read(sentence(verb, plain if is_han(plain) else plain.title()), draft.answers)
        wanted = [leaf.select for wish in reading.constraints for leaf in comparisons(wish.rule)]
        ids = [id for select in wanted for id in select.places if id in draft.places]
        if reading.unread or not (ids or reading.interests):
            continue
        for question in reading.questions if ask else ():
            draft.choose(command, question.id, question.text, question.choices)
        return Meaning(tuple(draft.places[id] for id in ids), None if ids else reading.interests[0].category)
    return Meaning(tuple(named))


def spots_meant(draft: Draft, command: Command, said: str, days: Sequence[int] = ()) -> list[Spot]:
    """Every stop that the words could mean, on the days given or on any."""
    plain, among = bare(said)[0], [spot for spot in spots(draft) if not days or spot.day in days]
    if meal := meal_in(said):
        return [spot for spot in among if spot.stop.meal == meal]
    for kind in ("food", "sight"):
        if is_a(kind, plain):
            return [spot for spot in among if spot.place.kind == kind]
    if exact := [spot for spot in among if _is_called(spot.place, said, plain)]:
        return exact
    partly = [] if is_a("it", said) else [spot for spot in among if _has_in_name(spot.place, plain)]
    if partly and "category" not in lexicon().of(plain):
        return partly
    meaning = meaning_of(draft, command, said, ask=False)
    return [spot for spot in among if meaning.covers(spot.place) or spot in partly]


def narrowed(draft: Draft, command: Command, said: str, found: Sequence[Spot], *, several: bool = False) -> list[Spot]:
    """One of the stops, by asking if need be. With `several`, the traveller may also take them all."""
    if len(found) > 1 and not (several and is_plural(said)):
        choices = [
            Choice(label=draft.words("spot", name=draft.name(spot.place), day=spot.day + 1), value=spot.stop.id)
            for spot in found[:_MOST_CHOICES]
        ]
        choices += [Choice(label=draft.words("all_of_them"), value=ALL)] * several
        chosen = draft.choose(command, f"which:{said}", draft.words("which"), choices)
        found = [spot for spot in found if chosen in (ALL, spot.stop.id)]
    if found:
        draft.subject = found[0].place.id
    return list(found)


def one_spot(draft: Draft, command: Command, said: str, days: Sequence[int] = ()) -> Spot | None:
    """None where the words mean nothing here. Where they mean something that is not in the plan, it says so."""
    if found := narrowed(draft, command, said, spots_meant(draft, command, said, days)):
        return found[0]
    if meaning := meaning_of(draft, command, said, ask=False):
        name = label_of(draft, meaning)
        raise draft.stop("not_on_day", name=name, day=days[0] + 1) if days else draft.stop("not_in_plan", name=name)
    return None


def label_of(draft: Draft, meaning: Meaning) -> str:
    if meaning.places:
        return draft.name(meaning.places[0])
    return categories.label(meaning.category or "", draft.language)


def _is_called(place: Place, *said: str) -> bool:
    names = {name.casefold() for name in (place.name, *place.names.values())}
    return not names.isdisjoint(said)


def _has_in_name(place: Place, said: str) -> bool:
    names = (place.name, *place.names.values())
    if is_han(said):
        return len(key(said)) > 1 and any(key(said) in key(name) for name in names)
    return len(key(said)) > 2 and any(set(words(said)) <= set(words(name)) for name in names)
