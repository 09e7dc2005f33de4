"""Whether a model's passage keeps to a day's facts. In doubt it does not: the template is always there."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from typing import Any

from planner.base import Language, clock
from planner.narration.facts import DayFacts
from planner.reading.atoms import words
from planner.reading.request import Request
from planner.reading.tokens import Token, tokenise
from planner.reading.vocabulary import entries, lexicon
from planner.tables import table

_LENGTHS = {"en": (60, 1000), "zh": (20, 450)}
_MOST_SENTENCES = 8
MARKUP = re.compile(r"https?:|www\.|\w\.(?:com|org|net|cn)\b|[<>{}\[\]`#*@\\|\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
# Stands in the passage for each name that the facts have.
NAME = "§"


def fault(passage: str, facts: DayFacts) -> str | None:
    """What is wrong with a passage, or None."""
    shortest, longest = _LENGTHS[facts.language]
    names = _names(facts)
    if not shortest <= len(passage) <= longest + sum(len(stop.name) for stop in facts.stops):
        return "is too short or too long"
    text = masked(passage, names)
    if MARKUP.search(text):
        return "has markup or a link"
    sentences = len(re.findall(r"[。！？]|[.!?](?:\s|$)", text))
    if not re.search(r"[.!?。！？][\"”’)]?$", passage) or sentences > _MOST_SENTENCES:
        return "is cut off, or runs on"
    if not any(_short(stop.name).casefold() in passage.casefold() for stop in facts.stops):
        return "names none of the day's stops"
    request = Request(text, tokenise(text, (lexicon(),)))
    if not is_in_language(request, facts.language):
        return "is in another language"
    return next(chain(_wrong_figures(request, facts), _other_names(request, facts), _misplaced(passage, facts)), None)


def masked(passage: str, names: list[str]) -> str:
    text = passage.replace(NAME, "")
    for name in names:
        bounded = rf"(?<![a-z\d]){re.escape(name)}(?![a-z\d])" if name.isascii() else re.escape(name)
        text = re.sub(bounded, NAME, text, flags=re.IGNORECASE)
    return text


def _misplaced(passage: str, facts: DayFacts) -> Iterator[str]:
    """A sentence that names some sights may not give them the times of others. A meal is often told with no name."""
    for sentence in re.split(r"[。！？]|[.!?]\s+(?=[A-Z])", passage):
        named = {at for at, stop in enumerate(facts.stops) if _short(stop.name).casefold() in sentence.casefold()}
        told = [stop for at, stop in enumerate(facts.stops) if at in named or stop.kind != "sight"]
        own = {time for stop in told for time in (stop.start, stop.end)} | {facts.at_hotel}
        own |= {facts.stops[at - 1].end for at in named if at}
        others = {time for stop in facts.stops for time in (stop.start, stop.end)} - own
        text = masked(sentence, _names(facts))
        request = Request(text, tokenise(text, (lexicon(),)))
        for at in range(len(request.tokens)) if named else ():
            if (said := _times(request, at, _rules(facts.language))) & others and not said & own:
                yield "gives a stop the time of another"


def _rules(language: Language) -> dict[str, Any]:
    return dict(table(f"words/narration_{language}")["vetting"])


def _short(name: str) -> str:
    return re.sub(r"\s*[(（].*", "", name) or name


def _names(facts: DayFacts) -> list[str]:
    names = {facts.city, facts.hotel or "", *(stop.name for stop in facts.stops)}
    names |= {stop.why.rstrip(".。") for stop in facts.stops if stop.why}
    names |= {journey.code for journey in facts.booked}
    for service in filter(None, (facts.arrival, facts.departure)):
        names |= {service.code, service.origin, service.destination}
    return sorted(filter(None, names | set(map(_short, names))), key=len, reverse=True)


def is_in_language(request: Request, language: Language) -> bool:
    letters = [token for token in request.tokens if token.key.isalpha()]
    han = sum(token.han for token in letters)
    if language == "zh":
        return 0 < 0.9 * len(letters) <= han
    return han == 0 and 2 * sum(not token.has("unknown") for token in letters) > len(letters)


def _wrong_figures(request: Request, facts: DayFacts) -> Iterator[str]:
    rules = _rules(facts.language)
    services = [service for service in (facts.arrival, facts.departure) if service]
    times = {time for stop in facts.stops for time in (stop.start, stop.end)} | {facts.at_hotel}
    times |= {time for service in services for time in (service.departs, service.arrives)}
    times |= {journey.time for journey in facts.booked}
    minutes = {Decimal(count) for stop in facts.stops for count in (stop.minutes, stop.travel_minutes) if count}
    cost = tokenise(facts.cost or "", (lexicon(),))
    allowed: dict[str, set[Any]] = {
        "minutes": minutes,
        "hours": {count / 60 for count in minutes},
        "km": {Decimal(str(facts.walk_km))},
        "money": {token["num"] for token in cost if token.has("num")},
        "stops": {len(facts.stops), sum(stop.kind == "sight" for stop in facts.stops)},
        "day": {facts.number},
        "place_in_order": set(range(1, len(facts.stops) + 1)),
    }
    currencies = {code for token in cost if token.has("currency") for code in token["currency"].split()}
    for at, token in enumerate(request.tokens):
        if said := _times(request, at, rules):
            if not said & times:
                yield "has a time that is not in the facts"
        elif token.has("num") and not token.used:
            unit, value = _unit(request, at, rules), token["num"]
            if request[at + 1].key in rules["half"] or request[at + 2].key in rules["half"]:
                value += Decimal("0.5")
            is_article = unit in (None, "stops", "day") and value == 1 and not token.key.isdigit()
            if not is_article and value not in allowed.get(unit or "", ()):
                yield "has a number or a price that is not in the facts"
        elif token.has("currency") and (request[at - 1].has("num") or request[at + 1].has("num")):
            if not currencies & set(token["currency"].split()):
                yield "has a price in another currency"
        elif token.has("weekday") and token["weekday"] != lexicon().of(facts.weekday or "").get("weekday"):
            yield "has a weekday that is not in the facts"
    for phrase, count in rules["durations"].items():
        if re.search(phrase, request.text, re.IGNORECASE) and count not in minutes:
            yield "has a length of time that is not in the facts"
    if re.search(rules["free"], request.text, re.IGNORECASE):
        yield "says that something is free"


def _times(request: Request, at: int, rules: dict[str, Any]) -> set[str]:
    """The times that could be meant at a token, if one starts there: 9:30, 2 pm, 九点半."""
    token, end = request[at], at + 1
    if token.has("written_clock"):
        hour, minute = map(int, token["written_clock"].split(":"))
    elif token.has("num") and not token.used and request[end].key in rules["oclock"]:
        hour, minute = int(token["num"]), 0
        if request[end].han and request[end + 1].key in rules["half"]:
            minute = 30
        elif request[end].han and request[end + 1].has("num"):
            minute, request[end + 1].used = int(request[end + 1]["num"]), True
    else:
        return set()
    around = (request[at - 1].key, request[end].key)
    if any(word in rules["after_noon"] for word in around):
        hours = {hour % 12 + 12}
    elif any(word in rules["before_noon"] for word in around) or hour > 12 or token.key.startswith("0"):
        hours = {hour}
    else:
        hours = {hour, hour + 12}
    return {clock(hour * 60 + minute) for hour in hours}


def _unit(request: Request, at: int, rules: dict[str, Any]) -> str | None:
    before, after = request[at - 1], request[request.skip(at + 1, 1, "counter", "half")]
    if before.has("currency") or after.has("currency"):
        return "money"
    if before.has("day", "nth_mark") and (not before.han or after.has("day")):
        return "day"
    if before.has("nth_mark"):
        return "place_in_order"
    return next((unit for unit, listed in rules["units"].items() if after.key in entries(listed)), None)


def _other_names(request: Request, facts: DayFacts) -> Iterator[str]:
    labels = [label for stop in facts.stops for label in (stop.category, stop.interest) if label]
    return names_beyond(request, [*_names(facts), *labels, facts.weekday or ""], facts.language)


def names_beyond(request: Request, given: list[str], language: Language) -> Iterator[str]:
    rules = _rules(language)
    known = {word for name in given for word in words(name)}
    for token in request.tokens:
        listed = token.has("city", "alias", "country") and len(token.meanings) == 1
        written = not token.han and token.key.isalpha() and _is_a_name(request, token, rules)
        if (listed or written) and not set(token.words) <= known:
            yield "names another place"
    if "place_endings" in rules:
        # What ends like a place's name is one, unless it directly follows a word such as 这座 or 的.
        text = re.sub("|".join(entries(rules["no_place"])), NAME, request.text)
        endings = "|".join(entries(rules["place_endings"]))
        for stem, ending in re.findall(rf"([^\W{rules['before_common_noun']}]*?)({endings})", text):
            if stem and not any(stem + ending in name for name in given):
                yield "names another place"


def _is_a_name(request: Request, token: Token, rules: dict[str, Any]) -> bool:
    if token.capital or "openers" not in rules:
        return not token.has("me") and token.key not in ("am", "pm", "km")
    ordinary = not token.has("unknown") or token.key in rules["openers"].split() or token.key.endswith(("ing", "ly"))
    return request.text[token.start].isupper() and not ordinary
