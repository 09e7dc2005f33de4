"""Chinese places named in English, word by word: each word is a name's pinyin or is in `data/words/glossary.toml`."""

from collections.abc import Iterator, Sequence
from functools import cache

from planner.reading.atoms import is_han
from planner.reading.grounding import KIND_ORDER, Named, expected_kind
from planner.reading.names import Entry, Fit, NameIndex, Spelt
from planner.reading.request import Request
from planner.reading.tokens import Token
from planner.reading.vocabulary import entries
from planner.tables import table

_LONGEST_PHRASE = 3
_MOST_WORDS = 12
_GRAMMAR = ("me", "we", "go", "see", "eat", "stay", "want", "must", "refuse", "not", "currency", "month", "weekday")

Word = tuple[str, tuple[str, ...]]
"""As it is spelt, and the Chinese that it may stand for."""


@cache
def _glossary() -> dict[str, tuple[str, ...]]:
    return {english: tuple(entries(chinese)) for english, chinese in table("words/glossary").items()}


def mark_translations(request: Request, index: NameIndex) -> None:
    if index.city.country != "CN":
        return
    at = 0
    while at < len(request.tokens):
        ends = list(_ends(request, at)) if _is_proper(request, at) else []
        for end in reversed(ends):
            tokens = request.tokens[at:end]
            name = "".join(token.key for token in tokens)
            if name in index.by_name or (len(tokens) == 1 and not tokens[0].has("unknown")):
                break
            if any(token.has("alias") for token in tokens) and not _says_more(tokens):
                break
            if found := _best(_words(tokens, index), index, expected_kind(request, at, end)):
                request.merge(at, end, {"place": Named(name, found)})
                break
            if _is_proper(request, end) and request[end - 1].has("of"):
                break
        at += 1


def _is_proper(request: Request, at: int) -> bool:
    token = request[at]
    opens = token.start >= 0 and request.text[token.start].isupper() and request[at + 1].capital
    return (token.capital or opens) and not token.han and not token.has("place", "article", "in", *_GRAMMAR)


def _ends(request: Request, at: int) -> Iterator[int]:
    """Where a name that starts here could end: after all its capitalised words, or before an "of"."""
    end = at + 1
    while True:
        if request[end].has("category") and not request[end].capital and not request[end].has("plural"):
            yield end
            yield end + 1  # "Lingyin temple"
            return
        joined = request.skip(end, 1, "of", "article") if request[end].has("of") else end
        if request[end].has("and") and f"{request[end - 1].key} and {request[end + 1].key}" in _glossary():
            joined += 1
        joined += request[joined].has("num") and _is_proper(request, joined + 1)
        if not _is_proper(request, joined) or end - at >= _MOST_WORDS:
            yield end
            return
        if joined > end:
            yield end
        end = joined + 1


def _says_more(tokens: Sequence[Token]) -> bool:
    """ "West Bund Art Museum" is not the Bund, but "Shanghai Disneyland" is Disneyland."""
    rest = [word for token in tokens if not token.has("alias", "loaded") for word in token.words]
    return bool(set(rest) - set(entries(table("words/names")["optional_words"])))


def _words(tokens: Sequence[Token], index: NameIndex) -> list[Word]:
    optional = entries(table("words/names")["optional_words"])
    spelt = [word for token in tokens for word in token.words]
    found: list[Word] = []
    at = 0
    while at < len(spelt):
        for length in range(min(_LONGEST_PHRASE, len(spelt) - at), 0, -1):
            phrase = " ".join(spelt[at : at + length])
            if (chinese := _glossary().get(phrase) or _glossary().get(phrase.removesuffix("s"), ())) or length == 1:
                break
        if phrase == index.city.names.get("en", "").lower():
            found.append(("", (index.city.name_in("zh"),)))
        elif phrase not in optional:
            found.append((phrase.replace(" ", ""), chinese))
        at += length
    return found


def _best(words: Sequence[Word], index: NameIndex, kind: str | None) -> tuple[Entry, ...]:
    """The places whose names hold the most of the words and the least besides."""
    if not any(spelling for spelling, _ in words):
        return ()
    # "Restaurant" and "Museum" alone pick out no place.
    if len(words) == 1 and (words[0][1] or len(words[0][0]) < 5):
        return ()
    scored = []
    for name in index.spelt:
        if (name.place.kind == (kind or "sight") or len(words) > 2) and (score := _score(words, name, index)):
            suits = name.place.kind == (kind or "sight")
            scored.append(((suits, score + name.place.prominence / 5, -KIND_ORDER.index(name.place.kind)), name))
    if not scored:
        return ()
    best = max(scored, key=lambda pair: pair[0])[1]
    alike = [name for _, name in scored if name.characters == best.characters and name.place.kind == best.place.kind]
    return tuple(Entry(name.place, Fit.SHORTENED) for name in dict.fromkeys([best, *alike]))


def _score(words: Sequence[Word], name: Spelt, index: NameIndex) -> float:
    covered: set[int] = set()
    missing = sounded = 0
    for spelling, chinese in words:
        meant = next((word for word in chinese if word in name.characters), None)
        if meant:
            start = name.characters.index(meant)
            covered.update(range(start, start + len(meant)))
        elif spelling and spelling in name.pinyin and (span := name.sounding(spelling)):
            covered.update(span)
            sounded += len(span)
        elif spelling:
            missing += 1
            if missing > 1 + len(words) // 4:
                return 0
    city = index.city.name_in("zh")
    at = name.characters.find(city)
    own = set(range(at, at + len(city))) if is_han(city) and at >= 0 else set()
    share = len(covered - own) / max(len(name.characters) - len(own), 1)
    # A word may go unmatched, as "Cave" does in 洪崖洞's longer name, only beside a distinctive match.
    distinctive = sounded >= 3 or len(covered - own) >= 5 or (sounded == 2 and share == 1)
    if (missing and not distinctive) or (share < 0.5 and sounded < 2) or share < 0.3 or len(covered) < 2:
        return 0
    return share - 0.4 * missing + 1
