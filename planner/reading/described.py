"""Open-ended wishes: the words that no other subject could use, where they describe places that the city has."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from planner import categories
from planner.algebra import Select
from planner.brief import Constraint, Worded
from planner.matching.catalogue import catalogue_of
from planner.matching.meaning import Meaning
from planner.matching.ranking import Description, ranked
from planner.matching.rules import rule_for
from planner.matching.traits import Trait, traits_in
from planner.places import Place
from planner.reading import constraints as stated
from planner.reading.leftovers import is_unread
from planner.reading.request import BREAKS, Request
from planner.reading.stance import CUES
from planner.reading.tokens import Token
from planner.reading.wishing import EXPECTED, IF_TIME, PREFERRED, is_softened
from planner.tables import table

Scope = Literal["stop", "whole", "start", "end"]
MOST_WISHES = 8
_LONGEST = 120
_FACTS = ("place", "label", "loaded", "city", "date", "clock", "window", "duration", "on_day", "walk_word")
# A clause with one of these is about beds, money, journeys or meetings.
_OTHER_SUBJECTS = ("budget", "room", "currency", "meeting", "beds", "stars", "fares", "station", "stay")
_GLUE = (*CUES, "article", "to", "in", "of", "of_mark", "for", "with", "my", "me", "we", "and", "or", "mark", "also")
_MODIFIERS = 4


def is_barrier(token: Token) -> bool:
    """No description runs across it."""
    return token.has(*BREAKS, *_FACTS) or (token.used and not token.has("category", "theme", "mode"))


class Described:
    def __init__(self, request: Request, places: Sequence[Place], meaning: Meaning | None, *, on_a_walk: bool) -> None:
        self.request, self.places, self.meaning, self.on_a_walk = request, places, meaning, on_a_walk
        self.unmet: list[str] = []
        """Words that narrow a category in a way that no place is known to meet."""
        self._tries = MOST_WISHES

    def wishes(self) -> list[Constraint]:
        found = []
        for run in self._runs():
            clause = self.request.clause(run[0])
            liked = self._is_liked(run, clause)
            if liked is None or self._is_about_something_else(run, clause):
                continue
            for phrase in _phrases(run):
                unused = [token for token in phrase if not token.used or token.has("need")]
                open_ended = is_unread(unused) or (self.on_a_walk and bool(traits_in(_folded(unused))))
                if open_ended and (wish := self.wish(phrase, scope=self._scope(phrase), liked=liked)):
                    found.append(wish)
        return found

    def wish(self, tokens: Sequence[Token], *, scope: Scope, liked: bool = True) -> Constraint | None:
        """The wish that some tokens describe, which uses them up. None where nothing in the city is known to fit."""
        core = _trimmed(tokens)
        if not core or not self._tries or len(words := self.request.quote(core)) > _LONGEST:
            return None
        if any((t.capital and t.has("unknown")) or t.has("me", "subject") for t in _outside_traits(core)):
            return None  # It names something that the city lacks, or tells of the travellers.
        self._tries -= 1
        description, catalogue = self._description(core), catalogue_of(self.places)
        most = table("matching")["kept"]["disliked" if not liked else "whole" if scope == "whole" else "stop"]
        select = Select(places=tuple(place.id for place in ranked(description, catalogue, self.meaning)[:most]))
        if not select.places:
            at_an_end = scope in ("start", "end")
            if not (description.head and liked and catalogue.of_category(description.head).any()):
                return None
            rest, head = [token for token in core if token is not _head(core)], _head(core)
            if not head or not (at_an_end or (not head.used and traits_in(description.folded))):
                return None
            self.unmet += [self.request.quote(rest)] if (rest := _trimmed(rest)) else []
            select, words = Select(categories=(description.head,)), self.request.quote([head])
        worded = Worded(words=words, scope=scope, liked=liked)
        priority = IF_TIME if scope == "whole" and liked else PREFERRED
        if scope != "whole" and not is_softened(self.request, core[0]):
            priority = EXPECTED
        self.request.use(tokens)
        id = f"walk:{scope}" if scope in ("start", "end") else _id(description)
        origin = self.request.use(core)
        return Constraint(id=id, rule=rule_for(worded, select), priority=priority, origin=origin, worded=worded)

    def _runs(self) -> Iterator[list[Token]]:
        run: list[Token] = []
        for token in [*self.request.tokens, self.request[-1]]:
            if not is_barrier(token) or (self.on_a_walk and token.meanings.get("need") == "quiet"):
                run.append(token)
            elif run:
                yield run
                run = []

    def _is_about_something_else(self, run: Sequence[Token], clause: Sequence[Token]) -> bool:
        """Words that touch a name are a part of it, or say something of that place."""
        before, after = self._beside(run)
        clause = _outside_traits(clause)
        lodges = any(token.meanings.get("spending") in ("beds", "transport") for token in clause)
        touches = (before.has("place") and not run[0].has("and")) or (after.has("place") and not run[-1].has(*_GLUE))
        lodges |= any(token.has("near") for token in clause) and any(token.has("place") for token in clause)
        return lodges or touches or any(token.has(*_OTHER_SUBJECTS) and not token.has("filler") for token in clause)

    def _beside(self, tokens: Sequence[Token]) -> tuple[Token, Token]:
        at = self.request.tokens.index(tokens[0])
        return self.request[at - 1], self.request[at + len(tokens)]

    def _is_liked(self, run: Sequence[Token], clause: Sequence[Token]) -> bool | None:
        """None where it is not clear what a negation governs, as in "a bar that is not loud"."""
        core, clause = _trimmed(run), _outside_traits(clause) or clause
        denials = [t for t in clause if t.has("not", "refuse", "been", "except", "fewer") and t.start < run[-1].end]
        if not core or not denials:
            return None if self._may_go_on_a_refusal(clause) else True
        inside = any(core[0].start < token.start < core[-1].end for token in denials)
        after = self.request[self.request.tokens.index(denials[0]) + 1]
        adjectival = (
            denials[0].han and denials[0].has("not") and not after.has(*CUES) and denials[0].start < core[0].start
        )
        if inside or adjectival or after.has("too") or len(denials) > 1 or not denials[0].has("not", "refuse"):
            return None
        return any(token.has("miss") for token in clause)

    def _may_go_on_a_refusal(self, clause: Sequence[Token]) -> bool:
        """The second of "no tourist traps, street art or tiles"."""
        earlier = [token for token in self.request.sentence(clause[0]) if token.start < clause[0].start]
        cues = [token for token in earlier if token.has(*CUES, "but")]
        refusing = any(token.has("not", "refuse") for token in cues[-3:]) and not cues[-1].has("but")
        return refusing and not any(token.has(*CUES, "afresh", "we", "me", "one") for token in clause)

    def _scope(self, phrase: Sequence[Token]) -> Scope:
        """A mood with no thing to describe is the whole trip's."""
        said, core = traits_in(_folded(phrase)), _trimmed(phrase)
        after = self._beside(phrase)[1]
        of_the_trip = after.has("walk_word", "day", "weekend") or any(token.has("trip", "day") for token in phrase)
        moody = bool(said) and all(trait.mood for trait in said) and not _head(core)
        return "whole" if moody and (of_the_trip or len(core) <= 2) else "stop"

    def _description(self, core: Sequence[Token]) -> Description:
        head = _head(core)
        text = _folded([token for token in core if token is not head])
        known = [form for forms in traits_in(text).values() for form in forms]
        lead = self._beside(core)[0]
        described = any(token.has("of_mark", "filler") for token in core)
        return Description(
            text=self.request.quote(core),
            folded=text,
            head=head["category"] if head else None,
            categories=tuple(token["category"] for token in core if token.has("category") and token is not head),
            words=tuple(word for word in _own_words(core) if not any(word in form or form in word for form in known)),
            may_be_a_name=core[0].han and lead.has("go") and not described,
        )


