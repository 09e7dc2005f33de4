"""The advice that `plan` gives with a trip, as text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from backend.cli import progress
from backend.cli.printing import paragraphs_text
from planner import advice, tripfile
from planner.advice.words import Words
from planner.findings import Finding
from planner.itinerary import Trip
from planner.schedule import Schedule
from planner.showing import Wording, dotted


class Report:
    """Nothing is searched for until it is written out, so that the plan can be shown first."""

    def __init__(self, trip: Trip, schedule: Schedule, findings: Sequence[Finding], *, with_alternatives: bool) -> None:
        self.trip, self.schedule, self.findings = trip, schedule, findings
        self.with_alternatives = with_alternatives

    def _searched(
        self,
    ) -> tuple[advice.Conflict | None, dict[Finding, list[advice.Remedy]], list[advice.Alternative]]:
        from backend.trips import planning

        conflict, alternatives = None, []
        if planning.breaks_a_wish(self.findings):
            progress("Finding which wishes conflict…")
            conflict = planning.conflict_in(self.trip)
        if self.with_alternatives:
            progress("Looking for other plans…")
            alternatives = planning.alternatives_to(self.trip)
        # A plan that cannot meet its wishes is not worth mending stop by stop.
        return conflict, {} if conflict else planning.remedies_for(self.trip, self.findings), alternatives

    def as_json(self) -> dict[str, Any]:
        conflict, remedies, alternatives = self._searched()
        split = advice.budget_split(self.trip, self.schedule)
        return {
            "quality": advice.quality(self.trip, self.schedule).model_dump(mode="json"),
            "budget_split": split and split.model_dump(mode="json"),
            "remedies": [
                {"finding": self.findings.index(finding), **remedy.model_dump(mode="json")}
                for finding, each in remedies.items()
                for remedy in each
            ],
            "conflict": conflict
            and conflict.model_dump(mode="json", exclude={"fixes"}) | {"fixes": list(map(_choice, conflict.fixes))},
            **({"alternatives": list(map(_choice, alternatives))} if self.with_alternatives else {}),
        }

    def as_text(self) -> str:
        return paragraphs_text(self._paragraphs())

    def _paragraphs(self) -> Iterator[tuple[str, Sequence[str]]]:
        conflict, remedies, alternatives = self._searched()
        say, words = Words(self.trip.brief.language, "report"), Wording(self.trip.brief.language)
        if conflict:
            verdict = say("proved" if conflict.proved else "none_found", message=conflict.message)
            fixes = [f"→ {fix.label}" for fix in conflict.fixes]
            yield verdict if conflict.proved or conflict.wishes else conflict.message, [*conflict.proof, *fixes]
        if remedies:
            lines = ((f.message, *(f"→ {remedy.label}" for remedy in each)) for f, each in remedies.items())
            yield say("remedies"), [" ".join(line) for line in lines]
        if all(finding.severity != "error" for finding in self.findings):
            quality = advice.quality(self.trip, self.schedule)
            yield say("quality", score=quality.score), [say("part", **dict(part)) for part in quality.parts]
            if split := advice.budget_split(self.trip, self.schedule):
                shares = (f"{words(kind)} {words.money(money)}" for kind, money in split.by_kind.items())
                yield say("split", total=words.money(split.total)), [dotted(*shares)]
        if self.with_alternatives:
            found = [words("labelled", label=other.label, text=other.summary) for other in alternatives]
            yield say("alternatives"), found or [say("no_alternatives")]


def _choice(choice: advice.Fix | advice.Alternative) -> dict[str, Any]:
    """With its plan as a trip file of its own, which `check` takes."""
    from backend.trips import planning

    schedule = planning.schedule_of(choice.trip)
    plan = tripfile.as_json(choice.trip, schedule, planning.findings_of(choice.trip, schedule))
    return choice.model_dump(mode="json", exclude={"trip"}) | {"plan": plan}
