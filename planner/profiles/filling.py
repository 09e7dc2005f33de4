"""A profile fills in what a request leaves out. All that it adds has the origin `profile`, and shows as a chip."""

import re
from collections.abc import Iterator, Sequence

from planner import categories, wishes
from planner.algebra import MAX_RULES, MONEY_MEASURES, Compare, ItemKind, Rule, Select
from planner.brief import Brief, BriefField, Constraint, Interest, Origin, Party
from planner.chips.changing import with_party
from planner.profiles.profile import Profile, UsualCompanion
from planner.reading import constraints as stated
from planner.reading.wishing import INFERRED, PREFERRED
from planner.tables import table

FROM_PROFILE = Origin(how="profile")
_JOINING = re.compile("|".join([*table("profiles")["joining"], r"\W"]), re.IGNORECASE)


def filled(brief: Brief, profile: Profile, learned_likes: Sequence[str] = ()) -> Brief:
    """`profile.home` must be a city that the trip can leave from, or None."""
    brief = _with_fields(brief, profile)
    brief = brief.replace(unread=tuple(words for words in brief.unread if not _only_names(words, profile)))
    interests = [Interest(category=name, origin=FROM_PROFILE) for name in _likes(brief, profile, learned_likes)]
    brief = brief.replace(interests=(*brief.interests, *interests)[:MAX_RULES])
    taken = {wish.id for wish in brief.constraints}
    added = (wish for wish in _wishes(brief, profile) if wish.id not in taken)
    return brief.replace(constraints=(*brief.constraints, *added)[:MAX_RULES])


def coming(brief: Brief, profile: Profile) -> list[UsualCompanion]:
    """Those whom the request names, or else the usual ones, as far as the party has room for them."""
    expected = _expected(brief, profile)
    adults = [each for each in expected if not each.child][: brief.party.adults - 1]
    return adults + [each for each in expected if each.child][: brief.party.children]


def _expected(brief: Brief, profile: Profile) -> list[UsualCompanion]:
    named = [each for each in profile.companions if _name(each.name).search(brief.text)]
    return named or [each for each in profile.companions if each.usually]


def _only_names(words: str, profile: Profile) -> bool:
    """Whether words that the reader could not place are just companions' names, as in "with Mia and Ben"."""
    rest = words
    for each in profile.companions:
        rest = _name(each.name).sub(" ", rest)
    return rest != words and not _JOINING.sub("", rest)


def _name(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){re.escape(name)}(?![a-z])", re.IGNORECASE)


def _is_open(brief: Brief, field: BriefField) -> bool:
    return brief.origins.get(field, Origin()).how == "default"


def _with_fields(brief: Brief, profile: Profile) -> Brief:
    fields: dict[BriefField, object] = {}
    if _is_open(brief, "party") and (others := _expected(brief, profile)):
        children = sum(each.child for each in others)
        fields["party"] = party = Party(adults=1 + len(others) - children, children=children)
        brief = with_party(brief, party)
    if profile.pace and _is_open(brief, "pace"):
        fields["pace"] = profile.pace
    # Whoever asks for a day or less is most likely there already.
    if profile.home and not brief.home and profile.home not in brief.city_ids and brief.days > 1 and not brief.walk:
        fields["home"] = profile.home
    return brief.replace(**fields, origins={**brief.origins, **dict.fromkeys(fields, FROM_PROFILE)})


def kind_of(category: str) -> str:
    """A category that the table lacks is a rare cuisine."""
    row = categories.known().get(category)
    return row.kind if row else "food"


def spoken_for(brief: Brief) -> set[str]:
    """The kinds of place, of sights and food, on which the request says what it is after."""
    kinds = {kind_of(each.category) for each in brief.interests if each.origin.how != "profile"}
    described = any(wish.worded and wish.worded.liked for wish in brief.constraints)
    return kinds | {"sight"} if brief.theme or described else kinds


def _likes(brief: Brief, profile: Profile, learned: Sequence[str]) -> list[str]:
    """The request's interests take the place of the traveller's own. Companions keep theirs, and all keep a diet."""
    party, said = coming(brief, profile), spoken_for(brief)
    names = [name for name in (*profile.likes, *learned) if kind_of(name) not in said]
    names += [name for each in party for name in each.likes]
    names += [diet for each in (profile, *party) for diet in each.diets if diet != "mild"]
    refused = {
        name for rule in brief.comparisons if (rule.op, rule.bound) == ("<=", 0) for name in rule.select.categories
    }
    there = {each.category for each in brief.interests}
    return [n for n in dict.fromkeys(names) if n not in there and refused.isdisjoint(categories.with_broader((n,)))]


def _wishes(brief: Brief, profile: Profile) -> Iterator[Constraint]:
    """Only step-free access is a must. The rest give way, since nobody asked for them this time."""
    rules, needs = brief.comparisons, table("words/needs")
    sought = {name for rule in rules if rule.op != "<=" and rule.bound > 0 for name in rule.select.categories}
    wanted = tuple(sorted(sought | {each.category for each in brief.interests}))
    named = sorted(id for wish in brief.constraints if (said := stated.places_in(wish)) and said[1] for id in said[0])

    def soft(id: str, rule: Rule, priority: int = PREFERRED) -> Constraint:
        return Constraint(id=id, rule=rule, priority=priority, origin=FROM_PROFILE)

    for name in profile.dislikes:
        if name not in categories.with_broader(wanted):
            yield stated.sparing(soft(f"category:{name}", wishes.refuse_category(name), INFERRED), places=named)
    hot = tuple(name for name in needs["mild"]["avoid"] if name not in wanted)
    if hot and any("mild" in each.diets for each in (profile, *coming(brief, profile))):
        yield stated.sparing(soft("mild", wishes.none_of(Select(categories=hot))), places=named)
    if "step_free" in profile.mobility:
        step_free = Constraint(id="step_free", rule=wishes.step_free(), origin=FROM_PROFILE)
        yield stated.sparing(step_free, places=named)
    walks = any(rule.measure == "walk_metres" or rule.select.modes == ("walk",) for rule in rules)
    if "less_walking" in profile.mobility and not walks:
        for per, metres in needs["less_walking"].items():
            cap = Compare(select=Select(kinds=("leg",)), measure="walk_metres", per=per, op="<=", bound=metres)
            yield soft(f"cap:walk:walk_metres:{per}", cap)
    if profile.budget and not any(rule.measure in MONEY_MEASURES for rule in rules):
        # One fare from home would use up its day's amount, so it is left out.
        spent: tuple[ItemKind, ...] = ("sight", "meal", "night", "leg") if brief.home or brief.tour else ()
        budget = stated.Budget(profile.budget.money, "person_day", kinds=spent)
        yield soft(budget.id, budget.rule(brief.party.size))
