"""Interests and constraints, from the places and categories that a request wants or refuses."""

import math
from collections.abc import Sequence

from planner import categories, wishes
from planner.algebra import Compare, Rule, Select
from planner.brief import Constraint, Interest, Origin
from planner.places import City, Place
from planner.reading import constraints as stated
from planner.reading.atoms import is_han, words
from planner.reading.grounding import Named
from planner.reading.names import Fit, NameIndex, base_name
from planner.reading.request import Request
from planner.reading.stance import Mention, Stance, mentions
from planner.reading.tokens import Token

# The priorities of wishes that may give way.
_IF_TIME, _PREFERRED = 3, 6


def read_likings(request: Request, index: NameIndex, days: int) -> tuple[list[Interest], list[Constraint]]:
    """A named place is a hard constraint and a liking is an interest. What cannot be used is left unread."""
    _mark_categories(request)
    likings = _Likings(request, index, days)
    said = mentions(request)
    choices: list[list[Mention]] = []
    for before, mention in zip([None, *said], said, strict=False):
        if not _is_usable(request, mention):
            continue
        if not mention.token.has("place"):
            likings.add_category(mention)
        elif mention.alternative and not mention.stance.negative and choices and choices[-1][-1] is before:
            choices[-1].append(mention)
        else:
            choices.append([mention])
    for choice in choices:
        likings.add_places(choice)
    return list(likings.interests.values()), likings.constraints()


def _mark_categories(request: Request) -> None:
    for match in request.find("nationality"):
        # "Italian" is a cuisine after "eat" or in a list with one, and not in "Finnish design".
        lead = request[request.skip(match.at - 1, -1, "filler", "article")]
        if request[match.end].has("or", "and", "comma", "stop", "for") and not lead.has("copula", "in", "we", "me"):
            match["nationality"].meanings["category"] = match["nationality"]["nationality"]
    for match in request.find("leave=departure article? place|category departure"):
        match["leave"].meanings["refuse"] = True  # "Leave Kiasma out."
    for match in request.find("prefer category over category"):
        match["over"].meanings["fewer"] = True
    for match in request.find("first=category second=category|cuisine"):
        first, second = match["first"], match["second"]
        row = categories.known().get(first["category"])
        broader = row.broader if row else ()
        # "Sushi restaurants" and "historic churches" are one thing each.
        if second.has("cuisine") or second["category"] in broader:
            request.merge(match.at, match.end, first.meanings)
        elif first.has("adjective") or (row and row.interest and not first.han and not first.has("plural")):
            first.meanings["modifies"] = True


def _is_usable(request: Request, mention: Mention) -> bool:
    token, stance = mention.token, mention.stance
    at = request.tokens.index(token)
    before, after = request[request.skip(at - 1, -1, "article", "to")], request[at + 1]
    if (before.has("near") and not before.han) or (after.has("near") and after.han and stance.has("stay")):
        return False
    if token.has("place"):
        kind = token["place"].best.kind
        is_dish = before.has("eat") and before.han and kind == "sight"
        lodges = after.has("near", "of_mark") and request[request.skip(at + 1, 1, "near", "of_mark")].has("spending")
        return not (is_dish or lodges or (kind == "sight" and stance.has("stay") and not stance.has("go", "see")))
    if stance.been and not stance.has("not"):
        return False
    before = request[at - 1]
    joined = not before.used and before.han == token.han and (not token.han or request.touching(at))
    # The Louvre Museum is no liking for museums, and "no crowded museums" does not refuse them all.
    if stance.negative and not stance.sparing:
        # "We don't care about food" bans no restaurant.
        if token["category"] == "local_food" or token.has("only_liked"):
            return False
        return not (token.has("modifies") or (joined and before.has("unknown", "ordinary", "modifies", "nationality")))
    if token.han:
        return not (joined and before.has("unknown", "city", "country") and stance.has("go", "see"))
    of_somewhere = after.has("of") and request[request.skip(at + 1, 1, "of", "article")].capital
    return not (
        token.capital and ((joined and before.capital) or of_somewhere or (after.capital and after.has("unknown")))
    )


