"""Rooms, beds, and where the hotel lies. Its features are categories, and are read as likings."""

from collections.abc import Iterator, Sequence

from planner import wishes
from planner.algebra import Compare, Select
from planner.base import MAX_PEOPLE
from planner.brief import Constraint
from planner.places import OWN
from planner.reading.amenities import mark_amenities, read_stars
from planner.reading.districts import locate
from planner.reading.request import BREAKS, Request
from planner.reading.tokens import Token
from planner.reading.vocabulary import LANGUAGES, entries
from planner.reading.wishing import EXPECTED, Setting, bound_of, denial, having, wish
from planner.tables import table

_NIGHTS = Select(kinds=("night",))
_BEDS = ("hostel", "guest_house", "apartment", "inn")


def is_about_lodging(tokens: Sequence[Token]) -> bool:
    return any(
        token.has("stay", "beds", "room")
        or token.meanings.get("category") in _BEDS
        or token.meanings.get("spending") == "beds"
        for token in tokens
    )


def mark_rooms(request: Request) -> None:
    """ "Two twin rooms" and 两间房, before the two is taken for people or money."""
    for match in request.find("num counter? beds? bed_word"):
        if 1 <= match["num"]["num"] <= 4:
            request.merge(match.at, match.end, {"beds": int(match["num"]["num"])})
    for match in request.find("beds room"):  # "king-size bed rooms"
        if not match["room"].han:
            request.merge(match.at, match.end, match["beds"].meanings)
    for match in request.find("n=num|one counter? room_sort? again=room_sort? what=room|beds|category"):
        what, number = match["what"], match["n"].meanings.get("num", 1)
        shared = what.meanings.get("category") == "family_room"
        # "A hotel with a twin room" says what kind, and "we need a twin room" how many too.
        counted = match["n"].has("num") or request[match.at - 1 - request[match.at - 1].has("in")].has("stay", "want")
        counted &= what.has("room", "beds") or what.words[-1] in _words_for("room")
        if (shared or counted) and 1 <= number <= MAX_PEOPLE and what.words[-1] not in _words_for("bed_word"):
            end = match.end if what.has("room") else match.end - 1
            request.merge(match.at, end, {"rooms": int(number), "room": True})


def _words_for(tag: str) -> list[str]:
    return [word for language in LANGUAGES for word in entries(table(f"words/{language}")["words"][tag])]


def read_lodging(request: Request, setting: Setting) -> list[Constraint]:
    found: list[Constraint] = []
    for phrase in _phrases_about_lodging(request):
        mark_amenities(request, phrase)
        found += read_stars(request, phrase, setting.index)
    for token in having(request.tokens, "outside"):  # A tea room is a teahouse where no hotel is spoken of.
        if not is_about_lodging(request.sentence(token)):
            token.meanings = {"category": token["outside"]}
    _mark_districts(request, setting)
    found += _nearness(request)
    if counts := having(request.tokens, "rooms"):
        op, words = bound_of(request, counts[0])
        # "Two rooms, one double and one twin" counts them twice, and "one double room and one twin room" once.
        first, *rest = (token["rooms"] for token in counts)
        rooms = first if first == sum(rest) > 1 else first + sum(rest)
        if each := _for_each_person(request, counts[0]):
            rooms, words = min(rooms * setting.people, MAX_PEOPLE), words + each
        found.append(wish(request, "rooms", wishes.each(_NIGHTS, "rooms", op or "==", rooms), [*counts, *words]))
    types = having(request.tokens, "beds")
    # One kind of room serves the whole party, so a mix is left unread and a choice is no constraint.
    wanted = {int(token["beds"]) for token in types if not denial(request, token, "stay")}
    for token in types if len(wanted) < 2 else ():
        beds, denied = int(token["beds"]), denial(request, token, "stay")
        rule = wishes.each(_NIGHTS, "beds", "==", beds)
        if denied:
            rule = wishes.each(_NIGHTS, "beds", ">=", 2) if beds == 1 else wishes.each(_NIGHTS, "beds", "<=", beds - 1)
        words = [token, *denied, *(word for word in having(request.clause(token), "room", "bed_word"))]
        found.append(wish(request, "beds", rule, words))
        if token.has("category"):
            token.used = False  # 家庭大床房 is also a kind of room.
    for token in having(request.tokens, "one_hotel"):
        rule = Compare(select=_NIGHTS, measure="distinct", op="<=", bound=1)
        found.append(wish(request, "one_hotel", rule, [token]))
    return found


