"""A second pass over a request with a small vocabulary of its own, for wishes that are denied from afar.

"We would rather not have to rely on flights" and "nowhere that bans pets" are settled by counting denials in a phrase,
which would be too rash for sights and dishes.
"""

from collections.abc import Sequence
from functools import cache

from planner.algebra import Rule
from planner.brief import Constraint, Origin
from planner.reading.request import BREAKS, Request
from planner.reading.tokens import Token, tokenise
from planner.reading.vocabulary import Lexicon, entries
from planner.reading.wishing import PREFERRED, having_any
from planner.tables import table

_EDGES = ("stop", "comma", "turn", "joint")
_REACH = 14


@cache
def _lexicon() -> Lexicon:
    found = Lexicon()
    found.add("\n", "stop")
    for section, rows in table("words/stays").items():
        for name, listed in rows.items():
            for phrase in entries(listed):
                found.add(phrase, *((name, True) if section == "words" else (section, name)))
    return found


class Asides:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.words = Request(request.text, tokenise(request.text, (_lexicon(),)))
        self.found: dict[str, Constraint] = {}
        self._spoken_of: list[Token] = []

    def under(self, word: Token) -> list[Token]:
        """The reader's own tokens for a word."""
        return [token for token in self.request.tokens if token.start < word.end and token.end > word.start]

    def is_a_name(self, at: int) -> bool:
        """As in "the Dog Museum", the 租车 of 出租车, or a part of a name that has been recognised."""
        words = self.words
        named = words[at].capital and any(
            word.capital and word.has("unknown") for word in (words[at - 1], words[at + 1])
        )
        under = self.under(words[at])
        cuts = words[at].han and any(
            token.has("mode", "category") and len(token.key) > len(words[at].key) for token in under
        )
        return named or cuts or any(token.has("place", "label", "loaded", "area") for token in under)

    def before(self, at: int) -> list[Token]:
        """The words of its phrase before one, back to the last subject or to an "except"."""
        first = at
        while at - first < _REACH and not self.words[first - 1].has(*_EDGES):
            if self.words[first - 1].has("subject", "way") and not self.words[first].has("or"):
                break
            first -= 1
            if self.words[first].has("besides"):
                break
        return self.words.tokens[first:at]

    def verdict(self, at: int) -> list[Token]:
        """What is said of a word after it: "flights are not an option"."""
        end = at + 1
        while end - at < _REACH and not self.words[end].has(*_EDGES, "rule", "room", "kind", "way", "besides"):
            end += 1
        rest = self.words.tokens[at + 1 : end]
        said = next((n for n, word in enumerate(rest[:4]) if word.has("verb")), None)
        if said is None:
            return rest[:2] if rest and rest[0].has("not", "ban") and not rest[0].han else []
        return rest[: said + (8 if self.words[at].has("way") else 4)]

    def listed_with(self, at: int, *tags: str) -> Token | None:
        """The subject that one follows in a list: the flights of "no flights or driving"."""
        earlier = self.words.skip(at - 1, -1, "or", "joint")
        return self.words[earlier] if earlier < at - 1 and self.words[earlier].has(*tags) else None

    def take(self, words: Sequence[Token]) -> tuple[int, int]:
        """Keeps the rest of the reader off these words, the first of which is their subject."""
        words[0].meanings["subject"] = True
        self._spoken_of.append(words[0])
        for word in words:
            self.request.carve(word.start, word.end, {"aside": True})
            self.request.use(self.under(word))
        return min(word.start for word in words), max(word.end for word in words)

    def wish(self, id: str, rule: Rule, words: Sequence[Token], *, soft: bool = False) -> None:
        soft = soft or any(word.has("soft") for word in self.words.clause(words[0]))
        origin = Origin(how="stated", span=self.take(words))
        if id not in self.found or (not soft and not self.found[id].hard):
            self.found[id] = Constraint(id=id, rule=rule, priority=PREFERRED if soft else None, origin=origin)

    def use_the_rest(self) -> None:
        """Once all else is read: "we require accommodations that allow" says nothing more than its wish."""
        for subject in self._spoken_of:
            for word in having_any(self.words.sentence(subject), "around", "allow", "lodging", "unit", "bring"):
                for token in self.under(word):
                    token.used |= not token.has(*BREAKS, "category", "place", "rooms", "beds") and token.end <= word.end
