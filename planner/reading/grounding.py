"""Finds the places that a request names, and makes one `place` token of each name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from planner.places import Place, PlaceKind
from planner.reading.names import FAMOUS, Entry, Fit, NameIndex, Words, base_name, is_generic, resembles, sound
from planner.reading.request import BREAKS, Request
from planner.reading.tokens import Token
from planner.reading.vocabulary import lexicon

_CUES = ("go", "see", "eat", "stay", "want", "must", "like", "not", "refuse", "miss", "been", "except", "maybe")
_EDGES = (*_CUES, "and", "or", "to", "in", "with", "of_mark", "mark", "trip", "near", "me", "we")
KIND_ORDER = ("sight", "food", "hotel")


@dataclass(frozen=True)
class Named:
    """The places that some words could mean, the likeliest first."""

    key: str
    entries: tuple[Entry, ...]
    exact: bool = False
    """The name was given in full, as the data has it."""

    @property
    def meant(self) -> list[Place]:
        """The likeliest place, and its other branches: any of them will do."""
        best = self.entries[0]
        if best.place.kind != "sight":
            return [entry.place for entry in self.entries if entry.fit == best.fit or entry.fit < Fit.PART]
        return [entry.place for entry in self.entries if base_name(entry.place) == base_name(best.place)]

    @property
    def best(self) -> Place:
        return self.entries[0].place


def mark_names(request: Request, index: NameIndex) -> None:
    """Whole and shortened names. They come before numbers are read, since 三潭印月 has no three in it."""
    at = 0
    while at < len(request.tokens):
        for end, name in reversed(list(_spans(request, at, index))):
            found = [entry for entry in index.by_name.get(name, ()) if _is_meant(request, at, end, entry)]
            if found and not _goes_on(request, at, end, found, index):
                _mark(request, at, end, name, found)
                break
        at += 1


def mark_partial_names(request: Request, index: NameIndex) -> None:
    """Distinctive parts of names, slips and pinyin, among the words that nothing else explains."""
    at = 0
    while at < len(request.tokens):
        token = request[at]
        if not token.used and token.has("unknown", "alias"):
            if token.han or token.has("alias"):
                at = _mark_chinese(request, at, index)
            else:
                at = _mark_words(request, at, index)
        elif not token.used and token.has("num") and len(token.key) > 2 and _lead(request, at).has("go", "see"):
            found = [Entry(place, Fit.PART) for place, _ in index.by_word.get(token.key, ()) if place.kind == "sight"]
            if found:
                _mark(request, at, at + 1, token.key, found)
        at += 1


def _spans(request: Request, at: int, index: NameIndex) -> Iterator[tuple[int, str]]:
    name = ""
    for end in range(at, len(request.tokens)):
        token = request[end]
        spaced = end > at and token.han and request[end - 1].han and request.text[token.start - 1].isspace()
        # Some names have a comma in them, but "Helsinki, museum" is none.
        parted = token.has("stop", "comma") and not token.has("bracket") and not request[end - 1].has("unknown", "num")
        if parted or spaced or token.has("place", "label") or not (name or token.key):
            return
        name += token.key
        if len(name) > 1 and len(name) > index.longest.get(name[:2], 0):
            return
        if token.key:
            yield end + 1, name


def _lead(request: Request, at: int) -> Token:
    """The word that leads up to a name, or to the list that the name is in."""
    at = request.skip(at - 1, -1, "article", "filler", "loaded", "of_mark")
    while request[at].has("and", "or", "comma") and request[at - 1].has("place"):
        at = request.skip(at - 2, -1, "article", "filler")
    return request[at]


def _is_located(request: Request, at: int) -> bool:
    """Whether words follow "go to", "dinner at" or "stay in", and so must be a place."""
    lead = request.skip(at - 1, -1, "article")
    verb = request[request.skip(lead - 1, -1, "filler")]
    return (request[lead].has("to") and verb.has("go", "been")) or (request[lead].has("in") and verb.has("eat", "stay"))


def expected_kind(request: Request, at: int, end: int) -> PlaceKind | None:
    lead = request[request.skip(at - 1, -1, "article", "filler", "in", "to", "go", "and", "or", "place")]
    after = request[request.skip(end, 1, "filler", "for")]
    if request[request.skip(at - 1, -1, "article", "to", "of", "loaded")].has("near") and not request[at - 1].has(
        "postposition"
    ):
        return None
    if request[end].has("postposition"):
        return None
    if lead.has("stay") or lead.meanings.get("spending") == "beds" or (after.has("stay") and after.han):
        return "hotel"
    return "food" if lead.has("eat") or (after.has("eat") and not request[end + 1].has("category")) else None


def _flanks(request: Request, at: int, end: int) -> list[Token]:
    """The neighbours that could be more of the same name."""
    found = []
    for token, edge, touching in (
        (request[at - 1], request[at], request.touching(at)),
        (request[end], request[end - 1], request.touching(end)),
    ):
        if token.has("unknown", "street") and not token.used and token.han == edge.han:
            found += [token] * (touching if token.han else token.capital)
    return found


def _is_meant(request: Request, at: int, end: int, entry: Entry) -> bool:
    """Whether these words are the name here, and not ordinary words that some place happens to bear."""
    tokens, place = request.tokens[at:end], entry.place
    sight, capital = place.kind == "sight", any(token.capital for token in tokens)
    lead = _lead(request, at)
    kind = expected_kind(request, at, end)
    expected = kind == place.kind
    if kind and not (expected or sight):
        return False
    if tokens[0].has("alias"):
        return sight
    if not any(token.has("unknown") for token in tokens):
        if len(tokens) == 1:
            return capital and expected and not tokens[0].has("category", "loaded", "weekday", "month", "num")
        typed = any(token.has("category", "street") for token in tokens) and not tokens[0].has("one", "article", "num")
        if sight and (typed or (tokens[0].han and entry.fit == Fit.WHOLE and lead.has("go", "see"))):
            return not all(token.has("category") for token in tokens) or entry.fit == Fit.WHOLE
        proper = all(token.capital for token in tokens if not token.has("article", "of", "and", "mark", "num"))
        proper &= capital
        return (proper and (sight or expected or lead.has(*_CUES, "in"))) or (
            expected and tokens[0].han and entry.fit < Fit.PART and not typed and not tokens[-1].has(*_EDGES, "filler")
        )
    flanked, name = _flanks(request, at, end), "".join(token.key for token in tokens)
    if tokens[0].han:
        if len(name) > 2 and entry.fit < Fit.PART and (sight or not flanked or len(name) > 4):
            return True
        if sight and flanked:  # 西湖泛舟 has the lake in it; 中山陵 is not 中山公园.
            return place.prominence >= FAMOUS and request[end + 1].has("unknown") and flanked == [request[end]]
        return not flanked and (sight or expected or lead.has(*_CUES))
    if flanked and (entry.fit > Fit.WHOLE or not sight):
        return False
    if sight and (place.prominence >= FAMOUS or len(tokens) > 1):
        return True
    # In lower case it may be a word that we do not know: "eat francesinha", "want to unwind".
    located = _is_located(request, at)
    if sight:
        return capital or located or lead.has("go", "see", "refuse", "miss")
    return capital or located or (len(tokens) > 1 and entry.fit == Fit.WHOLE and lead.has(*_CUES))


def _goes_on(request: Request, at: int, end: int, found: Sequence[Entry], index: NameIndex) -> bool:
    """Whether the words are rather part of a sight's name: 西湖 in 西湖博物馆, or a tower that a bar is named after."""
    tokens, after = request.tokens[at:end], request[end]
    if not tokens[0].han:
        kinds = ("sight", expected_kind(request, at, end))
        if any(entry.place.kind in kinds for entry in found) or is_generic(tokens[0].key):
            return False
        words = {word for token in tokens for word in token.words}
        sights = (name for place, name in index.by_word.get(tokens[0].key, ()) if place.kind == "sight")
        return not _describes(after, found[0].place) and any(words <= set(name) for name in sights)
    if not any(entry.place.kind in ("sight", expected_kind(request, at, end)) for entry in found):
        name = "".join(token.key for token in tokens)
        return any(place.kind == "sight" and whole.startswith(name) for place, whole in index.containing(name))
    if not (after.han and after.has("category") and request.touching(end)):
        return False
    longer = "".join(token.key for token in (*tokens, after))
    return any(place.kind == "sight" and longer in whole for place, whole in index.containing(longer))


