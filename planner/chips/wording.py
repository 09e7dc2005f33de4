"""A wish as the label of a chip. Everyday ones have words of their own, and `describe` covers all the rest."""

from collections.abc import Mapping

from planner import categories
from planner.algebra import AllOf, Compare, Rule, Select, comparisons
from planner.base import Language, wall_clock
from planner.brief import Constraint
from planner.describing import describe
from planner.matching.rules import worded_label
from planner.messages import capitalised, duration, length, listed
from planner.places import Place
from planner.reading import constraints as stated
from planner.reading.names import base_name
from planner.reading.vocabulary import liking
from planner.tables import table
from planner.wishes import refuse_place

_SIGHTS, _NIGHTS = Select(kinds=("sight",)), Select(kinds=("night",))
_PRICED = ("price_night", "price_meal", "price_sight")
_OPS = {"<=": "most", ">=": "least"}


def label(key: str, language: Language, count: int = 0, **values: object) -> str:
    labels = table("words/chips")[language]
    return str(labels.get(f"{key}_{count}", labels[key])).format(count=count, **values)


def is_meeting(wish: Constraint) -> bool:
    return wish.id.startswith("meeting:")


def wish_label(wish: Constraint, places: Mapping[str, Place], language: Language) -> str:
    """What is inferred is drawn as uncertain, so only a stated wish says that it may give way."""
    if wish.worded:
        return worded_label(wish.worded, language)
    text = capitalised(_Wording(places, language).wish(wish))
    return (
        text
        if wish.hard or wish.origin.how in ("inferred", "confirmed", "profile")
        else label("soft", language, wish=text)
    )


class _Wording:
    def __init__(self, places: Mapping[str, Place], language: Language) -> None:
        self.places, self.language = places, language

    def say(self, key: str, count: int = 0, **values: object) -> str:
        return label(key, self.language, count, **values)

    def name(self, place: str) -> str:
        return self.places[place].name_in(self.language) if place in self.places else place

    def wish(self, wish: Constraint) -> str:
        rule = wish.rule
        if wish.id in ("quiet", "quiet:few", "mild"):
            return self.say(wish.id.replace(":", "_"))
        if wish.id.startswith("dish:"):
            return self.say("some_food", what=wish.id.removeprefix("dish:"))
        if wish.id.startswith(("by:", "only_by:")):
            way, modes, direction = wish.id.split(":")
            names = listed((self.say(f"by_{mode}") for mode in modes.split("+")), self.language, either=True)
            return self.say(f"{way}_{direction}" if direction else way, modes=names)
        if text := self.meeting(rule) if is_meeting(wish) else self.window(rule):
            return text
        if not isinstance(rule, Compare):
            return describe(rule, self.places, self.language)
        days = rule.select.days
        undated = wish.replace(rule=rule.replace(select=rule.select.replace(days=())))
        if not (text := self.about_places(undated) or self.about_kinds(undated) or self.bound(undated)):
            return describe(rule, self.places, self.language)
        numbers = listed(map(str, days), self.language, either=rule.op == ">=" and rule.measure == "count")
        return self.say("on_days", wish=text, days=numbers) if days else text

    def meeting(self, rule: Rule) -> str | None:
        rules = {leaf.measure: leaf for leaf in comparisons(rule)}
        where = rules["count"].select if rules.keys() >= {"count", "start", "end"} else Select()
        if not (where.days and where.places):
            return None
        start, end = (wall_clock(rules[edge].bound) for edge in ("start", "end"))
        return self.say("meeting", where.days[0], place=self.name(where.places[0]), start=start, end=end)

    def window(self, rule: Rule) -> str | None:
        match rule:
            case AllOf(rules=(Compare(measure="start", op=">=") as a, Compare(measure="start", op="<=") as b)):
                if a.select == b.select == Select(places=a.select.places[:1]) and a.select.places:
                    name = self.name(a.select.places[0])
                    return self.say("window", place=name, start=wall_clock(a.bound), end=wall_clock(b.bound))
        return None

    def about_places(self, wish: Constraint) -> str | None:
        """One name in a request can cover many places. Its chip names the first and counts the rest."""
        if not (said := stated.places_in(wish)) or not isinstance(rule := wish.rule, Compare):
            return None
        ids, wanted = said
        if len(ids) > 1 and not wanted:
            return self.say("related", len(ids) - 1, wish=self.plainly(refuse_place(ids[0])))
        if len(ids) > 1 and len({base_name(self.places[id]) if id in self.places else id for id in ids}) == 1:
            return self.say("branches", wish=self.plainly(rule.replace(select=rule.select.replace(places=ids[:1]))))
        return self.plainly(rule)

    def plainly(self, rule: Rule) -> str:
        return describe(rule, self.places, self.language)

    def about_kinds(self, wish: Constraint) -> str | None:
        rule = wish.rule
        if not (isinstance(rule, Compare) and (rule.measure, rule.per) == ("count", "trip")):
            return None
        names = rule.select.categories
        if len(names) != 1 or rule.select.replace(tags=()) != Select(categories=names):
            return None
        row = categories.known().get(names[0])
        kind = row.kind if row else "food"
        if (rule.op, rule.bound) == ("<=", 0):
            return self.say(f"no_{kind}", what=liking(names[0], self.language))
        if (rule.op, rule.bound) == (">=", 1):
            return self.say(f"some_{kind}", what=categories.label(names[0], self.language))
        return None

    def bound(self, wish: Constraint) -> str | None:
        rule = wish.rule
        if (
            isinstance(rule, Compare)
            and (rule.select, rule.op) == (_NIGHTS, "==")
            and rule.measure in ("rooms", "beds")
        ):
            return self.say(rule.measure, rule.bound)
        if not isinstance(rule, Compare) or rule.op not in _OPS:
            return None
        op, select = _OPS[rule.op], rule.select
        if select == _SIGHTS and rule.measure == "count" and rule.per in ("trip", "day"):
            text = self.say(f"sights_{op}", rule.bound)
            return self.say("daily", wish=text) if rule.per == "day" else text
        if (
            (rule.measure, op, rule.bound) == ("count", "most", 0)
            and select.modes
            and select.replace(kinds=()) == Select(modes=select.modes)
        ):
            return self.say(
                "not_by", modes=listed((self.say(f"by_{mode}") for mode in select.modes), self.language, either=True)
            )
        if select == _SIGHTS and wish.id.startswith("free:evening"):
            return self.say("evenings_free", time=wall_clock(rule.bound))
        if select == _SIGHTS and (rule.measure, op) in (("start", "least"), ("end", "most")):
            return self.say(f"sights_{rule.measure}", time=wall_clock(rule.bound))
        if (rule.measure, op) == ("price", "most") and rule.money and select == Select(kinds=select.kinds[:1]):
            key = f"price_{select.kinds[0]}" if select.kinds else ""
            return self.say(key, amount=rule.money.text(self.language)) if key in _PRICED else None
        if select == _NIGHTS and (rule.measure, op) == ("distance", "most"):
            return self.say("near", place=self.name(rule.to or ""), distance=length(rule.bound, self.language))
        if select == Select(places=select.places[:1]) and select.places and rule.measure == "minutes":
            return self.say(f"stay_{op}", place=self.name(select.places[0]), time=duration(rule.bound, self.language))
        return None