def _id(description: Description) -> str:
    """The same for a like and a dislike of the same traits, so that the later word counts."""
    about = sorted(trait.id for trait in traits_in(description.folded)) or [description.folded]
    return f"worded:{stated.digest(Select(categories=(description.head or '', *about)))}"


def _folded(tokens: Sequence[Token]) -> str:
    text = " ".join(word for token in tokens if not token.has("mark") for word in token.words)
    return re.sub(r"(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])|(?<=\d) (?=s\b)", "", text)


def _trimmed(tokens: Sequence[Token]) -> list[Token]:
    """Without the cues and small words at its ends. One that is part of a trait's phrase stays."""
    forms = [form for forms in traits_in(_folded(tokens)).values() for form in forms]

    def loose(token: Token, *, last: bool) -> bool:
        word = _folded([token])
        if token.has("category") or (not token.has("article") and any(_is_in(word, form) for form in forms)):
            return False
        counts = token.has("counter") or token.meanings.get("num") == 1
        return (
            counts
            or token.has(*_GLUE, "trip", "copula", "afresh")
            or (token.has("filler") and not (last and len(word) > 1))
        )

    first = next((at for at, token in enumerate(tokens) if not loose(token, last=False)), len(tokens))
    core = list(tokens[first:])
    while core and loose(core[-1], last=True):
        core.pop()
    return core