class _Likings:
    def __init__(self, request: Request, index: NameIndex, days: int) -> None:
        self.request, self.index, self.days = request, index, days
        self.interests: dict[str, Interest] = {}
        self.by_category: dict[str, Constraint] = {}
        self.by_place: list[Constraint] = []
        self.wanted: list[Place] = []

    def origin(self, tokens: Sequence[Token], stance: Stance, *, inferred: bool = False) -> Origin:
        """The span takes in the cue words where they stand next to the name."""
        all_tokens = self.request.tokens
        at = all_tokens.index(tokens[0])
        lead = self.request.skip(at - 1, -1, "article", "to", "in", "filler")
        near = stance.cues if self.request[lead] in stance.cues or self.request[at + 1] in stance.cues else []
        for cue in stance.cues:
            cue.meanings["spent"] = True
        span = min(t.start for t in (*tokens, *near)), max(t.end for t in (*tokens, *near))
        return self.request.use(tokens, inferred=inferred).replace(span=span)

    def add_places(self, choice: Sequence[Mention]) -> None:
        stance = choice[0].stance
        refused = stance.negative or stance.sparing
        origin = self.origin([mention.token for mention in choice], stance, inferred=refused and stance.been)
        names = [mention.token["place"] for mention in choice]
        places = _all_that_is(names[0], self.index) if refused else [p for name in names for p in _meant_by(name)]
        if not refused:
            self.wanted += places
        elif names[0].best not in self.wanted:
            places = [place for place in places if place not in self.wanted]
        ids = list(dict.fromkeys(place.id for place in places))
        priority = _IF_TIME if stance.has("maybe") and not refused else None
        wish = stated.about_places(ids, wanted=not refused, origin=origin, priority=priority)
        self.by_place = stated.with_place_wish(self.by_place, wish)

    def add_category(self, mention: Mention) -> None:
        token, stance = mention.token, mention.stance
        category = token["category"]
        row = categories.known().get(category)
        refused = stance.negative or stance.sparing
        if not refused and category not in self.index.categories and category != "local_food":
            return
        origin = self.origin([token], stance)

        def constrain(rule: Rule, priority: int | None = None) -> None:
            self.by_category[category] = Constraint(
                id=f"category:{category}", rule=rule, priority=priority, origin=origin
            )

        if stance.sparing:
            select = Select(categories=(category,))
            constrain(Compare(select=select, measure="count", op="<=", bound=max(1, self.days // 2)), _PREFERRED)
        elif refused:
            self.interests.pop(category, None)
            constrain(wishes.refuse_category(category))
        elif row and row.kind == "hotel":
            constrain(wishes.want_category(category), _PREFERRED)
        else:
            self.interests.setdefault(category, Interest(category=category, origin=origin))
            if category in self.by_category and stated.refused_category(self.by_category[category]):
                del self.by_category[category]
            before = self.request[self.request.tokens.index(token) - 1]
            its_own = token.han and before.has("loaded") and before.end == token.start and stance.has("go", "see")
            the_one = (before.has("definite") or its_own) and not token.has("plural") and not (row and row.interest)
            if (stance.firm or the_one) and category in self.index.categories and not stance.has("maybe"):
                constrain(wishes.want_category(category))

    def constraints(self) -> list[Constraint]:
        """A refused category spares what was asked for by name, or by a narrower category."""
        found = []
        for constraint in self.by_category.values():
            if refused := stated.refused_category(constraint):
                narrower = [name for name in self.interests if refused in categories.with_broader((name,))]
                ids = [place.id for place in self.wanted if refused in place.categories]
                constraint = stated.sparing(constraint, places=ids, categories=narrower)
            found.append(constraint)
        return [*found, *self.by_place]


def _meant_by(named: Named) -> list[Place]:
    """The likeliest place, and its other branches: any of them will do."""
    best = named.entries[0]
    if best.place.kind != "sight":
        return [entry.place for entry in named.entries if entry.fit == best.fit or entry.fit < Fit.PART]
    return [entry.place for entry in named.entries if base_name(entry.place) == base_name(best.place)]


def _all_that_is(named: Named, index: NameIndex) -> list[Place]:
    """Every place that the words could mean, and the parts of a sight that bear its name: 故宫珍宝馆 with 故宫."""
    best = named.best
    found = [entry.place for entry in named.entries]
    if best.kind == "sight":
        # The further out a sight lies, the more ground its name tends to cover.
        reach = max(2.0, _kilometres(best, index.city) / 4)
        han = is_han(named.key)
        sights = (place for place in index.places if place.kind == "sight" and _kilometres(place, best) <= reach)
        found += [place for place in sights if named.key in (base_name(place) if han else words(place.name))]
    return found


def _kilometres(a: Place, b: Place | City) -> float:
    return 111.2 * math.hypot(a.lat - b.lat, (a.lon - b.lon) * math.cos(math.radians(a.lat)))
