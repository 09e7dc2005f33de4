"""A tour as it is told, and what each part of it rests on."""

import hashlib
from typing import Literal

from pydantic import Field

from planner.base import Language, Value
from planner.stories.graph import Citation, Relation

Voice = Literal["guide", "historian", "storyteller"]
PassageKind = Literal["opening", "scene", "lead", "meal", "closing"]


class Fact(Value):
    """From the graph, or from the plan: a stop's name, or how long the way takes."""

    about: str
    what: str
    value: str = ""


class Passage(Value):
    kind: PassageKind = Field(description="A `lead` goes from one sight to the next.")
    day: int
    text: str
    title: str = Field(default="", description="The name of the stop.")
    visit: str | None = Field(default=None, description="The id of the stop that it is at or leads to.")
    link: Relation | None = Field(default=None, description="What a lead's two sights share. None gives only the way.")
    on_theme: bool = False
    facts: tuple[Fact, ...] = Field(description="All that it may state.")
    sources: tuple[Citation, ...] = ()
    by: Literal["model", "template"] = "template"


class Script(Value):
    """A passage as a model is given it."""

    language: Language
    voice: Voice
    kind: PassageKind
    facts: tuple[Fact, ...]
    draft: str

    @property
    def digest(self) -> str:
        """The draft's wording turns with its place in the tour, which is no reason to tell it again."""
        return hashlib.sha256(self.model_dump_json(exclude={"draft"}).encode()).hexdigest()


def script_of(passage: Passage, language: Language, voice: Voice) -> Script:
    return Script(language=language, voice=voice, kind=passage.kind, facts=passage.facts, draft=passage.text)
