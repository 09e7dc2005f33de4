"""Why a trip breaks a hard wish, and what would work instead."""

from collections.abc import Sequence
from dataclasses import replace

from planner.advice.fixes import Fixer
from planner.advice.proving import Prover
from planner.advice.trials import Trial, Trials
from planner.advice.values import Conflict, Fix, Wish
from planner.advice.words import Words
from planner.brief import Constraint
from planner.describing import describe
from planner.itinerary import Trip
from planner.solving.task import Task

# In the units of `Trials`. Each stage adds this to what the last one left or overdrew.
_WORK = 90_000


def explain(task: Task, trip: Trip, *, seed: int = 0) -> Conflict:
    """`trip` is a plan for the task that breaks a hard wish. Equal input gives an equal answer."""
    return _Inquiry(task, trip, seed).conflict()


class _Inquiry:
    def __init__(self, task: Task, trip: Trip, seed: int) -> None:
        self.task, self.brief = task, task.brief
        self.hard = [wish for wish in task.brief.constraints if wish.hard]
        self.trials, self.prover = Trials(task, seed=seed, work=_WORK), Prover(task, trip.places)
        # A trip planned on facts that have since changed shows nothing about what can be done today.
        up_to_date = all(task.by_id.get(id) == place for id, place in trip.places.items())
        self.given = self.trials.add(trip) if up_to_date else Trial(task, trip)
        # A service with no fare spoils a proof about money, but the solver takes none, so fixes must do without.
        priced = [service for service in task.services if service.fare] or task.services
        self.unpriced = len(task.services) - len(priced)
        self.guide = Prover(replace(task, services=priced), trip.places) if self.unpriced else self.prover
        self.fixer = Fixer(self.trials, self.guide)
        self.say = Words(task.brief.language, "conflict")

    def conflict(self) -> Conflict:
        proof = self.prover.proof(self.brief)
        likely = proof or (self.guide.proof(self.brief) if self.unpriced else None)
        wishes, minimal = (list(likely.wishes), False) if likely else self._shrunk(self._grown())
        if solved := self._solved_after_all():
            return solved
        self.trials.left += _WORK
        fixes = [fix for wish in wishes if (fix := self.fixer.for_wish(wish))]
        self.trials.left += _WORK
        if likely:
            # The fixes' trips have by now shown, for most of the wishes, that the rest can be solved without it.
            wishes, minimal = self._shrunk(wishes)
        if solved := self._solved_after_all():
            return solved
        fixes += self.fixer.for_days(wishes)
        if not fixes:
            self.trials.left += _WORK // 2
            fixes = [fix] if (fix := self.fixer.in_turn()) else self._combined(wishes)
        labels = [describe(wish.rule, self.prover.names, self.brief.language) for wish in wishes]
        key = "proved" if proof and len(proof.wishes) == len(wishes) else "proved_more" if proof else "none_found"
        message = self.say(key, n=len(wishes), wishes=self.say.quoted(labels)) if wishes else self.say("no_plan")
        if likely and not proof:
            message = self.say("unpriced", message=message, n=self.unpriced)
        return Conflict(
            wishes=tuple(Wish(id=wish.id, label=label) for wish, label in zip(wishes, labels, strict=True)),
            minimal=minimal,
            proved=proof is not None,
            message=message,
            proof=likely.facts if likely else (),
            fixes=tuple(fixes),
        )

    def _solved_after_all(self) -> Conflict | None:
        found = self.trials.known(self.hard)
        if not found or not (trial := found.under(self.brief)).valid:
            return None
        fix = self.fixer.fix("replan", trial)
        return Conflict(wishes=(), minimal=True, proved=False, message=self.say("solvable"), proof=(), fixes=(fix,))

    def _attempt(self, wishes: Sequence[Constraint]) -> Trial | None:
        """The best trip for these wishes alone. None once the work is used up."""
        return self.trials.known(wishes) or self.trials.solve(self.brief.replace(constraints=tuple(wishes)))

    def _grown(self) -> list[Constraint]:
        """Wishes that no plan is found for: those that the trip breaks, and then what each new plan breaks."""
        chosen: list[Constraint] = []
        trial: Trial | None = self.given
        while trial:
            broken = [wish for wish in self.hard if wish not in chosen and not trial.verdict(wish.rule).holds]
            if not broken:
                break
            chosen = [wish for wish in self.hard if wish in chosen or wish in broken]
            if (trial := self._attempt(chosen)) and not trial.meets(chosen):
                return chosen
        return self.hard

    def _shrunk(self, wishes: list[Constraint]) -> tuple[list[Constraint], bool]:
        """Without each wish that the conflict does not need, and whether all could be tested."""
        for wish in list(wishes):
            rest = [other for other in wishes if other is not wish]
            if not (trial := self._attempt(rest)):
                return wishes, False
            if not trial.meets(rest):
                wishes = rest
        return wishes, True

    def _combined(self, wishes: Sequence[Constraint]) -> list[Fix]:
        """For a brief with several conflicts: what the best trips without each of these wishes would need."""
        others = [[other for other in self.brief.constraints if other is not wish] for wish in wishes[:2]]
        trials = [self.trials.solve(self.brief.replace(constraints=tuple(rest))) for rest in others]
        made = [trial for trial in (*trials, *self.trials.made) if trial and trial.trip.brief.days == self.brief.days]
        fixes = [
            (trial.gaps, len(fix.wishes), fix)
            for trial in made
            if trial.trip.brief.start == self.brief.start and (fix := self.fixer.all_at_once(trial))
        ]
        best: dict[tuple[str, ...], Fix] = {}
        for *_, fix in sorted(fixes, key=lambda entry: entry[:2]):
            if not any(set(changed) <= set(fix.wishes) for changed in best):
                best[fix.wishes] = fix
        return list(best.values())[:2]
