"""What is said in answer to a message. The sentences are in `data/chat/replies.toml`."""

from typing import Literal

from pydantic import Field

from planner.base import Language, Value
from planner.money import Money
from planner.questions import Question
from planner.stories.graph import Citation
from planner.tables import table

LineKind = Literal["added", "dropped", "plan", "answer", "note", "warning"]


class Line(Value):
    kind: LineKind = Field(description="`added` and `dropped` are about the brief, and `plan` about the days.")
    text: str
    sources: tuple[Citation, ...] = Field(default=(), description="Of an answer from the knowledge graph.")


class Asked(Value):
    """A question, with what is needed to carry on once it is answered."""

    question: Question
    words: str | None = None
    """To be read again with the answer. None where the answer is itself a message."""
    answers: dict[str, str] = Field(default_factory=dict)
    assumed: bool = False
    """The words have already been acted on, in their likeliest sense."""


def sum_of(money: Money, language: Language) -> str:
    return say("about", language, amount=money.text(language)) if money.estimated else money.text(language)


def say(key: str, language: Language, **values: object) -> str:
    """A key that has a `_1` form takes it where `n` is 1."""
    sentences = table("chat/replies")
    row = sentences.get(f"{key}_1", sentences[key]) if values.get("n") == 1 else sentences[key]
    return str(row[language].format(**values))