def _outside_traits(tokens: Sequence[Token]) -> list[Token]:
    """The "beds" of "flower beds" are not slept in."""
    forms = [form for forms in traits_in(_folded(tokens)).values() for form in forms]
    parts = [part for form in forms for part in form.split()]
    return [token for token in tokens if token.has("mark") or not any(_is_in(_folded([token]), p) for p in parts)]


def _is_in(word: str, form: str) -> bool:
    return bool(word) and (word == form or (not word.isascii() and (word in form or form in word)))


def _head(core: Sequence[Token]) -> Token | None:
    """The category of a plain noun phrase: "old bridges", "a café with a terrace", 有露台的咖啡馆."""
    kinds = [at for at, token in enumerate(core) if token.has("category")]
    before_with = next((at - 1 for at, token in enumerate(core) if token.has("with") and not token.han), None)
    at = before_with if before_with in kinds else len(core) - 1
    if at not in kinds or core[at].has("only_liked") or not (row := categories.known().get(core[at]["category"])):
        return None
    plain = core[at].han or (at <= _MODIFIERS and not any(token.has("in", "of", "to", "for") for token in core[:at]))
    in_a_trait = traits_in(_folded(core)).keys() - traits_in(_folded([*core[:at], *core[at + 1 :]])).keys()
    is_a_thing = (bool(row.minutes) or row.kind == "food") and row.id not in table("matching")["text"]["vague"]
    return core[at] if plain and is_a_thing and not _spans_more(in_a_trait, core[at]) else None


def _spans_more(traits: set[Trait], head: Token) -> bool:
    """ "Narrow street" is a trait of its own."""
    return bool(traits - traits_in(_folded([head])).keys())


def _phrases(run: Sequence[Token]) -> Iterator[list[Token]]:
    """A run cut at each "and" that has a wish on both sides: not that of "blue and white tiles"."""

    def stands(tokens: Sequence[Token]) -> bool:
        said = traits_in(_folded(tokens))
        return any(token.has("category") for token in tokens) or any(not trait.modifier for trait in said)

    first = 0
    for at, token in enumerate(run):
        if token.has("and", "or") and stands(run[first:at]) and stands(run[at + 1 :]):
            yield list(run[first:at])
            first = at + 1
    yield list(run[first:])


def _own_words(core: Sequence[Token]) -> list[str]:
    """Chinese has no spaces, so each run of characters that the reader does not know is one word."""
    words: list[str] = []
    joins = False
    for token in core:
        strange = token.has("unknown", "ordinary", "feature")
        if strange and joins and token.han:
            words[-1] += token.key
        elif strange:
            words.append(_folded([token]))
        joins = strange and token.han
    return [word for word in words if len(word) >= (4 if word.isascii() else 2)]