def _mark(request: Request, at: int, end: int, name: str, found: Sequence[Entry]) -> None:
    expected = expected_kind(request, at, end)
    stated = request[end].meanings.get("category")
    ranked = sorted(
        found,
        key=lambda entry: (
            entry.place.kind != expected,
            KIND_ORDER.index(entry.place.kind),
            stated not in entry.place.categories,
            entry.fit,
            entry.fit == Fit.PART and request[at].han and len(base_name(entry.place)) > 3 * len(name),
            -entry.place.prominence,
        ),
    )
    best = ranked[0].place
    # "Kiasma museum" and "the restaurant Zetor" say no more than the name does.
    if _describes(request[end], best):
        end += 1
    if _describes(request[at - 1], best) and not request[at - 1].han:
        at -= 1
    request.merge(at, end, {"place": Named(name, tuple(entry for entry in ranked if entry.place.kind == best.kind))})


def _describes(token: Token, place: Place, name: Words = ()) -> bool:
    """Whether a word says what the place is, by its categories or by its name in any language."""
    if token.used or token.has("plural"):
        return False
    if token.has("station"):
        return "landmark" in place.categories  # The stations that are sights are so as buildings.
    if token.has("spending"):
        return token["spending"] == {"hotel": "beds", "food": "meals"}.get(place.kind) and not token.has("eat", "stay")
    category = token.meanings.get("category")
    spelt = (lexicon().meanings.get((word,), {}).get("category") for word in name)
    return category is not None and (category in place.categories or category in spelt)


