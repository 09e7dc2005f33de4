"""An index of a city's places by every name that a traveller might call them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import takewhile

from planner.places import City, Place
from planner.reading.atoms import is_han, key, one_slip_apart, words
from planner.reading.labels import Label, labels_of
from planner.reading.pinyin import sounds
from planner.reading.renderings import Renderings
from planner.reading.vocabulary import entries
from planner.recent import Recent
from planner.tables import table

FAMOUS = 0.5
_BRACKETS = re.compile(r"[(（][^()（）]*[)）]")
_SEPARATORS = re.compile(r"[·•/|;:,]| [-–—] |(?<=[\u3400-\u9fff])[-–—]")
CITIES_KEPT = 32

Words = tuple[str, ...]


class Fit(IntEnum):
    WHOLE = 0
    SHORTENED = 1
    """Without its branch, its city, or a word such as 景区 or "Hotel"."""
    PART = 2


@dataclass(frozen=True)
class Entry:
    place: Place
    fit: Fit


@cache
def _affixes(name: str) -> tuple[Words, ...]:
    return tuple(sorted((words(affix) for affix in entries(table("words/names")[name])), key=len, reverse=True))


def _by_word(affixes: Iterable[Words], at: int) -> dict[str, list[Words]]:
    found = defaultdict(list)
    for affix in filter(None, affixes):
        found[affix[at]].append(affix)
    return found


def is_generic(word: str) -> bool:
    """Whether a word of a name only says what kind of place it is."""
    return (word,) in _affixes("generic")


def base_name(place: Place) -> str:
    """What the branches of one place have in common."""
    return _without_branch(place.name)


@lru_cache(maxsize=20_000)
def _without_branch(name: str) -> str:
    return key(_BRACKETS.sub("", name))


def _names(place: Place) -> dict[str, Fit]:
    """All that a place is called, and last the sights inside it: whoever wants one of those must go there."""
    found = dict.fromkeys((place.name, *place.names.values()), Fit.WHOLE)
    for tag, names in place.tags.items():
        if tag == "includes" or tag.partition(":")[0] in table("words/names")["tags"]:
            for name in filter(None, names.split(";")):
                found.setdefault(name, Fit.PART if tag == "includes" else Fit.WHOLE)
    return found


class NameIndex:
    def __init__(self, places: Sequence[Place], city: City) -> None:
        self.city = city
        self.places = [place for place in places if place.kind != "station"]
        self.stations = [place for place in places if place.kind == "station"]
        self.counts = Counter(category for place in self.places for category in place.categories)
        self.categories = set(self.counts)
        self.by_name: dict[str, list[Entry]] = defaultdict(list)
        self.by_word: dict[str, list[tuple[Place, Words]]] = defaultdict(list)
        """A word here is a Chinese character too."""
        self.longest: dict[str, int] = {}
        """The length of the longest name, by its first two letters."""
        own = {words(name.removesuffix("市")) for name in (city.name, city.id, *city.names.values())} - {()}
        city_before = [*own, *((*name, "市") for name in own)]
        city_after = [(*of, *name) for name in own for of in ((), *_affixes("before_city")) if name[0].isascii()]
        self._affixes = {
            kind: [
                (_by_word(_affixes("articles"), 0), {}),
                (_by_word(city_before, 0), _by_word(city_after, -1)),
                (_by_word(_affixes(f"before_{kind}"), 0), _by_word(_affixes(f"after_{kind}"), -1)),
            ]
            for kind in ("sight", "food", "hotel")
        }
        for place in self.places:
            self._add(place)
        self.labels: dict[str, list[Label]] = defaultdict(list)
        for label in labels_of(self.places):
            if len(name := key(label.tag.partition("=")[2])) > 1:
                self.labels[name].append(label)
                self.longest[name[:2]] = max(len(name), self.longest.get(name[:2], 0))

    def prepare(self) -> None:
        """Builds now what a Chinese city's first request would otherwise wait for."""
        if self.city.country == "CN":
            _ = self.renderings, self.by_sound, self._menus

    def label_of(self, category: str) -> Label | None:
        """The source's own type for a category."""
        return next((label for found in self.labels.values() for label in found if label.category == category), None)

    @cached_property
    def renderings(self) -> Renderings:
        return Renderings(self.places, self.city)

    @cached_property
    def sights(self) -> list[Place]:
        """The best known first."""
        return sorted((place for place in self.places if place.kind == "sight"), key=lambda place: -place.prominence)

    @cached_property
    def by_street(self) -> dict[str, list[Place]]:
        """By the street of their addresses, with and without the number."""
        found = defaultdict(list)
        for place in self.places:
            if address := words(place.tags.get("address", "")):
                for form in {address, tuple(takewhile(str.isalpha, address))}:
                    found["".join(form)].append(place)
        return found

    @cached_property
    def _menus(self) -> dict[str, list[tuple[str, str]]]:
        """By each character in it, a restaurant's list of the dishes that it is known for, the best first."""
        found = defaultdict(list)
        for place in sorted(self.places, key=lambda place: -place.prominence):
            menu = f"{place.tags.get('dishes', '')};"
            for character in set(menu) - {";"}:
                found[character].append((place.id, menu))
        return found

    @property
    def has_menus(self) -> bool:
        return bool(self._menus)

    def serving(self, dish: str) -> tuple[str, ...]:
        """The restaurants with these characters on their menus, where each dish ends with a semicolon."""
        rarest = min((self._menus.get(character, []) for character in dish.rstrip(";")), key=len)
        return tuple(id for id, menu in rarest if dish in menu)

    def _add(self, place: Place) -> None:
        fits: dict[str, Fit] = {}
        for name, at_best in _names(place).items():
            for form, fit in self._forms(name, place):
                fit = max(fit, at_best)
                fits["".join(form)] = min(fit, fits.get("".join(form), fit))
            whole = words(name if place.kind == "sight" else _BRACKETS.sub(" ", name))
            for word in set(whole):
                self.by_word[word].append((place, whole))
        for name, fit in fits.items():
            if len(name) > 1:
                self.by_name[name].append(Entry(place, fit))
                self.longest[name[:2]] = max(len(name), self.longest.get(name[:2], 0))

    def _forms(self, name: str, place: Place) -> Iterator[tuple[Words, Fit]]:
        yield words(name), Fit.WHOLE
        plain = _BRACKETS.sub(" ", name)
        pieces = _SEPARATORS.split(plain)
        yield from ((form, Fit.SHORTENED) for form in self._shortened(words(plain), place))
        for piece in pieces if len(pieces) > 1 else ():
            yield from ((form, Fit.PART) for form in self._shortened(words(piece), place))

    def _shortened(self, name: Words, place: Place) -> set[Words]:
        forms = [name]
        for prefixes, suffixes in self._affixes[place.kind]:
            for form in filter(None, tuple(forms)):
                forms += [form[len(affix) :] for affix in prefixes.get(form[0], ()) if form[: len(affix)] == affix]
                forms += [form[: -len(affix)] for affix in suffixes.get(form[-1], ()) if form[-len(affix) :] == affix]
        return set(forms)

    @cached_property
    def by_sound(self) -> dict[str, list[Entry]]:
        """Sights by the pinyin of their Chinese names, with and without a last word such as 寺."""
        found: dict[str, list[Entry]] = defaultdict(list)
        endings = tuple(entries(table("words/names")["translated_endings"]))
        for name, named in self.by_name.items():
            if is_han(name) and (sights := [entry for entry in named if entry.place.kind == "sight"]):
                for sound in sounds(name):
                    found[sound] += sights
                for sound in sounds(name[:-1]) if len(name) > 2 and name.endswith(endings) else ():
                    found[sound] += [Entry(entry.place, Fit.PART) for entry in sights]
        return found

    def sounding_like(self, han: str) -> list[Entry]:
        return next(filter(None, map(self.by_sound.get, sounds(han))), [])

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for word in self.by_word:
            found[word[0]].append(word)
        return found

    def spellings(self, word: str) -> list[str]:
        """The word if a name has it; otherwise the words of names that it could be a slip for."""
        if word in self.by_word:
            return [word]
        return [other for other in self._by_initial.get(word[0], ()) if resembles(word, other)]

    def containing(self, characters: Iterable[str]) -> list[tuple[Place, str]]:
        """The places, each with the name, that have the rarest of these Chinese characters in a name."""
        rarest = min((self.by_word.get(character, []) for character in characters), key=len)
        return [(place, "".join(name)) for place, name in rarest]

    def knows(self, name: Words, *, sights_only: bool = False) -> bool:
        """Whether these words could be the name of a place here."""
        joined = "".join(name)
        if is_han(joined):
            found = [place for place, whole in self.containing(name) if joined in whole]
            found += [entry.place for entry in self.sounding_like(joined)]
        else:
            found = [place for word in self.spellings(name[0]) for place, _ in self.by_word[word]]
        found += [entry.place for entry in self.by_name.get(joined, ())]
        return any(place.kind == "sight" or not sights_only for place in found)

    def is_famous(self, name: str) -> bool:
        """Whether this is the name of one of the city's best-known sights."""
        named = self.by_name.get(name, ())
        return any(e.place.kind == "sight" and e.place.prominence >= 0.75 and e.fit < Fit.PART for e in named)


def resembles(typed: str, word: str) -> bool:
    """A slip in a word long enough to survive it, or the word without an ending: Nymphenburg(er)."""
    if min(len(typed), len(word)) < 5:
        return False
    return one_slip_apart(typed, word) or (len(typed) >= 7 and word.startswith(typed) and len(word) - len(typed) <= 3)


_indexes = Recent[tuple[Sequence[Place], NameIndex]](CITIES_KEPT)


def index_of(places: Sequence[Place], city: City) -> NameIndex:
    """The index of a city's places, built again only when the gazetteer hands over another sequence."""
    return _indexes.get(
        city.id, lambda: (places, NameIndex(places, city)), lambda kept: kept[0] is places and kept[1].city == city
    )[1]