def _for_each_person(request: Request, rooms: Token) -> list[Token]:
    """ "A room each" and 每人一间."""
    at = request.tokens.index(rooms)
    beside = request[request.skip(at - 1, -1, "stay", "want")], request[request.skip(at + 1, 1, "beds")]
    each = [word for word in having(beside, "per") if word["per"] == "person"]
    return each if rooms["rooms"] == 1 else []


def _phrases_about_lodging(request: Request) -> Iterator[list[Token]]:
    """Those that speak of it, and those that go on from one with no subject or outing of their own."""
    phrase: list[Token] = []
    going_on = False
    for at, token in enumerate([*request.tokens, request[-1]]):
        if not (token.has(*BREAKS) or (token.has("and") and request[at + 1].has("go", "see", "eat", "stay", "want"))):
            phrase.append(token)
            continue
        going_on &= not any(word.has("go", "see", "eat", "like", "trip", "we", "me", "daypart") for word in phrase)
        going_on |= is_about_lodging(phrase)
        if going_on:
            yield phrase
        phrase, going_on = [], going_on and not token.has("stop", "but", "line")


def _mark_districts(request: Request, setting: Setting) -> None:
    """ "A hotel near the station", 住国贸附近, "stay downtown"."""
    for cue in having(request.tokens, "near", "centre", "stay")[:10]:
        if cue not in request.tokens or not is_about_lodging(clause := request.clause(cue)):
            continue
        at = clause.index(cue)
        if cue.has("stay") and not having(clause[at + 1 : at + 2], "in") and cue.key[-1] != "在":
            continue
        side = clause[max(at - 6, 0) : at] if cue.has("postposition") else clause[at + (not cue.has("centre")) : at + 7]
        if not having(side, "place", "spot", "beds", "rooms", "star", "stars") and (
            spot := locate(request, side, setting.index)
        ):
            spot.meanings["near"] = True


def _nearness(request: Request) -> Iterator[Constraint]:
    for place in having(request.tokens, "place", "spot"):
        clause, at = request.clause(place), request.tokens.index(place)
        before = request[request.skip(at - 1, -1, "article", "to", "of", "from", "loaded", "in")]
        after = request[request.skip(at + 1, 1, "of_mark")]
        near = [
            word for word in (before, after) if word.has("near", "far") and word.has("postposition") == (word is after)
        ]
        # One stays in a district, and so near the sight that it is named after: 住在王府井.
        lodged = before.has("stay") and place.has("place") and place["place"].best.kind == "sight"
        near = near or [place] * (place.has("spot") or lodged)
        reach = [word for word in having(clause, "distance", "duration") if near or word in (before, after)]
        earlier = [token for token in request.sentence(place) if token.start < clause[0].start]
        continues = is_about_lodging(earlier) and not having(clause, "go", "see", "eat")
        if not (near or (reach and reach[0].has("distance"))) or not (is_about_lodging(clause) or continues):
            continue
        named_hotel = any(t is not place and t.has("place") and t["place"].best.kind == "hotel" for t in clause)
        far = any(word.has("far") for word in clause) != bool(having(clause, "not", "refuse") and not reach)
        if named_hotel or far or having(clause, "eat"):
            continue
        usual = table("words/needs")["near"]
        op, words = bound_of(request, reach[0]) if reach else (None, [])
        metres = usual["metres"]
        if reach:
            metres = reach[0].meanings.get("distance") or reach[0].meanings.get("duration", 0) * usual["a_minute"]
        spot = place["spot"] if place.has("spot") else place["place"].best
        if (to := spot.id).startswith(OWN):
            request.places[to] = spot
        rule = Compare(select=_NIGHTS, measure="distance", per="item", op=op or "<=", bound=metres, to=to)
        words += [place, *near, *reach[:1], *having(clause, "stay", "close", "far", "not")]
        words += [token for token in having(clause, "mode") if token["mode"] == "walk"]
        words += [token for token in having(clause, "spending") if token["spending"] == "beds"]
        yield wish(request, f"near:{to}", rule, words, priority=None if reach else EXPECTED)