def _mark_words(request: Request, at: int, index: NameIndex) -> int:
    """Marks the name that has the word at `at` in it. Returns where its token now is."""
    token, lead = request[at], _lead(request, at)
    cued = lead.has("go", "see", "refuse", "miss", "been", "except", "near") or _is_located(request, at)
    proper = token.capital or (lead.has("stop") and request.text[token.start].isupper())
    typed = request[at + 1].has("category") and not request[at + 1].has("plural")
    listed = len(token.key) >= 7 and not lead.has("like", "want")
    if len(token.key) < 3 or is_generic(token.key):
        return at
    options: dict[tuple[int, int], list[Entry]] = {}
    for word in index.spellings(token.key):
        for place, name in index.by_word[word]:
            first, end = _grown(request, at, place, name)
            if place.kind == "sight":
                sure = token.capital or end - first > 1 or (cued and word == token.key)
                meant = sure or (place.prominence >= FAMOUS and (proper or cued or lead.has("not") or listed))
            else:
                expected = expected_kind(request, first, end) == place.kind
                named = token.capital and end - first > 1 and not request[end - 1].has("station")
                named &= not (place.kind == "hotel" and lead.has("see"))
                meant = named or (expected and (proper or _is_located(request, first)))
            contradicted = (
                request[end].has("category", "station") and not request[end].has("plural") and (typed or token.capital)
            )
            if meant and not contradicted and not _flanks(request, first, end):
                options.setdefault((first, end), []).append(Entry(place, Fit.PART))
    if options:
        first, end = max(options, key=lambda span: span[1] - span[0])
        _mark(request, first, end, "".join(part.key for part in request.tokens[first:end]), options[first, end])
        return first
    if proper or cued or typed:
        for end in range(min(request.skip(at, 1, "unknown"), at + 4), at, -1):
            pinyin = "".join(part.key for part in request.tokens[at:end])
            if len(pinyin) > 3 and (found := index.by_sound.get(pinyin)):
                _mark(request, at, end + request[end].has("category"), pinyin, found)
                break
    return at


