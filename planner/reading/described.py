"""Open-ended wishes: the words that no other subject could use, where they describe places that the city has."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from planner.algebra import Select
from planner.brief import Constraint, Worded
from planner.matching.catalogue import catalogue_of
from planner.matching.meaning import Meaning
from planner.matching.ranking import Description, ranked
from planner.matching.rules import rule_for
from planner.matching.traits import tells_of_a_trait, traits_in
from planner.places import Place
from planner.reading import constraints as stated
from planner.reading.framing import frames, is_a_fact, is_a_wish, overlooked, unframed
from planner.reading.leftovers import is_unread
from planner.reading.request import BREAKS, Request
from planner.reading.stance import CUES
from planner.reading.tokens import Token
from planner.reading.wishing import EXPECTED, IF_TIME, PREFERRED, is_softened
from planner.reading.wording import GLUE, folded, head_of, outside_traits, own_words, phrases, trimmed
from planner.tables import table

Scope = Literal["stop", "whole", "start", "end"]
MOST_WISHES = 8
_LONGEST = 120
_FACTS = ("place", "label", "loaded", "city", "date", "clock", "window", "duration", "on_day", "walk_word")
_DENIALS = ("not", "refuse", "been", "except", "fewer")
# A clause with one of these is about beds, money, journeys or meetings.
_OTHER_SUBJECTS = ("budget", "room", "currency", "meeting", "beds", "stars", "fares", "station", "stay")


def is_barrier(token: Token) -> bool:
    """No description runs across it."""
    return token.has(*BREAKS, *_FACTS) or (token.used and not token.has("category", "theme", "mode"))


class Described:
    def __init__(self, request: Request, places: Sequence[Place], meaning: Meaning | None, *, on_a_walk: bool) -> None:
        self.request, self.places, self.meaning, self.on_a_walk = request, places, meaning, on_a_walk
        self.unmet: list[str] = []
        """Words that narrow a category in a way that no place is known to meet."""
        self._tries = MOST_WISHES
        self._taken: set[Token] = set()

    def wishes(self) -> list[Constraint]:
        found = self._in_free_words()
        known = {wish.id for wish in found}
        return found + [wish for wish in self._among_other_words() if wish.id not in known]

    def _in_free_words(self) -> list[Constraint]:
        found = []
        for run in self._runs():
            clause = self.request.clause(run[0])
            liked = self._is_liked(run, clause)
            if liked is None or (liked and is_a_fact(run, clause)) or self._is_about_something_else(run, clause):
                continue
            keen = self.on_a_walk or bool(frames(clause))
            for phrase in phrases(unframed(run)):
                unused = [token for token in phrase if not token.used or token.has("need")]
                open_ended = is_unread(unused) or (keen and bool(traits_in(folded(unused))))
                if open_ended and (wish := self.wish(phrase, scope=self._scope(phrase), liked=liked)):
                    found.append(wish)
                    self._use_frames(clause)
        return found

    def _among_other_words(self) -> Iterator[Constraint]:
        """A trait's own words still count where the phrase around them could not be read as a whole."""
        for clause in self._clauses():
            if not (cores := overlooked(clause, self._taken)) or not is_a_wish(clause):
                continue
            rest = outside_traits(clause)
            if any(token.has(*_DENIALS, "place") for token in rest) or self._may_go_on_a_refusal(clause):
                continue
            for core in cores:
                elsewhere = self._is_about_something_else(core, clause)
                if not elsewhere and (wish := self.wish(core, scope=self._scope(core))):
                    self._use_frames(clause)
                    yield wish

    def _use_frames(self, clause: Sequence[Token]) -> None:
        for frame in frames(clause):
            self.request.use(frame)

    def wish(self, tokens: Sequence[Token], *, scope: Scope, liked: bool = True) -> Constraint | None:
        """The wish that some tokens describe, which uses them up. None where nothing in the city is known to fit."""
        core = trimmed(tokens)
        if not core or not self._tries or len(words := self.request.quote(core)) > _LONGEST:
            return None
        if self._is_no_description(core):
            return None
        self._tries -= 1
        description, catalogue = self._description(core), catalogue_of(self.places)
        meaning = None if self._is_an_aside(core, description) else self.meaning
        most = table("matching")["kept"]["disliked" if not liked else "whole" if scope == "whole" else "stop"]
        select = Select(places=tuple(place.id for place in ranked(description, catalogue, meaning)[:most]))
        if not select.places:
            at_an_end = scope in ("start", "end")
            if not (description.head and liked and catalogue.of_category(description.head).any()):
                return None
            rest, head = [token for token in core if token is not head_of(core)], head_of(core)
            if not head or not (at_an_end or (not head.used and traits_in(description.folded))):
                return None
            self.unmet += [self.request.quote(rest)] if (rest := trimmed(rest)) else []
            select, words = Select(categories=(description.head,)), self.request.quote([head])
        worded = Worded(words=words, scope=scope, liked=liked)
        priority = IF_TIME if scope == "whole" and liked else PREFERRED
        if scope != "whole" and not is_softened(self.request, core[0]):
            priority = EXPECTED
        self.request.use(tokens)
        self._taken.update(tokens)
        id = f"walk:{scope}" if scope in ("start", "end") else _id(description)
        origin = self.request.use(core)
        return Constraint(id=id, rule=rule_for(worded, select), priority=priority, origin=origin, worded=worded)

    def _is_an_aside(self, core: Sequence[Token], description: Description) -> bool:
        """The 天冷 of 天冷，想吃涮锅: its sentence says outright what is wanted, so it is no paraphrase."""
        others = [token for token in self.request.sentence(core[0]) if token not in core]
        return not tells_of_a_trait(description.folded) and tells_of_a_trait(folded(others))

    def _is_no_description(self, core: Sequence[Token]) -> bool:
        """It names something that the city lacks, or tells of the travellers and not of what they would like."""
        rest = outside_traits(core)
        if any(token.capital and token.has("unknown") for token in rest):
            return True
        told = tells_of_a_trait(folded(core))
        return any(t.has("me", "subject") for t in rest) and not (told and is_a_wish(self.request.clause(core[0])))

    def _clauses(self) -> Iterator[list[Token]]:
        for is_break, tokens in groupby(self.request.tokens, lambda token: token.has(*BREAKS)):
            if not is_break:
                yield list(tokens)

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
        clause = outside_traits(clause)
        lodges = any(token.meanings.get("spending") in ("beds", "transport") for token in clause)
        touches = (before.has("place") and not run[0].has("and")) or (after.has("place") and not run[-1].has(*GLUE))
        lodges |= any(token.has("near") for token in clause) and any(token.has("place") for token in clause)
        return lodges or touches or any(token.has(*_OTHER_SUBJECTS) and not token.has("filler") for token in clause)

    def _beside(self, tokens: Sequence[Token]) -> tuple[Token, Token]:
        at = self.request.tokens.index(tokens[0])
        return self.request[at - 1], self.request[at + len(tokens)]

    def _is_liked(self, run: Sequence[Token], clause: Sequence[Token]) -> bool | None:
        """None where it is not clear what a negation governs, as in "a bar that is not loud"."""
        core, clause = trimmed(run), outside_traits(clause) or clause
        denials = [t for t in clause if t.has(*_DENIALS) and t.start < run[-1].end]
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
        said, core = traits_in(folded(phrase)), trimmed(phrase)
        after = self._beside(phrase)[1]
        of_the_trip = after.has("walk_word", "day", "weekend") or any(token.has("trip", "day") for token in phrase)
        moody = bool(said) and all(trait.mood for trait in said) and not head_of(core)
        return "whole" if moody and (of_the_trip or len(core) <= 2) else "stop"

    def _description(self, core: Sequence[Token]) -> Description:
        head = head_of(core)
        text = folded([token for token in core if token is not head])
        known = [form for forms in traits_in(text).values() for form in forms]
        lead = self._beside(core)[0]
        described = any(token.has("of_mark", "filler") for token in core)
        return Description(
            text=self.request.quote(core),
            folded=text,
            head=head["category"] if head else None,
            categories=tuple(token["category"] for token in core if token.has("category") and token is not head),
            words=tuple(word for word in own_words(core) if not any(word in form or form in word for form in known)),
            may_be_a_name=core[0].han and lead.has("go") and not described,
        )


def _id(description: Description) -> str:
    """The same for a like and a dislike of the same traits, so that the later word counts."""
    about = sorted(trait.id for trait in traits_in(description.folded)) or [description.folded]
    return f"worded:{stated.digest(Select(categories=(description.head or '', *about)))}"
