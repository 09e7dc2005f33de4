"""Whether a model's passage keeps to a day's facts."""

import re

from planner.narration.facts import DayFacts


def fault(passage: str, facts: DayFacts) -> str | None:
    """What is wrong with a passage, or None."""
    if not 20 <= len(passage) <= 1200:
        return "is too short or too long"
    number = re.compile(r"\d+(?:[:.,]\d+)*")
    if set(number.findall(passage)) - set(number.findall(facts.model_dump_json())):
        return "has a number that is not in the facts"
    return None
