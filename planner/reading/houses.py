"""What a lodging must allow, and what kind of room it must be."""

from itertools import pairwise

from planner import lodging
from planner.reading.asides import Asides
from planner.reading.names import NameIndex
from planner.reading.tokens import Token
from planner.reading.wishing import having_any

_OLDEST_CHILD = 18


def read_houses(asides: Asides, index: NameIndex) -> None:
    rooms: dict[str, list[Token]] = {}
    for at, word in enumerate(asides.words.tokens):
        if not word.has("rule", "maybe_rule", "room", "kind", "smoke_free") or asides.is_a_name(at):
            continue
        if word.has("smoke_free"):
            asides.wish("house:smoking", lodging.WISHES["smoke_free"], [word])
        elif word.meanings.get("maybe_rule") == "children":
            _children(asides, at)
        elif word.has("rule", "maybe_rule"):
            _permission(asides, at, index)
        elif said := _room(asides, at):
            word.meanings["subject"] = True
            rooms.setdefault(said[0], []).extend(said[1])
    _settle_rooms(asides, rooms)


def _denials(asides: Asides, at: int) -> list[Token]:
    """Two of them cancel out: "nowhere that does not allow pets"."""
    words = asides.words
    before = asides.before(at)
    found = having_any((*before, *asides.verdict(at)), "not", "ban")
    if having_any(found, "ban"):  # "A rule against parties" is one ban.
        found = [word for word in found if word.key != "against"]
    if words[at].has("kind", "room") and len(before) < 4 and not found:
        found = having_any(before, "besides")
    if words[at + 1].has("ban") and len(found) == 2 and not words[at + 1].key.endswith("s"):
        found.pop()  # "A no-smoking restriction" is one.
    found += having_any([words[at - 1]], "non") + having_any([words[at + 1]], "free")
    earlier = asides.listed_with(at, "rule", "maybe_rule") if words[at].has("rule", "maybe_rule") else None
    if not found and earlier and words[at - 1].has("or"):
        found = earlier.meanings.get("denials", [])
    words[at].meanings["denials"] = found
    return found


def _permission(asides: Asides, at: int, index: NameIndex) -> None:
    words, word = asides.words, asides.words[at]
    name = word.meanings.get("rule") or word["maybe_rule"]
    if word.key == "party" and not (words[at + 1].has("ban") or words[at + 1].key in ("allowed", "permitted")):
        return
    if word.key == "guests" and not (words[at - 1].has("allow") and words[at + 1].has("stop", "comma", "joint")):
        return
    if not word.has("rule"):
        sentence, lead = words.sentence(word), asides.before(at)[-3:]
        housed = having_any(sentence, "lodging") and (
            name == "visitors" or having_any(words.clause(word), "allow", "ban")
        )
        brought = name == "pets" and word.key != "animals" and having_any(lead, "bring")
        allowed = having_any(words.clause(word), "allow") and name == "visitors"
        if (words[at - 1].has("num") and name == "visitors") or not (housed or brought or allowed):
            return
    if name == "pets" and "pets_welcome" in index.categories and not any("pets" in p.tags for p in index.places):
        return  # Where a source lists it as a hotel's feature, it is read as one.
    denials = _denials(asides, at)
    # "We can't leave our pets, so the hotel must allow them."
    later = [other for other in words.sentence(word) if other.start > words.clause(word)[-1].start]
    restated = any(a.has("allow") and b.key in ("them", "it") for a, b in pairwise(later))
    if len(denials) % 2 == 0 or restated:
        asides.wish(f"house:{name}", lodging.WISHES[name], [word, *denials])
    elif name == "smoking" and "house:smoking" not in asides.found:
        asides.wish("house:smoking", lodging.WISHES["smoke_free"], [word, *denials])
    else:
        asides.take([word, *denials])


def _children(asides: Asides, at: int) -> None:
    """Children who come along are left for the party to count, and those that a lodging takes are not counted."""
    words, word = asides.words, asides.words[at]
    limit = words.match("young age? num age? age?", at + 1)
    age = limit.tokens if limit and limit["num"]["num"] <= _OLDEST_CHILD else []
    clause, lead = words.clause(word), asides.before(at)
    friendly = word.key.endswith("friendly") or word.han
    housed = having_any(words.sentence(word) if friendly else clause, "lodging")
    if not (age or (housed and (friendly or having_any(clause, "allow", "ban")))) or (
        friendly and not (word.han or age or having_any(clause, "lodging", "unit"))
    ):
        return
    if len(denials := _denials(asides, at)) % 2:
        return
    comes = not friendly and having_any(lead[-3:], "bring", "num") and not having_any(lead[-3:], "allow")
    if not comes:
        asides.wish("house:children", lodging.WISHES["children"], [word, *age, *denials])
    elif age:
        for token in asides.under(word):
            token.meanings["among_us"] = True
        asides.wish("house:children", lodging.WISHES["children"], age)


def _room(asides: Asides, at: int) -> tuple[str, list[Token]] | None:
    words, word = asides.words, asides.words[at]
    kind, said = word.meanings.get("room") or word["kind"], [word]
    if not word.has("room"):
        unit = words.skip(at + 1, 1, "kind", "non", "not", "comma", "joint", "or", "rule", "maybe_rule")
        unit += words[unit].has("lodging") and words[unit + 1].has("unit")
        if (
            (words[unit].has("unit") or words[unit].meanings.get("room") == "not_shared")
            and unit - at < 6
            and (unit == at + 1 or kind != "sharing")
        ):
            said += having_any([words[unit]], "unit")
        else:
            # "The rooms should be private", "rooms that are not shared", "room type: entire".
            alone = (
                kind in ("shared", "sharing") or not words[at + 1].has("unknown") or words[at + 1].key in ("for", "to")
            )
            if not (alone and having_any(words.sentence(word), "lodging")) or word.key in ("full", "complete", "whole"):
                return None
    denials = _denials(asides, at)
    denied = len(denials) % 2 == 1
    if kind == "sharing":  # A couple who share a room have asked for no dormitory.
        willing = having_any(asides.before(at), "indifferent")
        return ("not_shared", said + denials) if denied else ("shared", said + willing) if willing else None
    if kind != "not_shared" and denied:
        kind = f"not_{kind}"
    return kind, said + denials


def _settle_rooms(asides: Asides, rooms: dict[str, list[Token]]) -> None:
    """An entire home is private, and "private, not shared" is firm only about not sharing."""
    kinds = [kind for kind in lodging.ROOM_TYPES if kind in rooms]
    if len(kinds) > 1:
        first, last = sorted(rooms[kind][0].start for kind in kinds)[:: len(kinds) - 1]
        if any(first < word.start < last for word in having_any(asides.words.tokens, "or")):
            words = [word for kind in kinds for word in rooms.pop(kind)]
            asides.take(words) if len(kinds) == 3 else asides.wish("house:room", lodging.room_of(kinds), words)
            kinds = []
    if kinds:
        glossed = kinds[0] == "private" and "not_shared" in rooms
        glossed |= rooms[kinds[0]][0].key == "privacy"
        soft = glossed or bool(having_any(asides.before(asides.words.tokens.index(rooms[kinds[0]][0])), "indifferent"))
        asides.wish("house:room", lodging.WISHES[kinds[0]], rooms.pop(kinds[0]), soft=soft)
    for kind, words in rooms.items():
        settled = "house:room" in asides.found and asides.found["house:room"].hard
        if kind.startswith("not_") and not settled:
            asides.wish(f"house:{kind}" if kinds else "house:room", lodging.WISHES[kind], words)
        else:
            asides.take(words)
