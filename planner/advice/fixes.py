"""Changes to a brief that end a conflict. The model says where to start looking, and the solver has the last word."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from planner.advice.loosening import Dial, dials, first_true, on_any_day
from planner.advice.proving import Prover
from planner.advice.trials import Trial, Trials
from planner.advice.values import Fix, FixKind
from planner.advice.words import Words
from planner.algebra import Compare, Rule, Select, leaves
from planner.base import MAX_DAYS
from planner.brief import Brief, BriefField, Constraint, Origin
from planner.describing import describe, figure
from planner.messages import capitalised
from planner.wishes import at_least

_EDITED = Origin(how="edited")
_THRIFT = 8
_BISECTIONS = 4
# A bound is near enough to the least when the doubt is this share of it.
_NEAR_ENOUGH = 0.04
_MAIN_MEALS = Select(meals=("lunch", "dinner"))
_MOST_DIALS = 6
_LATER_STARTS = (1, 2, 3)


def with_rule(brief: Brief, wish: Constraint, rule: Rule | None) -> Brief:
    """None drops the wish."""
    new = [wish.replace(rule=rule, origin=_EDITED)] if rule else []
    each = (new if old.id == wish.id else [old] for old in brief.constraints)
    return brief.replace(constraints=tuple(chain.from_iterable(each)))


class Fixer:
    def __init__(self, trials: Trials, prover: Prover) -> None:
        self.trials, self.prover, self.brief = trials, prover, trials.task.brief
        self.say = Words(self.brief.language, "fix")

    def for_wish(self, wish: Constraint) -> Fix | None:
        trial = self._eased(self.brief, wish)
        kept = trial and any(other.id == wish.id for other in trial.trip.brief.constraints)
        return self.fix("loosen" if kept else "drop", trial) if trial else None

    def in_turn(self) -> Fix | None:
        """For several conflicts at once: keep all the wishes that the model allows, then ease each other one in."""
        brief = self.brief
        # A wish with a bound can give way by degrees, so it is the one to leave for later.
        hard = sorted((c for c in brief.constraints if c.hard), key=lambda c: any(dials(c.rule)))
        kept: list[Constraint] = []
        for wish in hard:
            kept += [] if self.prover.impossible(brief.replace(constraints=(*kept, wish))) else [wish]
        waiting, trial = [wish for wish in hard if wish not in kept], None
        while waiting:
            wish, *waiting = waiting
            so_far = tuple(other for other in brief.constraints if other not in waiting)
            if not (trial := self._eased(brief.replace(constraints=so_far), wish)):
                return None
            brief = with_rule(
                brief, wish, next((c.rule for c in trial.trip.brief.constraints if c.id == wish.id), None)
            )
        return self.fix("loosen", trial) if trial else None

    def _eased(self, brief: Brief, wish: Constraint) -> Trial | None:
        """A valid trip with the wish loosened as little as works, or else dropped."""
        without = with_rule(brief, wish, None)
        if self.trials.left <= 0 or self.prover.impossible(without):
            return None
        undated = on_any_day(wish.rule)
        if undated != wish.rule and (trial := self._valid(with_rule(brief, wish, undated))):
            return trial
        for _, floor, dial in sorted(self._floors(brief, wish), key=lambda entry: entry[0])[:2]:
            if trial := self._turned(brief, wish, dial, floor):
                return trial
        return self._valid(without)

    def _valid(self, brief: Brief) -> Trial | None:
        trial = None if self.prover.impossible(brief) else self.trials.solve(brief)
        return trial if trial and trial.valid else None

    def _floors(self, brief: Brief, wish: Constraint) -> Iterator[tuple[float, int, Dial]]:
        """For each bound that could help: how far the model needs it turned, as a share and in turns."""
        for dial in islice(dials(wish.rule), _MOST_DIALS):

            def allowed(turns: int, dial: Dial = dial) -> bool:
                return not self.prover.impossible(with_rule(brief, wish, dial.up_to(turns)))

            if allowed(dial.most_turns) and (turns := first_true(allowed, dial.most_turns)):
                yield turns * dial.step / max(dial.leaf.bound, 1), turns, dial

    def _turned(self, brief: Brief, wish: Constraint, dial: Dial, floor: int) -> Trial | None:
        """Bisect between the model's bound and a trip that ignores the bound, skipping no more meals than it does."""
        leaf = dial.leaf
        thrift = _THRIFT if leaf.measure == "cost" else 1

        def solved(rule: Rule | None, *also: Constraint) -> tuple[int, Trial] | None:
            """A trip that misses the bound is as good as any, once the bound is fitted to it."""
            asked = with_rule(brief, wish, rule)
            trial = self.trials.solve(asked.replace(constraints=(*asked.constraints, *also)), thrift=thrift)
            if not trial or not (fit := dial.fitted(trial)):
                return None
            fitted = trial.under(with_rule(brief, wish, fit[1]))
            return (fit[0], fitted) if fitted.valid else None

        first = solved(dial.at(floor))
        if first and first[0] <= floor and not first[1].gaps:
            return first[1]
        best = solved(None if leaf == wish.rule and leaf.op != "==" else dial.put(dial.ignored()))
        if first and (not best or (first[0] <= best[0] and first[1].gaps <= best[1].gaps)):
            best = first
        if not best:
            return None
        low, gaps = floor - 1, best[1].gaps
        # Left to itself, the solver would sooner give up a meal than a famous sight. Where the cheapest trip takes
        # slower trains, fewer meals are asked for.
        on_meals = leaf.measure == "cost" and leaf.per != "item" and "meal" in (leaf.select.kinds or ("meal",))
        meals = sum(item.meal in _MAIN_MEALS.meals for item in best[1].items)
        meals -= max(best[1].mealtimes - first[1].mealtimes, 0) if first else 0
        fed = [Constraint(id="fed", rule=at_least(max(meals, 0), _MAIN_MEALS))] * on_meals
        for attempt in range(_BISECTIONS):
            near = 3 if leaf.measure in ("start", "end") else _NEAR_ENOUGH * dial.leaf_at(best[0]).bound / dial.step
            if best[0] - low <= max(near, 1):
                break
            middle = floor if on_meals and not attempt else (low + best[0]) // 2
            found = solved(dial.at(middle), *fed)
            if not found or found[1].gaps > gaps or found[0] >= best[0]:
                low = middle
            else:
                # A search that strained for the bound and missed has shown how near it can get.
                low, best = found[0] - 1 if found[0] > middle else low, found
        return best[1]

    def for_days(self, wishes: Sequence[Constraint]) -> Iterator[Fix]:
        """At most one trip of another length, and one on other dates."""
        brief = self.brief
        lengths = dict.fromkeys((brief.days - 1, brief.days + 1, brief.days - 2, brief.days + 2, 1))
        yield from self._first("days", "days", [days for days in lengths if 1 <= days <= MAX_DAYS])
        if brief.start and brief.replace(constraints=tuple(wishes)).places_named:
            yield from self._first("start", "start", [brief.start + dt.timedelta(days=n) for n in _LATER_STARTS])

    def _first(self, kind: FixKind, field: BriefField, values: Sequence[object]) -> Iterator[Fix]:
        origins = {**self.brief.origins, field: _EDITED}
        briefs = (self.brief.replace(**{field: value}, origins=origins) for value in values)
        hopeful = (brief for brief in briefs if not self.prover.impossible(brief))
        for brief, _ in zip(hopeful, range(2), strict=False):
            if (trial := self.trials.solve(brief)) and trial.valid and not trial.gaps:
                yield self.fix(kind, trial)
                return

    def all_at_once(self, trial: Trial) -> Fix | None:
        """Where no one change is enough: every wish that a trip breaks is loosened to fit it, or dropped."""
        brief = self.brief
        for wish in brief.constraints:
            if wish.hard and not trial.verdict(wish.rule).holds:
                turned = (fit[1] for dial in dials(wish.rule) if (fit := dial.fitted(trial)))
                rules = (rule for rule in (on_any_day(wish.rule), *turned) if trial.verdict(rule).holds)
                brief = with_rule(brief, wish, next(rules, None))
        fitted = trial.under(brief)
        return self.fix("loosen", fitted) if fitted.valid else None

    def fix(self, kind: FixKind, trial: Trial) -> Fix:
        brief = trial.trip.brief
        now = {wish.id: wish.rule for wish in brief.constraints}
        changed = [wish for wish in self.brief.constraints if now.get(wish.id) != wish.rule]
        phrases = [self._loosened(wish.rule, now[wish.id]) for wish in changed if wish.id in now]
        if dropped := [
            describe(wish.rule, self.prover.names, brief.language) for wish in changed if wish.id not in now
        ]:
            phrases.append(self.say("drop", wishes=self.say.quoted(dropped)))
        if brief.days != self.brief.days:
            phrases.append(self.say("days", n=brief.days))
        if brief.start and brief.start != self.brief.start:
            phrases.append(self.say("start", date=self.say.date(brief.start)))
        label = capitalised(self.say("and").join(phrases) or self.say("replan"))
        return Fix(kind=kind, label=label, wishes=tuple(wish.id for wish in changed), trip=trial.trip)

    def _loosened(self, old: Rule, new: Rule) -> str:
        places, language = self.prover.names, self.brief.language
        if isinstance(new, Compare) and new.measure == "cost" and new.select == Select() and new.op == "<=":
            return self.say(f"budget_{new.per}", amount=figure(new, new.bound, language))
        changed = [leaf for leaf in leaves(new) if leaf not in leaves(old)]
        return self.say("loosen", wish=describe(changed[0] if len(changed) == 1 else new, places, language))
