"""Which places one name means. The reader of requests proposes, and only a match for the whole name is taken."""

from collections.abc import Sequence

from planner.places import Place, PlaceKind
from planner.reading.atoms import is_han, key, words
from planner.reading.fragments import mark_partial_names
from planner.reading.grounding import mark_names
from planner.reading.names import FAMOUS, Entry, Fit, NameIndex, base_name
from planner.reading.naming import KIND_ORDER, Named, describes
from planner.reading.request import Request
from planner.reading.tokens import Token, tokenise
from planner.reading.translating import mark_translations
from planner.reading.verbatim import mark_verbatim
from planner.reading.vocabulary import entries, known_city, lexicon
from planner.tables import table

_LEADS = {"sight": ("visit ", "去"), "food": ("eat at ", "吃"), "hotel": ("stay at ", "住")}
_LONGEST_NAME = 100


def link(name: str, index: NameIndex, kind: PlaceKind | None = None) -> tuple[Place, ...]:
    """The place, and then its other branches. Empty where nothing fits, or several unlike places fit as well."""
    if not 1 < len(key(name)) <= _LONGEST_NAME or is_the_city(name, index):
        return ()
    known = index.by_name.get(lexicon().of(name).get("alias") or key(name), [])
    exact = [entry for entry in known if entry.fit < Fit.PART]
    if any(entry.place.kind in ("sight", kind) for entry in exact):
        return _best(exact, kind)
    for wanted in dict.fromkeys((kind or "sight", "sight")):
        if found := _as_read(name, index, wanted):
            return found
    if exact:
        return _best(exact, kind)
    return _written_otherwise(name, index) if is_han(name) else _half_translated(name, index)


def is_the_city(name: str, index: NameIndex) -> bool:
    city = index.city
    return key(name) in map(key, (city.name, city.name_in("en"), city.name_in("zh"), *known_city(city.name)))


def place_tokens(text: str, index: NameIndex, *, partly: bool) -> tuple[list[Token], list[Token]]:
    """The places that the reader finds, and the other tokens. `partly` allows parts of names and slips."""
    request = Request(text, tokenise(text, (lexicon(),)))
    mark_verbatim(request, index)
    mark_translations(request, index)
    mark_names(request, index)
    if partly:
        mark_partial_names(request, index)
    return [t for t in request.tokens if t.has("place")], [t for t in request.tokens if not t.has("place")]


def _best(named: Sequence[Entry], kind: PlaceKind | None) -> tuple[Place, ...]:
    ranked = sorted(
        named, key=lambda e: (e.place.kind != kind, KIND_ORDER.index(e.place.kind), e.fit, -e.place.prominence)
    )
    first = ranked[0].place
    branches = (entry.place for entry in ranked if entry.place.kind == first.kind != "sight")
    return tuple(branches) or (first,)


def _as_read(name: str, index: NameIndex, kind: PlaceKind) -> tuple[Place, ...]:
    lead = _LEADS.get(kind, _LEADS["sight"])[any(map(is_han, name))]
    places, others = place_tokens(lead + name, index, partly=True)
    rest = [token for token in others if token.start >= len(lead) and token.key and not token.has("article", "of")]
    if len(places) != 1 or not all(is_the_city(token.key, index) for token in rest):
        return ()
    named: Named = places[0]["place"]
    if named.guessed or (named.entries[0].fit == Fit.PART and not _stands_for(name, named)):
        return ()
    return tuple(named.meant) if named.best.kind != "sight" else (named.best,)


def _written_otherwise(name: str, index: NameIndex) -> tuple[Place, ...]:
    """Abroad, a Chinese name is a translation, and comes in traditional characters or others of the same sound."""
    if index.city.country == "CN":
        return ()
    for ending, english in table("words/spotting")["han_landmarks"].items():
        of_the_city = name.endswith(ending) and is_the_city(name.removesuffix(ending), index)
        if of_the_city and (found := link(f"{index.city.name_in('en')} {english}", index)):
            return found
    alike = [entry for entry in index.sounding_like(name) if entry.fit < Fit.PART] if len(name) > 3 else []
    return _best(alike, "sight") if alike else ()


def _half_translated(name: str, index: NameIndex) -> tuple[Place, ...]:
    """ "Ribeira Square" is Praça da Ribeira, and "Theatine Church" the Theatinerkirche: its own word, and its kind."""
    first, _, rest = name.partition(" ")
    adjectives = tuple(entries(table("words/spotting")["translated"].get(first.lower(), "")))
    if local := table("words/spotting")["buildings"].get((rest if adjectives else name).lower()):
        called = ((place, words(place.name)) for place in index.sights)
        alike = [p for p, parts in called if {*parts} & {*entries(local)} and parts[0].startswith(adjectives or "")]
        return tuple(alike[:1])
    tokens = [token for token in tokenise(rest if adjectives else name, (lexicon(),)) if token.key]
    kinds = [token for token in tokens if token.has("category")]
    own = [t for t in tokens if not (t.has("category", "article", "of", "saint") or is_the_city(t.key, index))]
    if not kinds or not (adjectives or any(token.has("unknown") for token in own)):
        return ()

    def fits(place: Place) -> bool:
        called = words(place.name)
        if adjectives and not (len(called) <= len(name.split()) and called and called[0].startswith(adjectives)):
            return False
        named = all(any(word == t.key or (len(t.key) > 5 and word.startswith(t.key)) for word in called) for t in own)
        return named and all(describes(token, place, called) for token in kinds)

    found = [place for place in index.sights if fits(place)]
    found = [place for place in found if all(describes(token, place) for token in kinds)] or found
    return tuple(found[:1]) if len(found) == 1 or (found and found[0].prominence >= FAMOUS) else ()


def _stands_for(part: str, named: Named) -> bool:
    """Part of a name will do for a famous place, or for the only one that has it, if it is most of that name."""
    best = named.best
    rivals = [entry.place for entry in named.entries if base_name(entry.place) != base_name(best)]
    if best.kind == "sight" and best.prominence >= FAMOUS:
        return True
    names = (best.name, *best.names.values())
    shortest = min(len(words(name.partition("(")[0])) for name in names)
    return not rivals and 2 * len(words(part)) >= shortest
