"""Any wish in a few words, composed from the same nodes as the wish itself."""

from collections.abc import Mapping

from planner.algebra import AllOf, AnyOf, Before, Compare, Not, Rule, Select
from planner.base import Language, wall_clock
from planner.categories import label
from planner.messages import capitalised, duration, length, listed, say
from planner.money import Money
from planner.places import Place

_OPS = {"<=": "most", ">=": "least", "==": "exactly"}
_NAMES_SHOWN = 3


def describe(rule: Rule, places: Mapping[str, Place], language: Language) -> str:
    return capitalised(_Describer(places, language).rule(rule))


def figure(rule: Compare, value: int, language: Language, money: Money | None = None) -> str:
    """A value of the rule's measure with its unit. `money` gives its currency where that is not the rule's."""
    match rule.measure:
        case "cost" | "price":
            like = money or rule.money
            assert like is not None
            return like.replace(amount=max(value, 0)).text(language)
        case "minutes":
            return duration(value, language)
        case "metres" | "walk_metres" | "distance":
            return length(value, language)
        case "start" | "end":
            return wall_clock(value)
    return str(value)


class _Describer:
    def __init__(self, places: Mapping[str, Place], language: Language) -> None:
        self.places, self.language = places, language

    def say(self, key: str, **values: object) -> str:
        return say(f"wish.{key}", self.language, **values)

    def rule(self, rule: Rule, *, nested: bool = False) -> str:
        match rule:
            case AllOf() | AnyOf():
                joint = self.say("and" if isinstance(rule, AllOf) else "or")
                text = joint.join(dict.fromkeys(self.rule(part, nested=True) for part in rule.rules))
                return f"({text})" if nested and len(rule.rules) > 1 else text
            case Not():
                return self.say("not", rule=self.rule(rule.rule, nested=True))
            case Before():
                return self.say("before", first=self.select(rule.first), then=self.select(rule.then))
            case Compare():
                text = self.compare(rule)
                return self.say(f"per_{rule.per}", wish=text) if rule.per in ("day", "person") else text

    def compare(self, rule: Compare) -> str:
        what, op = self.select(rule.select), _OPS[rule.op]
        bound = figure(rule, rule.bound, self.language)
        if rule.measure == "count" and rule.bound == 0 and op != "least":
            return self.say("skip" if rule.select.places else "none", what=what)
        if rule.measure == "count" and rule.bound == 1 and op == "least":
            return self.say(self._verb(rule.select), what=what)
        if rule.measure == "cost" and op == "most" and rule.per != "item":
            return self.say("budget" if rule.select == Select() else "budget_for", what=what, bound=bound)
        if rule.measure in ("start", "end"):
            return self.say(f"{rule.measure}_{op}", what=what, bound=bound)
        each = "_each" if rule.per == "item" and rule.measure in ("cost", "minutes", "metres", "walk_metres") else ""
        text = self.say(rule.measure, what=what, limit=self.say(op, bound=bound), to=self.name(rule.to or ""))
        return self.say("each", wish=text) if each and not rule.select.places else text

    def _verb(self, select: Select) -> str:
        kinds = {self.places[place].kind for place in select.places if place in self.places}
        return f"at_{kinds.pop()}" if len(kinds) == 1 else "include"

    def name(self, place: str) -> str:
        return self.places[place].name_in(self.language) if place in self.places else place

    def select(self, select: Select) -> str:
        names = list(dict.fromkeys(map(self.name, select.places)))
        filters = (
            [*names[:_NAMES_SHOWN], "…"] if len(names) > _NAMES_SHOWN + 1 else names,
            [label(category, self.language) for category in select.categories],
            [tag.partition("=")[2] for tag in select.tags],
            [say(f"word.{word}", self.language) for word in (*select.meals, *select.modes)],
        )
        named = [listed(words, self.language, either=True) for words in filters if words]
        kinds = listed((say(f"word.{kind}", self.language) for kind in select.kinds), self.language)
        text = " · ".join(named) or kinds or self.say("anything")
        if select.max_price is not None:
            text = self.say("cheap" if select.max_price else "free", what=text)
        if select.steps is not None:
            text = self.say("steps" if select.steps else "no_steps", what=text)
        if select.direction:
            text = self.say(select.direction, what=text)
        if select.days:
            text = self.say("on_days", what=text, days=listed(map(str, select.days), self.language, either=True))
        return self.say("unless", what=text, other=self.select(select.unless)) if select.unless else text