def _grown(request: Request, at: int, place: Place, name: Words) -> tuple[int, int]:
    """The stretch around a word that all belongs to one name."""

    def belongs(token: Token) -> bool:
        if (token.used and not token.has("loaded")) or token.has(*_EDGES, *BREAKS, "place", "article"):
            return False
        spelt = all(word in name or any(resembles(word, other) for other in name) for word in token.words)
        return spelt or _describes(token, place, name) or (token.has("saint") and len(name) > 1)

    first, end = at, at + 1
    while belongs(request[before := request.skip(first - 1, -1, "of", "article")]):
        first = before
    while belongs(request[after := request.skip(end, 1, "of", "article")]):
        end = after + 1
    return first, end


def _mark_chinese(request: Request, at: int, index: NameIndex) -> int:
    """Marks the longest stretch around a character that is part of a name, a contraction of one or sounds like one."""

    def open_to(near: int) -> bool:
        token = request[near]
        return token.han and not token.has("place") and (not token.used or token.has("loaded"))

    first, last = at, at + 1
    while at - first < 3 and open_to(first - 1) and request.touching(first) and not request[first - 1].has("unknown"):
        first -= 1
    while last - at < 8 and open_to(last) and request.touching(last):
        last += 1
    spans = [(start, end) for start in range(first, at + 1) for end in range(at + 1, last + 1)]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        name = "".join(token.key for token in request.tokens[start:end])
        if (
            len(name) < 2
            or request[start].has(*_EDGES)
            or request[end - 1].has(*_EDGES)
            or _flanks(request, start, end)
        ):
            continue
        expected = expected_kind(request, start, end)
        cued = _lead(request, start).has(*_CUES, "in", "to", "near", "arrive") or request[end].has(*_CUES, "near")
        found = [entry for entry in _chinese_entries(name, index) if _fits_part(entry.place, name, expected, cued)]
        after = request[end]
        if request[start - 1].has("place") and request.touching(start):  # the rest of that name: 环球乐园
            found = [entry for entry in found if base_name(entry.place).startswith(name)]
        if after.has("category") and after.han and request.touching(end):
            found = [entry for entry in found if _describes(after, entry.place)]
        if found:
            _mark(request, start, end, name, found)
            return start
    return at


def _fits_part(place: Place, name: str, expected: PlaceKind | None, cued: bool) -> bool:
    if place.kind == "sight":
        return cued or len(name) > 2 or place.prominence >= FAMOUS
    return place.kind == expected and (len(name) > 2 or place.kind == "hotel")


def _chinese_entries(name: str, index: NameIndex) -> list[Entry]:
    candidates = index.containing(name)
    # A dish is often part of a restaurant's name, but seldom its start.
    within = [p for p, whole in candidates if name in whole and (p.kind != "food" or whole.startswith(name))]
    found = [Entry(place, Fit.PART) for place in within]
    if not any(place.kind == "sight" for place in within) and len(name) <= 10:
        found += [entry for entry in index.by_sound.get(sound(name), ()) if _shares_most(name, entry.place)]
    if len(name) > 2:
        found += [Entry(place, Fit.PART) for place, whole in candidates if _contracts(name, whole, place)]
    return found


def _shares_most(name: str, place: Place) -> bool:
    return 2 * sum(character in place.name_in("zh") for character in name) >= len(name) + (len(name) == 2)


def _contracts(name: str, whole: str, place: Place) -> bool:
    """西溪湿地 for 西溪国家湿地公园: the name's characters in order, its first two together."""
    start = whole.find(name[:2])
    rest = iter(whole[start + 2 :])
    return start >= 0 and place.kind != "food" and all(character in rest for character in name[2:])
