"""A day told without a model: how it opens, its middle, its meals and how it ends."""

from collections.abc import Sequence

from planner.narration.facts import BookedJourneyFacts, DayFacts, ServiceFacts, StopFacts
from planner.narration.phrases import Phrases

_MOST_NAMES = 4
_MEALS = ("breakfast", "lunch", "dinner")


def template(facts: DayFacts) -> str:
    """Three to five sentences; fewer for a day with next to nothing in it."""
    phrases = Phrases(facts.language, turn=facts.number - 1)
    journey = "arrival" if facts.sets_out or facts.number == 1 else "arrival_ends" if facts.in_city else "aboard"
    opening = [_service(journey, facts.arrival, phrases)] if facts.arrival else []
    first = [each for each in facts.booked if each.before_stops or not facts.stops]
    opening += [_booked(each, phrases) for each in first]
    if not facts.stops:
        travels = facts.arrival or facts.departure or facts.booked
        story = [phrases.say("nothing_else" if travels else "nothing", city=facts.city)]
    else:
        story = _story(facts, phrases)
    ending = [_booked(each, phrases) for each in facts.booked if each not in first] or _ending(facts, phrases)
    sentences = [*opening, *story, *ending]
    for more in filter(None, (_why(facts, phrases), _totals(facts, phrases))):
        if len(sentences) < 5:
            sentences.insert(len(sentences) - len(ending), more)
    return phrases.say("space").join(sentence[:1].upper() + sentence[1:] for sentence in sentences)


def _story(facts: DayFacts, phrases: Phrases) -> list[str]:
    """At most three sentences, which keep the order of the stops whatever that is."""
    first, *rest = facts.stops
    lunch = next((at for at, stop in enumerate(rest) if stop.kind == "lunch"), None)
    if lunch is None:
        ends_at_a_table = len(rest) > 1 and rest[-1].kind in ("dinner", "snack")
        parts = [rest[:-1], rest[-1:]] if ends_at_a_table else [rest]
    else:
        parts = [rest[: lunch + 1], rest[lunch + 1 :]]
    sentences = [_first(facts, first, phrases)]
    for number, part in enumerate(filter(None, parts)):
        sentences.append(_stretch(part, "next" if number == 0 else "later", phrases))
    if not rest:
        sentences.append(phrases.say("only_stop", end=first.end))
    return sentences


def _first(facts: DayFacts, stop: StopFacts, phrases: Phrases) -> str:
    if stop.kind != "sight":
        return phrases.say("first_meal", meal=_meal(stop, phrases), time=stop.start)
    arrived = facts.arrival or any(each.before_stops for each in facts.booked)
    key = "first_after_arrival" if arrived else "first_on_last_day" if facts.last and facts.number > 1 else "first"
    why = ""
    if stop.asked_for:
        why = phrases.say("asked_for")
    elif stop.interest:
        why = phrases.say("interest", interest=stop.interest)
    elif stop.reached_by and stop.travel_minutes:
        why = phrases.say(f"by_{stop.reached_by}", minutes=stop.travel_minutes)
    return phrases.say(key, place=stop.name, time=stop.start, city=facts.city, why=why)


def _stretch(stops: Sequence[StopFacts], key: str, phrases: Phrases) -> str:
    """Some stops in a row, told around the meal among them."""
    at = next((at for at, stop in enumerate(stops) if stop.kind in _MEALS), None)
    if at is None:
        return phrases.say(key, places=_places(stops, phrases))
    before, after = _places(stops[:at], phrases), _places(stops[at + 1 :], phrases)
    meal, time = _meal(stops[at], phrases), stops[at].start
    if after:
        return phrases.say(
            "meal_between" if before else "meal_before", places=before, meal=meal, time=time, after=after
        )
    return phrases.say(f"{key}_then_meal" if before else f"{key}_meal_alone", places=before, meal=meal, time=time)


def _places(stops: Sequence[StopFacts], phrases: Phrases) -> str:
    """The names in a list. A lone break among sights is an aside."""
    snacks = [stop for stop in stops if stop.kind == "snack"]
    aside = snacks[0] if len(snacks) == 1 and len(stops) > 1 else None
    names = [
        stop.name if stop.kind in ("sight", "snack") else _meal(stop, phrases) for stop in stops if stop is not aside
    ]
    if len(names) > _MOST_NAMES + 1:
        names[_MOST_NAMES:] = [phrases.say("more", count=len(names) - _MOST_NAMES)]
    listed = phrases.listed(names)
    return phrases.say("aside", places=listed, snack=_meal(aside, phrases)) if aside else listed


def _meal(stop: StopFacts, phrases: Phrases) -> str:
    return phrases.say(stop.kind, place=stop.name)


def _why(facts: DayFacts, phrases: Phrases) -> str | None:
    """The reason for the longest visit that has one which the opening did not give."""
    told = facts.stops[:1] if facts.stops and facts.stops[0].interest else ()
    reasoned = [stop for stop in facts.stops if stop.why and stop not in told]
    stop = max(reasoned, key=lambda stop: (stop.kind == "sight", stop.minutes), default=None)
    return phrases.say("why", place=stop.name, why=stop.why) if stop else None


def _totals(facts: DayFacts, phrases: Phrases) -> str | None:
    if not facts.stops:
        return None
    km = f"{facts.walk_km:g}"
    if facts.walk_km >= 0.5:
        return phrases.say("walk_and_cost" if facts.cost else "walk", km=km, cost=facts.cost)
    return phrases.say("cost", cost=facts.cost) if facts.cost else None


def _ending(facts: DayFacts, phrases: Phrases) -> list[str]:
    if facts.departure:
        return [_service("return" if facts.day_trip else "departure", facts.departure, phrases)]
    if facts.hotel and facts.stops:
        return [phrases.say("bed" if facts.sleeps_there else "hotel", hotel=facts.hotel, time=facts.at_hotel)]
    if facts.hotel and facts.sleeps_there:
        return [phrases.say("bed_only", hotel=facts.hotel)]
    return [phrases.say("done", time=facts.stops[-1].end)] if len(facts.stops) > 1 else []


def _booked(journey: BookedJourneyFacts, phrases: Phrases) -> str:
    service = phrases.say(journey.mode if journey.code else f"your_{journey.mode}", code=journey.code)
    return phrases.say("booked_arrival" if journey.arrives else "booked_departure", service=service, time=journey.time)


def _service(key: str, service: ServiceFacts, phrases: Phrases) -> str:
    later = phrases.say("next_day") if service.days_later == 1 else phrases.say("days_later", days=service.days_later)
    if service.mode not in ("train", "flight") and key not in ("arrival_ends", "aboard"):
        key = "held_journey" if service.mode == "held" else "road_journey"
    return phrases.say(
        key,
        service=phrases.say(service.mode, code=service.code),
        origin=service.origin,
        destination=service.destination,
        departs=service.departs,
        arrives=service.arrives,
        later=later if service.days_later else "",
    )
